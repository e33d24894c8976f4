// Any two rule sets, compared for deadliness and recovery time.
import { useState } from "preact/hooks";
import type { RuleOdds, RuleSet } from "../../engine/core.gen.ts";
import { useGame } from "../game.ts";
import { Choice, Fold, NumberField } from "../parts/controls.tsx";
import { FileButton } from "../parts/files.tsx";
import { Icon } from "../parts/icon.tsx";
import { Problem, Sheet } from "../parts/sheet.tsx";
import { Comparison } from "./comparison.tsx";
import { draftOf, readRuleFile, SHIPPED } from "./rule-sets.ts";
import { useSettledAnswer } from "./settled.ts";

/** Null stands for the rules in use. */
type Side = RuleSet | string | null;

export default function CompareSheet() {
  const game = useGame();
  const draft = draftOf(game).value;
  const [files, setFiles] = useState<{ value: RuleSet; label: string }[]>([]);
  const [rules, setRules] = useState<Side>(null);
  const [other, setOther] = useState<Side>(draft ?? "ose");
  const [save, setSave] = useState<number | undefined>(12);
  const [missing, setMissing] = useState<number | undefined>(10);
  const question = { ask: "compare", rules, other, save, missing };
  const { answer, error, busy } = useSettledAnswer<RuleOdds>(question);

  async function add(file: File) {
    const value = await readRuleFile(game, file);
    if (!value) return;
    setFiles([...files, { value, label: file.name }]);
    setOther(value);
  }
  const options = [
    { value: null, label: "In use" },
    ...(draft ? [{ value: draft, label: "Your draft" }] : []),
    ...SHIPPED,
    ...files,
  ];
  return (
    <Sheet title="Compare rules" wide>
      <div class="columns">
        <Choice<Side> label="These rules" options={options} value={rules} onChange={setRules} />
        <Choice<Side> label="Beside these" options={options} value={other} onChange={setOther} />
      </div>
      <Fold title="Save, HP and files">
        <div class="row">
          <NumberField label="Save vs Death" min={1} max={30} value={save} onChange={setSave} />
          <NumberField
            label="HP to regain"
            min={1}
            max={1000}
            value={missing}
            onChange={setMissing}
          />
          <FileButton accept=".json" onPick={add}>
            <Icon name="upload" />
            Add from a file
          </FileButton>
        </div>
      </Fold>
      <Problem>{error}</Problem>
      <div class="flowing working" aria-busy={busy}>
        {answer && <Comparison {...answer} />}
      </div>
    </Sheet>
  );
}
