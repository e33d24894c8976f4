// A column for each total, and the same figures as a table.
import { useState } from "preact/hooks";
import type { DiceChart as Chart } from "../../engine/core.gen.ts";
import { Fold } from "../parts/controls.tsx";

/** With more columns than this, only some have room for a label. */
const MOST_LABELS = 16;

export function DiceChart({ chart: { bars, summary } }: { chart: Chart }) {
  const [pointed, setPointed] = useState<string>();
  const tallest = bars.reduce((a, b) => (b.chance.value > a.chance.value ? b : a));
  const shown = bars.find(({ label }) => label === pointed) ?? tallest;
  const room = Math.min(MOST_LABELS, 32 / Math.max(...bars.map((bar) => `${bar.least}`.length)));
  const every = bars.length <= room ? 1 : Math.ceil(bars.length / (room * 0.7));

  function point(event: PointerEvent) {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    setPointed(bars[Math.floor(((event.clientX - left) / width) * bars.length)]?.label);
  }
  return (
    <>
      <p role="status">{summary}</p>
      <div
        class="columns-chart"
        role="img"
        aria-label={`Chart. The likeliest is ${tallest.label}, at ${tallest.chance.about}.`}
        onPointerDown={point}
        onPointerMove={point}
      >
        {bars.map((bar, place) => (
          <span
            key={bar.label}
            class={bar === shown ? "shown" : undefined}
            style={{ "--share": bar.chance.value / tallest.chance.value }}
          >
            {place % every === every >> 1 && <small>{bar.least}</small>}
          </span>
        ))}
      </div>
      <p class="hint pointed">
        <b>{shown.label}</b> comes up <b>{shown.chance.about}</b> of the time, and{" "}
        {shown.least.toLocaleString("en")} or more <b>{shown.or_more}</b>.
      </p>
      <Fold title="As a table">
        <table class="figures">
          <thead>
            <tr>
              <th scope="col">Total</th>
              <th scope="col">Chance</th>
              <th scope="col">Or more</th>
              <th scope="col">Exactly</th>
            </tr>
          </thead>
          <tbody>
            {bars.map(({ label, chance, or_more }) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                <td>{chance.about}</td>
                <td>{or_more}</td>
                <td>{chance.exact.length <= 15 ? chance.exact : "too long"}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Fold>
    </>
  );
}
