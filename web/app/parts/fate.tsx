// One roll on the death table: the die, the row it hit, the save and the outcome.
import type { ComponentChildren } from "preact";
import type { Fate, RowView, RulesView } from "../../engine/core.gen.ts";
import { Icon } from "./icon.tsx";

export function Die({ face, sides = 20 }: { face: number | string; sides?: number }) {
  return (
    <span class="die">
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <path class="die-body" d="M50 3 91 26.5v47L50 97 9 73.5v-47z" />
        <path
          class="die-edges"
          d="M50 17 82 70H18zM50 3v14M91 73.5 82 70M9 73.5 18 70M9 26.5 50 17l41 9.5L82 70 50 97 18 70z"
        />
      </svg>
      <span class="unseen">d{sides}: </span>
      <b>{face}</b>
    </span>
  );
}

export function Rows({ rows, face }: { rows: RowView[]; face?: number }) {
  return (
    <ol class="rows" aria-label="Death table">
      {rows.map(({ first, last, label, tone }) => (
        <li
          key={first}
          data-tone={tone}
          aria-current={face !== undefined && first <= face && face <= last}
        >
          <b>{first === last ? first : `${first}–${last}`}</b> {label}
        </li>
      ))}
    </ol>
  );
}

function outcome({ status, further }: Fate): string {
  if (status === "down") return further ? "Holds on" : "Unconscious";
  return status === "dead" ? "Dead" : "Awake at once";
}

interface Props {
  fate: Fate;
  name?: string;
  /** With the rules, the whole column is drawn around the row that was hit. */
  rules?: RulesView;
  children?: ComponentChildren;
}

export function FateCard({ fate, name, rules, children }: Props) {
  const { die, face, save } = fate;
  const rows = (fate.further ? rules?.further : rules?.falling) ?? [];
  // The rules may have changed since the roll.
  const sameTable = rows.some(({ first, last }) => first === fate.from && last === fate.to);
  return (
    <div class="fate" data-tone={fate.status}>
      {die > 1 ? <Die face={face} sides={die} /> : <Icon name="skull" />}
      <p class="fate-outcome">
        {name && <span>{name} </span>}
        <strong>{outcome(fate)}</strong>
        {fate.text && <em>{fate.text}</em>}
      </p>
      {save && (
        <p class="fate-save">
          <Icon name={save.passed ? "check" : "close"} />
          <span>
            Save <b>{save.total}</b> against {save.target}: {save.passed ? "passed" : "failed"}
          </span>
        </p>
      )}
      {die > 1 && sameTable && <Rows rows={rows} face={face} />}
      {children}
    </div>
  );
}
