import { join } from "node:path";
import { build } from "vite";
import { root } from "../lib/run.mjs";

/** One minified script from a TypeScript file of the checkout. */
export async function bundle(entry, format) {
  const { output } = await build({
    root,
    configFile: false,
    logLevel: "error",
    resolve: { alias: { ws: "node:ws" } },
    build: {
      write: false,
      target: "es2022",
      modulePreload: false,
      rolldownOptions: {
        input: join(root, entry),
        // Pyodide also runs under Node, and imports these only there.
        external: /^node:/,
        output: { format, codeSplitting: false },
      },
    },
  });
  return output[0].code;
}
