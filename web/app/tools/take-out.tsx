// The story, the party and the rules, to keep outside the app.
import { useEffect, useState } from "preact/hooks";
import type { Reference } from "../../engine/core.gen.ts";
import { useCampaigns } from "../device/context.ts";
import { useAnswer, useGame } from "../game.ts";
import { Toggle } from "../parts/controls.tsx";
import { saveFile } from "../parts/files.tsx";
import { Icon } from "../parts/icon.tsx";
import { Sheet } from "../parts/sheet.tsx";
import { prefs } from "../prefs.ts";
import { layOutForPrint } from "./printed.tsx";
import { askOrTell } from "./requests.ts";

export default function TakeOutSheet() {
  const game = useGame();
  // Foundry's table has no list of campaigns.
  const title = useCampaigns()?.current.value?.name ?? "Bedroll";
  const [secrets, setSecrets] = useState(false);
  const reference = useAnswer<Reference>({ ask: "reference" });
  useEffect(() => (reference?.ok ? layOutForPrint(reference) : undefined), [reference]);

  async function save(question: object, name: string, type: string) {
    const file = await askOrTell<{ text: string }>(game, question);
    if (file) saveFile(new File([file.text], `${title} ${name}`, { type }));
  }
  const party = { ask: "party_csv", secrets: !prefs.hideSecrets.value };
  return (
    <Sheet title="Export and print">
      <Toggle
        label="Secrets in the chronicle"
        hint="Wake times and their dice"
        value={secrets}
        onChange={setSecrets}
      />
      <div class="exports">
        <button
          type="button"
          onClick={() =>
            save({ ask: "chronicle", title, secrets }, "chronicle.md", "text/markdown")
          }
        >
          <Icon name="log" />
          <span>
            Save the chronicle <small>The log by game day, as Markdown</small>
          </span>
        </button>
        <button type="button" onClick={() => save(party, "party.csv", "text/csv")}>
          <Icon name="people" />
          <span>
            Save the party <small>CSV for a spreadsheet, which imports back</small>
          </span>
        </button>
        <button type="button" disabled={!reference?.ok} onClick={() => print()}>
          <Icon name="print" />
          <span>
            Print the reference <small>The rules in use, on one page</small>
          </span>
        </button>
      </div>
    </Sheet>
  );
}
