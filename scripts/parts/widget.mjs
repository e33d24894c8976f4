// The roller that other sites embed, in dist/widget.
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { whenStale } from "../lib/fresh.mjs";
import { root } from "../lib/run.mjs";

const outDir = join(root, "dist/widget");
const inputs = [
  "py_rules",
  "web/widget",
  "web/engine/brython",
  "web/engine/licences",
  "web/engine/interpreter.ts",
  "web/engine/reply.ts",
  "scripts/python",
  "scripts/parts/widget.mjs",
  "package-lock.json",
];

await whenStale("widget", { inputs, outputs: ["dist/widget"] }, async () => {
  const { build } = await import("vite");
  const { buildBrythonWorker } = await import("../python/brython.mjs");
  const { licenceFile } = await import("../python/licences.mjs");
  const worker = await buildBrythonWorker({ engine: "py_rules.engine.Engine", library: [] });
  const name = `brython-${createHash("sha256").update(worker).digest("hex").slice(0, 10)}.js`;
  await build({
    root: join(root, "web/widget"),
    configFile: false,
    base: "./",
    logLevel: "warn",
    plugins: [licenceFile(["brython", "python"])],
    define: { BRYTHON_WORKER: JSON.stringify(name) },
    build: { outDir, emptyOutDir: true, target: "es2022", modulePreload: false },
  });
  writeFileSync(join(outDir, name), worker);
});
