// The rules in use, to read.
import type { RenderableProps } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Reference } from "../../engine/core.gen.ts";
import { useAnswer } from "../game.ts";
import { Problem, Sheet } from "../parts/sheet.tsx";

export function RuleTable({ caption, head, rows }: Reference["sections"][0]["tables"][0]) {
  return (
    <table>
      <caption>{caption}</caption>
      <thead>
        <tr>
          {head.map((cell) => (
            <th key={cell} scope="col">
              {cell}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([first, ...cells]) => (
          <tr key={first}>
            <th scope="row">{first}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export default function RulesSheet({ cited = [] }: RenderableProps<{ cited?: string[] }>) {
  const reply = useAnswer<Reference>({ ask: "reference" });
  const reference = reply?.ok ? reply : undefined;
  const page = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const rule = page.current?.querySelector<HTMLElement>(`[data-rule="${cited[0]}"]`);
    rule?.scrollIntoView({ block: "center" });
    rule?.focus({ preventScroll: true });
  }, [Boolean(reference)]);

  return (
    <Sheet title="Rules" subtitle={reference?.name} wide>
      <Problem>{reply && !reply.ok && reply.error}</Problem>
      <div class="reference stack" aria-busy={!reply} ref={page}>
        {reference?.sections.map(({ title, tables, rules }) => (
          <section key={title} class="stack">
            <h3>{title}</h3>
            {tables.map((table) => (
              <RuleTable key={table.caption} {...table} />
            ))}
            <ul>
              {rules.map(({ id, ruling, text }) => (
                <li key={id} data-rule={id} aria-current={cited.includes(id)} tabIndex={-1}>
                  <b>{id}</b>
                  <span>
                    {ruling && <em>Our ruling. </em>}
                    {text}
                  </span>
                </li>
              ))}
            </ul>
          </section>
        ))}
        <p class="hint">{reference?.credit}</p>
      </div>
    </Sheet>
  );
}
