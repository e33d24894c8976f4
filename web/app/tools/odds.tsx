// The odds of any dice, and what the death table holds for each of the party.
import { useState } from "preact/hooks";
import type { CharacterView, DiceChart as Chart } from "../../engine/core.gen.ts";
import { useGame } from "../game.ts";
import { TextField } from "../parts/controls.tsx";
import { Problem, Sheet } from "../parts/sheet.tsx";
import { DiceChart } from "./dice-chart.tsx";
import { FireRisk, KitUses } from "./odds-lines.tsx";
import { useSettledAnswer } from "./settled.ts";

const EXAMPLES = ["2d6", "3d6", "4d6kh3", "2d20kl1", "6d6"];

function Risks({ party }: { party: CharacterView[] }) {
  return (
    <section class="stack">
      <h3>The chance to die at 0 HP</h3>
      <p class="hint">Each hit, and each round in a fire, is one roll on the death table.</p>
      {party.map(({ id, name, save, kit }) => (
        <div key={id} class="odds">
          <p>
            <b>{name}</b> · save {save}
            {kit > 0 && " · kit "}
            {kit > 0 && <KitUses who={id} />}
          </p>
          <FireRisk who={id} />
        </div>
      ))}
    </section>
  );
}

export default function OddsSheet() {
  const party = useGame().view.value.party.filter((each) => each.status !== "dead" && !each.away);
  const [expr, setExpr] = useState("2d6");
  const question = expr.trim() ? { ask: "dice_chart", expr } : undefined;
  const { answer, error, busy } = useSettledAnswer<Chart>(question);
  return (
    <Sheet title="Odds" wide={party.length > 0}>
      <div class="columns">
        <section class="stack">
          <TextField label="Dice" placeholder="2d6+1" value={expr} onChange={setExpr} />
          <div class="examples">
            {EXAMPLES.map((example) => (
              <button key={example} type="button" onClick={() => setExpr(example)}>
                {example}
              </button>
            ))}
          </div>
          <div class="stack working" aria-busy={busy}>
            <Problem>{error}</Problem>
            {answer && <DiceChart chart={answer} />}
          </div>
        </section>
        {party.length > 0 && <Risks party={party} />}
      </div>
    </Sheet>
  );
}
