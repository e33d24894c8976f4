// The house-rules editor: a draft, its odds as it is typed, and its file.

import { useRef } from "preact/hooks";
import type { RuleOdds, RuleSet } from "../../engine/core.gen.ts";
import { useAnswer, useGame } from "../game.ts";
import { Fold, TextField } from "../parts/controls.tsx";
import { FileButton, saveFile } from "../parts/files.tsx";
import { Icon } from "../parts/icon.tsx";
import { Problem, Sheet } from "../parts/sheet.tsx";
import { about, Comparison } from "./comparison.tsx";
import { inEditorsWords, isFault } from "./faults.ts";
import { askOrTell } from "./requests.ts";
import { RuleEditor } from "./rule-editor.tsx";
import { draftOf, readRuleFile, SHIPPED } from "./rule-sets.ts";
import { useSettledAnswer } from "./settled.ts";

/** The figures that stay in view on a phone, where the rest are a scroll away. */
function Headline({ odds }: { odds?: RuleOdds }) {
  const falling = odds?.groups.find(({ topic }) => topic === "falling");
  return (
    <p class="odds headline" role="status" aria-label="On reaching 0 HP">
      {falling?.measures.map(({ label, figures }) => (
        <span key={label}>
          {label} <b>{about(figures.at(-1))}</b>{" "}
        </span>
      ))}
    </p>
  );
}

/** The last odds stay through a half-typed change, so that the page does not jump. */
function LiveOdds({ answer, faulty, busy }: { answer?: RuleOdds; faulty: boolean; busy: boolean }) {
  const last = useRef(answer);
  last.current = answer ?? last.current;
  const { groups = [], names = [] } = last.current ?? {};
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="stack working live-odds" aria-label="Odds" aria-busy={busy} tabIndex={0}>
      <Comparison
        groups={groups}
        names={["In use", faulty ? "Earlier draft" : "Draft"].slice(0, names.length)}
      />
    </section>
  );
}

export default function HouseRulesSheet() {
  const game = useGame();
  const draft = draftOf(game);
  const inUse = useAnswer<{ rules: RuleSet }>({ ask: "rule_set" });
  const rules = draft.value ?? (inUse?.ok ? inUse.rules : undefined);
  const question = draft.value ? { ask: "compare", other: draft.value } : { ask: "rule_odds" };
  const { answer, error, busy } = useSettledAnswer<RuleOdds>(question);

  function edit(next?: RuleSet) {
    game.problem.value = undefined;
    draft.value = next;
  }
  async function startFrom(loading: Promise<RuleSet | undefined>) {
    const loaded = await loading;
    if (loaded) edit(loaded);
  }
  const shipped = async (name: string) =>
    (await askOrTell<{ rules: RuleSet }>(game, { ask: "rule_set", rules: name }))?.rules;
  async function exportFile() {
    const file = await askOrTell<{ text: string }>(game, { ask: "rule_set", rules });
    if (file) saveFile(new File([file.text], `${rules?.name}.json`, { type: "application/json" }));
  }
  async function use() {
    if (await game.submit({ do: "rules", use: draft.value })) draft.value = undefined;
  }

  const faulty = isFault(error);
  const footer = (
    <>
      {error ? <Problem>{inEditorsWords(error, rules)}</Problem> : <Headline odds={answer} />}
      <div class="row">
        <button type="button" disabled={!draft.value} onClick={() => edit(undefined)}>
          Discard changes
        </button>
        <button type="button" class="primary" disabled={!draft.value || faulty} onClick={use}>
          Use these rules
        </button>
      </div>
    </>
  );
  const subtitle = "For play from now on. It can be undone.";
  return (
    <Sheet title="House rules" subtitle={subtitle} wide footer={footer}>
      <div class="columns">
        <div class="stack">
          {rules && (
            <TextField
              label="Name of these rules"
              value={rules.name}
              onChange={(name) => edit({ ...rules, name })}
            />
          )}
          <div class="folds">
            {rules && <RuleEditor value={rules} onChange={edit} />}
            <Fold title="Start afresh, import or export">
              <div class="row">
                {SHIPPED.map(({ value, label }) => (
                  <button key={value} type="button" onClick={() => startFrom(shipped(value))}>
                    {label}
                  </button>
                ))}
                <FileButton accept=".json" onPick={(file) => startFrom(readRuleFile(game, file))}>
                  <Icon name="upload" />
                  Import
                </FileButton>
                <button type="button" disabled={faulty} onClick={exportFile}>
                  <Icon name="download" />
                  Export
                </button>
              </div>
            </Fold>
          </div>
        </div>
        <LiveOdds answer={answer} faulty={Boolean(error)} busy={busy} />
      </div>
    </Sheet>
  );
}
