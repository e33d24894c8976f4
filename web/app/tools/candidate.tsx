// One character about to be imported: what was read, or what must be asked.
import { useRef } from "preact/hooks";
import type { Add, Candidate, Cells, Vetted } from "../../engine/core.gen.ts";
import { useGame } from "../game.ts";
import { Choice, TextField } from "../parts/controls.tsx";
import { Icon, IconButton } from "../parts/icon.tsx";

type Cell = keyof Cells;

const LABELS: Record<Cell, string> = {
  name: "Name",
  class: "Class",
  level: "Level",
  hp: "Current HP",
  max_hp: "Max HP",
  save: "Save vs Death",
  save_bonus: "Save bonus",
  kit: "Kit’s die",
  status: "Status",
  wakes_in: "Wakes in (Turns)",
  away: "Away",
  unrested: "Unrested",
};

/** A second cell that could settle the same question. */
const OR_ELSE: Partial<Record<Cell, Cell>> = {
  save: "class",
  status: "hp",
  hp: "max_hp",
  max_hp: "hp",
};

const STATUSES = [
  { value: "dead", label: "Dead" },
  { value: "down", label: "Unconscious" },
  { value: "up", label: "Awake" },
];

function summary(add: Add): string {
  return [
    `${add.class ?? "Level"} ${add.level ?? 1}`,
    `${add.hp}/${add.max_hp} HP`,
    add.status === "down" ? "unconscious" : add.status,
    add.save && `save ${add.save}`,
    add.save_bonus && `save bonus ${add.save_bonus}`,
    add.kit && `kit d${add.kit}`,
    add.unrested && `unrested ${add.unrested}`,
    add.away && "away",
  ]
    .filter(Boolean)
    .join(" · ");
}

interface AnswerProps {
  cell: Cell;
  value: string;
  onChange: (value: string) => void;
}

function Answer({ cell, ...editing }: AnswerProps) {
  const { classes } = useGame().view.value.rules;
  const inFile = useRef(editing.value).current;
  if (cell === "status") return <Choice label={LABELS.status} options={STATUSES} {...editing} />;
  if (cell !== "class") return <TextField label={LABELS[cell]} {...editing} />;
  return (
    <label class="field">
      <span>Or the class</span>
      <select
        value={editing.value}
        onChange={(event) => editing.onChange(event.currentTarget.value)}
      >
        {[...new Set([inFile, ...classes])].map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </label>
  );
}

interface Props {
  candidate: Candidate;
  vetted?: Vetted;
  onChange: (candidate?: Candidate) => void;
}

export function CandidateCard({ candidate, vetted, onChange }: Props) {
  const { cells, where } = candidate;
  const problem = vetted?.problem;
  // A field stays once asked, or the 1 of a 12 would settle the question and take it away.
  const asked = useRef(new Set<Cell>()).current;
  if (problem) {
    const cell = problem.field as Cell;
    asked.add(cell).add(OR_ELSE[cell] ?? cell);
  }
  const name = cells.name?.trim() || where;
  return (
    <fieldset class="item card candidate" aria-label={name} data-tone={problem ? "dead" : "up"}>
      <div class="item-fields">
        <p class="candidate-name">
          <Icon name={problem ? "warning" : "check"} />
          <b>{name}</b>{" "}
          <small>{vetted?.action ? summary(vetted.action as unknown as Add) : where}</small>
        </p>
        {problem && <p class="problem">{problem.text}</p>}
        {vetted?.notes.map((note) => (
          <p key={note} class="hint">
            {note}
          </p>
        ))}
        {[...asked].map((cell) => (
          <Answer
            key={cell}
            cell={cell}
            value={cells[cell] ?? ""}
            onChange={(text) => onChange({ ...candidate, cells: { ...cells, [cell]: text } })}
          />
        ))}
      </div>
      <IconButton icon="close" label={`Leave out ${name}`} onClick={() => onChange(undefined)} />
    </fieldset>
  );
}
