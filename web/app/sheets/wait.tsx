// Letting time pass without resting.
import { useState } from "preact/hooks";
import { useGame } from "../game.ts";
import { NumberField } from "../parts/controls.tsx";
import { Icon } from "../parts/icon.tsx";
import { Sheet } from "../parts/sheet.tsx";

const UNITS = [
  ["rounds", "Rounds", "1 round"],
  ["turns", "Turns", "1 Turn"],
  ["hours", "Hours", "1 hour"],
  ["days", "Days", "1 day"],
] as const;

export function WaitSheet() {
  const game = useGame();
  const [span, setSpan] = useState<Partial<Record<(typeof UNITS)[number][0], number>>>({});
  const footer = (
    <button type="submit" class="primary large" disabled={!Object.values(span).some(Boolean)}>
      <Icon name="hourglass" />
      Wait
    </button>
  );
  return (
    <Sheet
      title="Let time pass"
      subtitle={`It is ${game.view.value.time}. Waiting heals no one.`}
      footer={footer}
      onSubmit={() => game.submit({ do: "wait", ...span })}
    >
      <div class="row small">
        {UNITS.map(([unit, , one]) => (
          <button key={unit} type="button" onClick={() => game.submit({ do: "wait", [unit]: 1 })}>
            {one}
          </button>
        ))}
      </div>
      <div class="row">
        {UNITS.map(([unit, label]) => (
          <NumberField
            key={unit}
            label={label}
            blank={0}
            first={unit === "turns" && matchMedia("(hover: hover)").matches}
            value={span[unit]}
            onChange={(count) => setSpan({ ...span, [unit]: count })}
          />
        ))}
      </div>
    </Sheet>
  );
}
