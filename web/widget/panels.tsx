// The widget's rolls. Every number and sentence of the rules in them comes from the core.
import { signal } from "@preact/signals";
import type {
  DeathOdds,
  DeathRows,
  DiceChart,
  FateAnswer,
  FirstAidAnswer,
  KitOdds,
  RestAnswer,
  View,
} from "../engine/core.gen.ts";
import { Option, Outcome, Stepper, useRoll } from "./controls.tsx";
import { rules, useAnswer } from "./core.ts";

const save = signal(12);
const level = signal(1);
const VERDICTS = { dead: "Dead.", down: "Unconscious.", up: "Awake!" };

export function DeathTable({ down }: { down: boolean }) {
  const table = rules.value?.sections[0]?.tables[down ? 1 : 0];
  const roll = useRoll<FateAnswer>({ ask: "fate", save: save.value, level: level.value, down });
  const odds = useAnswer<DeathOdds>({ ask: "death", save: save.value, down });
  const chances = useAnswer<DeathRows>({ ask: "death_rows" })?.[down ? "further" : "falling"];
  const fate = roll.answer?.told[0]?.fate;
  return (
    <>
      <div class="settings">
        <Stepper
          label="Save"
          value={save.value}
          least={1}
          most={30}
          onChange={(to) => (save.value = to)}
        />
        {!down && (
          <Stepper
            label="Level"
            value={level.value}
            least={0}
            most={36}
            onChange={(to) => (level.value = to)}
          />
        )}
      </div>
      <table class="rows" aria-label={table?.caption}>
        <tbody>
          {table?.rows.map(([faces = "", text], index) => (
            <tr key={faces} aria-current={Boolean(fate) && chances?.[index]?.least === fate?.from}>
              <th scope="row">{faces}</th>
              <td>{text}</td>
              <td>{chances?.[index]?.chance.about}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="odds">
        {odds && (
          <>
            <b>{odds.about}</b> chance of dying <small>({odds.chance})</small>
          </>
        )}
      </p>
      <Outcome
        of={roll}
        shape="die"
        face={fate?.face}
        tone={roll.answer?.status}
        verdict={roll.answer && VERDICTS[roll.answer.status]}
        hint={down ? "Roll for each hit while unconscious." : "Roll on reaching 0 HP."}
        action={down ? "Roll for the hit" : "Roll on the death table"}
      />
    </>
  );
}

const kit = signal(6);
const KITS = [0, 4, 6, 8, 10, 12];

export function FirstAid() {
  const roll = useRoll<FirstAidAnswer>({ ask: "first_aid", kit: kit.value });
  const odds = useAnswer<KitOdds>({ ask: "kit", die: kit.value });
  const all = rules.value?.sections.flatMap((section) => section.rules);
  const shown = all?.filter(({ id }) => ["R8", "R9", "R10"].includes(id));
  return (
    <>
      <fieldset class="keys">
        <legend>Healer's Kit</legend>
        {KITS.map((die) => (
          <Option
            key={die}
            group="kit"
            checked={die === kit.value}
            onPick={() => (kit.value = die)}
          >
            {die ? `d${die}` : "None"}
          </Option>
        ))}
      </fieldset>
      {shown?.map(({ id, text }) => (
        <p key={id} class="rule">
          {text}
        </p>
      ))}
      <p class="odds">
        {odds && odds.die > 0 && (
          <>
            <b>{odds.uses.about}</b> uses left in a d{odds.die}, on average
          </>
        )}
      </p>
      <Outcome
        of={roll}
        face={roll.answer?.total}
        verdict={`+${roll.answer?.total} HP.`}
        hint="Treat one patient."
        action="Give first aid"
      />
    </>
  );
}

const choice = signal({ row: 1, kind: "night" as "night" | "bed" });
const KINDS = [
  ["night", "A night"],
  ["bed", "A day in bed"],
] as const;

export function Rest() {
  const lodgings = useAnswer<{ view: View }>({ ask: "view" })?.view.rules.lodgings ?? [];
  const { row, kind } = choice.value;
  const chosen = lodgings[row];
  const roll = useRoll<RestAnswer>({ ask: "rest", lodging: chosen?.name, kind });
  const chart = useAnswer<DiceChart>(chosen && { ask: "dice_chart", expr: String(chosen[kind]) });
  if (!chosen) return null;
  return (
    <>
      <table class="lodgings" aria-label="HP regained">
        <thead>
          <tr>
            <th scope="col">Where</th>
            {KINDS.map(([, title]) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lodgings.map((lodging, index) => (
            <tr key={lodging.name}>
              <th scope="row">{lodging.name}</th>
              {KINDS.map(([each, title]) => (
                <td key={each}>
                  <Option
                    group="rest"
                    label={`${title}, ${lodging.name}: ${lodging[each]}`}
                    checked={index === row && each === kind}
                    onPick={() => (choice.value = { row: index, kind: each })}
                  >
                    {lodging[each]}
                  </Option>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="odds spread">
        {chart?.bars.map(({ label, chance }) => (
          <span key={label}>
            <b>{label} HP</b> {chance.about}{" "}
          </span>
        ))}
      </p>
      <Outcome
        of={roll}
        face={roll.answer?.total}
        verdict={`+${roll.answer?.total} HP.`}
        hint="Each character rolls for themselves, each day."
        action="Roll for the rest"
      />
    </>
  );
}
