// Two rule sets' odds side by side.
import type { Figure, MeasureGroup } from "../../engine/core.gen.ts";
import { Bar } from "./bar.tsx";

export const about = (figure?: Figure | string) =>
  typeof figure === "object" ? figure.about : figure;

const size = (figure: Figure | string) => (typeof figure === "object" ? figure.value : 0);

function Group({ group, names }: { group: MeasureGroup; names: string[] }) {
  const { heading, unit, measures } = group;
  const largest = Math.max(1, ...measures.flatMap(({ figures }) => figures.map(size)));
  return (
    <table class="figures charted compared">
      <caption>{heading}</caption>
      <thead>
        <tr>
          <th scope="col">{unit === "chance" ? "Chance" : "Mean"}</th>
          {names.map((name, place) => (
            <th key={place} scope="col">
              {name}
              <Bar share={1} second={place > 0} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {measures.map(({ label, figures }) => (
          <tr key={label}>
            <th scope="row">
              {label}
              {figures.map((figure, place) => (
                <Bar key={place} share={size(figure) / largest} second={place > 0} />
              ))}
            </th>
            {figures.map((figure, place) => (
              <td key={place}>
                {about(figure) === about(figures[0]) ? about(figure) : <b>{about(figure)}</b>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Comparison({ groups, names }: { groups: MeasureGroup[]; names: string[] }) {
  return groups.map(
    (group) => group.measures.length > 0 && <Group key={group.topic} {...{ group, names }} />,
  );
}
