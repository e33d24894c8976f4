// How someone rests: asked once for the party, and again for each exception.
import type { Conditions } from "../../engine/core.gen.ts";
import { useGame } from "../game.ts";
import { Choice, NumberField, TextField, Toggle, toggled } from "../parts/controls.tsx";

type Lack = NonNullable<Conditions["lacks"]>[number];

const QUESTIONS: [Lack, string][] = [
  ["gear", "Do they have camping gear?"],
  ["temperature", "Is the temperature comfortable?"],
  ["shelter", "Is there shelter?"],
  ["safety", "Is the place safe?"],
  ["provisions", "Is there food and clean water?"],
];

interface Props {
  conditions: Conditions;
  onChange: (change: Conditions) => void;
}

export function Berth({ conditions, onChange }: Props) {
  const { lodgings } = useGame().view.value.rules;
  const { lodging, kind = "night" } = conditions;
  return (
    <>
      <Choice
        label="Where"
        bare
        options={lodgings.map((place) => ({
          value: place.name,
          label: place.name.charAt(0).toUpperCase() + place.name.slice(1),
          // Dice go without their unit, so that four lodgings keep to one row on a phone.
          hint: String(place[kind]).replace(/^\d+$/, "$& HP"),
        }))}
        value={lodging}
        onChange={(lodging) => onChange({ lodging })}
      />
      <Choice<typeof kind>
        label="How"
        bare
        options={[
          { value: "night", label: "A night’s rest" },
          { value: "bed", label: "A day in bed" },
        ]}
        value={kind}
        onChange={(kind) => onChange({ kind })}
      />
    </>
  );
}

export function Questions({ conditions, onChange }: Props) {
  const { lacks = [], watch = false, needs_hours, spoiled } = conditions;
  return (
    <>
      <div>
        {QUESTIONS.map(([lack, question]) => (
          <Toggle
            key={lack}
            label={question}
            value={!lacks.includes(lack)}
            onChange={() => onChange({ lacks: toggled(lacks, lack) })}
          />
        ))}
        <Toggle
          label="Do they stand watch?"
          value={watch}
          onChange={(watch) => onChange({ watch })}
        />
      </div>
      <NumberField
        label="Hours of sleep needed"
        blank={7}
        value={needs_hours}
        onChange={(needs_hours) => onChange({ needs_hours })}
      />
      <TextField
        label="Did anything spoil it?"
        placeholder="nightmares, a forced march…"
        value={spoiled ?? ""}
        onChange={(spoiled) => onChange({ spoiled: spoiled.trim() ? spoiled : null })}
      />
    </>
  );
}

/** What is out of the ordinary, in a few words. */
export function unusual({ lacks = [], watch, needs_hours, spoiled }: Conditions): string {
  const notes = [
    lacks.length > 0 && `lacks ${lacks.join(", ")}`,
    watch && "watch",
    needs_hours !== undefined && `needs ${needs_hours} hours`,
    spoiled && "spoiled",
  ];
  return notes.filter(Boolean).join("; ");
}
