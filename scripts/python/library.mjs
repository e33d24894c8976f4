// The zip of bytecode that Pyodide starts from. Pyodide compiles it, so no Python 3.14 is needed.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import { root } from "../lib/run.mjs";

export async function buildLibrary() {
  // A fixed hash seed keeps the order of sets in bytecode, and so the file's name, the same.
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  pyodide.mountNodeFS("/checkout/py_rules", join(root, "py_rules"));
  pyodide.runPython(readFileSync(new URL("library.py", import.meta.url), "utf8"));
  return pyodide.FS.readFile("/library.zip");
}
