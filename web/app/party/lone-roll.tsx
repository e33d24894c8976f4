// A roll on the death table for someone who is not in the party.
import { useState } from "preact/hooks";
import type { FateAnswer } from "../../engine/core.gen.ts";
import { type Latest, useGame } from "../game.ts";
import { Fold, NumberField, Toggle } from "../parts/controls.tsx";
import { Die, Rows } from "../parts/fate.tsx";
import { Result } from "../parts/told.tsx";
import { prefs } from "../prefs.ts";
import { openRules } from "../sheets/open-rules.tsx";

const USUAL_SAVE = 12;
let rolls = 0;

export function LoneRoll() {
  const game = useGame();
  const view = game.view.value;
  const [typedSave, setSave] = useState<number>();
  const save = typedSave ?? USUAL_SAVE;
  const [level, setLevel] = useState<number>();
  const [modifier, setModifier] = useState<number>();
  const [down, setDown] = useState(false);
  const [result, setResult] = useState<Latest>();
  const [waiting, setWaiting] = useState(false);

  async function roll() {
    if (waiting) return;
    setWaiting(true);
    const answer = await game.roll<FateAnswer>({
      ask: "fate",
      save,
      level,
      down,
      save_modifier: modifier,
    });
    setWaiting(false);
    if (!answer) return;
    game.announcement.value = { entry: `roll ${++rolls}`, told: answer.told };
    setResult(game.announcement.value);
  }

  return (
    <div class="lone-roll stack">
      <div class="lone-result" aria-busy={waiting}>
        {result ? (
          <Result
            key={result.entry}
            told={result.told}
            view={view}
            secrets={!prefs.hideSecrets.value}
            onRules={(ids) => openRules(game, ids)}
          />
        ) : (
          <div class="unrolled" data-tone="save">
            <Die face="?" />
            {view.rules.falling.length > 0 && (
              <Rows rows={down ? view.rules.further : view.rules.falling} />
            )}
          </div>
        )}
      </div>
      <button type="button" class="primary large" data-first onClick={roll}>
        Roll on the death table
      </button>
      <Fold title="Who is rolling?" note={`Save vs Death ${save}`}>
        <div class="row">
          <NumberField
            label="Save vs Death"
            min={1}
            max={30}
            blank={USUAL_SAVE}
            value={typedSave}
            onChange={setSave}
          />
          <NumberField label="Level" blank={1} value={level} onChange={setLevel} />
          <NumberField
            label="Save modifier"
            min={-30}
            blank={0}
            value={modifier}
            onChange={setModifier}
          />
        </div>
        <Toggle label="Already unconscious" value={down} onChange={setDown} />
      </Fold>
    </div>
  );
}
