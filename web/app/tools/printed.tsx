// The rules on one sheet of paper. While it is laid out, it is all that the browser prints.
import { render } from "preact";
import type { Reference } from "../../engine/core.gen.ts";
import { RuleTable } from "../sheets/rules.tsx";
import paperCss from "./printed.css?inline";

const PAGE_CSS = `
  @page { margin: 10mm }
  @media screen { .bedroll-paper { position: fixed; top: 0; visibility: hidden } }
  @media print {
    html, body { display: block !important; height: auto !important; overflow: visible !important;
      background: none !important; color-scheme: light !important }
    body > :not(.bedroll-paper) { display: none !important }
  }`;

/** Type sizes in points. Rules too long even for the last run on to a second page. */
const SIZES = [10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5, 6];

function Paper({ name, credit, sections }: Reference) {
  return (
    <>
      <h1>{name}</h1>
      <div class="text">
        {sections.map(({ title, tables, rules }) => (
          <section key={title}>
            <h2>{title}</h2>
            {tables.map((table) => (
              <RuleTable key={table.caption} {...table} />
            ))}
            {rules.map(({ id, text }) => (
              <p key={id}>
                <b>{id}</b> {text}
              </p>
            ))}
          </section>
        ))}
      </div>
      <footer>{credit} A J marks Bedroll’s own ruling.</footer>
    </>
  );
}

/** The page's content security policy allows no <style>. */
function styleSheet(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

/** Returns a function that gives the page its own printing back. */
export function layOutForPrint(reference: Reference): () => void {
  const host = document.body.appendChild(document.createElement("div"));
  host.className = "bedroll-paper";
  const pageStyle = styleSheet(PAGE_CSS);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, pageStyle];
  const shadow = host.attachShadow({ mode: "open" });
  shadow.adoptedStyleSheets = [styleSheet(paperCss)];
  const paper = shadow.appendChild(document.createElement("article"));
  render(<Paper {...reference} />, paper);

  for (const size of SIZES) {
    paper.style.fontSize = `${size}pt`;
    if (paper.scrollHeight <= paper.clientHeight) break;
  }
  return () => {
    host.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((each) => each !== pageStyle);
  };
}
