// The licences that ship with each bundle. Pyodide's and Brython's npm packages carry none.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../lib/run.mjs";

const read = (path) => readFileSync(join(root, path), "utf8");
const text = (name) => read(`web/engine/licences/${name}.txt`);
const version = (name) => JSON.parse(read(`node_modules/${name}/package.json`)).version;

const notices = {
  pyodide: () => `## Pyodide ${version("pyodide")} (MPL-2.0)

Its source is at https://github.com/pyodide/pyodide. We minify its JavaScript and change nothing else.

${text("MPL-2.0")}

### Libraries built into Pyodide

| Library | Copyright | Licence |
| --- | --- | --- |
| Emscripten | the Emscripten authors | MIT |
| musl | Rich Felker and others | MIT |
| libffi | Anthony Green, Red Hat, Inc. and others | MIT |
| Expat | Thai Open Source Software Center Ltd, Clark Cooper and the Expat maintainers | MIT |
| HACL* | INRIA, CMU, Microsoft Corporation and the HACL* contributors | MIT |
| Zstandard | Meta Platforms, Inc. and affiliates | BSD-3-Clause |
| mpdecimal | Stefan Krah | BSD-2-Clause |
| zlib | Jean-loup Gailly and Mark Adler | Zlib |
| bzip2 | Julian Seward | bzip2-1.0.6 |
| SQLite, liblzma | | public domain |

CPython lists the rest of what it incorporates at https://docs.python.org/3.14/license.html.

#### MIT

${text("MIT")}

#### BSD (the two-clause form leaves out the third)

${text("BSD-3-Clause")}`,

  brython: () => `## Brython ${version("brython")} (BSD-3-Clause)

Copyright (c) 2012, Pierre Quentel. All rights reserved.

${text("BSD-3-Clause")}`,

  python: () => `## Python and its standard library (PSF-2.0)

We ship only the modules that Bedroll uses, compiled ahead of time.

${text("Python")}`,
};

function ofPackage(name) {
  const file = readdirSync(join(root, "node_modules", name)).find((each) =>
    /^licen[cs]e/i.test(each),
  );
  if (!file) throw new Error(`${name} is bundled, but has no licence file. Give it a notice here.`);
  return `## ${name} ${version(name)}\n\n${read(`node_modules/${name}/${file}`)}`;
}

/** The licences of these runtimes and npm packages, as Markdown. */
export function licences(names) {
  const sections = names.map((name) => notices[name]?.() ?? ofPackage(name));
  return ["# Third-party licences", ...sections].join("\n\n");
}

/** A Vite plugin that writes licences.md: for the packages that it bundles, and for `others`. */
export const licenceFile = (others) => ({
  name: "licence-file",
  generateBundle() {
    const packageOf = (id) => id.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? [];
    const names = new Set([...[...this.getModuleIds()].flatMap(packageOf).sort(), ...others]);
    this.emitFile({ type: "asset", fileName: "licences.md", source: licences([...names]) });
  },
});
