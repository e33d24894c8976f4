// Python for the browser: the files that web/engine/python.ts loads, for the site and for Foundry.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { whenStale } from "../lib/fresh.mjs";
import { root } from "../lib/run.mjs";

/** Copy this folder whole, and give its address to `startPython` as `base`. */
export const runtimeFolder = ".cache/python";
const manifest = "web/engine/runtime.gen.ts";

const hash = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 10);

/** A file's name holds its hash, so no cache can mix the files of two builds. */
function emit(stem, extension, content) {
  const name = `${stem}-${hash(content)}.${extension}`;
  writeFileSync(join(root, runtimeFolder, name), content);
  return { name, bytes: Buffer.byteLength(content) };
}

const inputs = [
  "py_rules",
  "web/engine/brython",
  "web/engine/licences",
  "web/engine/pyodide",
  "web/engine/interpreter.ts",
  "scripts/python",
  "scripts/parts/python.mjs",
  "package-lock.json",
];

await whenStale("python", { inputs, outputs: [runtimeFolder, manifest] }, async () => {
  const { bundle } = await import("../python/bundle.mjs");
  const { buildBrythonWorker } = await import("../python/brython.mjs");
  const { licences } = await import("../python/licences.mjs");
  const { buildLibrary } = await import("../python/library.mjs");
  rmSync(join(root, runtimeFolder), { recursive: true, force: true });
  mkdirSync(join(root, runtimeFolder), { recursive: true });
  const [worker, fallback, library] = await Promise.all([
    bundle("web/engine/pyodide/worker.ts", "es"),
    buildBrythonWorker({ engine: "py_rules.device.Device", library: ["csv", "io"] }),
    buildLibrary(),
  ]);
  const files = {
    pyodide: emit("pyodide", "js", worker),
    wasm: emit(
      "pyodide",
      "wasm",
      readFileSync(join(root, "node_modules/pyodide/pyodide.asm.wasm")),
    ),
    library: emit("library", "zip", library),
    brython: emit("brython", "js", fallback),
  };
  const notices = licences(["pyodide", "python", "brython", "comlink", "idb"]);
  writeFileSync(join(root, runtimeFolder, "licences.md"), notices);
  const runtime = JSON.stringify({ build: hash(JSON.stringify(files)), ...files }, null, 2);
  writeFileSync(
    join(root, manifest),
    `// Made by scripts/parts/python.mjs.\nexport const runtime = ${runtime};\n`,
  );
});
