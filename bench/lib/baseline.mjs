// What we measure against: the same core on Pyodide, loaded as Pyodide's documentation shows.
import { zipSync } from "fflate";
import { filesOf } from "./host.mjs";

const page = `<!doctype html>
<script type="module">
  import { loadPyodide } from "./pyodide.mjs";
  const core = fetch("core.zip").then((response) => response.arrayBuffer());
  const pyodide = await loadPyodide();
  pyodide.unpackArchive(await core, "zip");
  const call = pyodide.runPython("import py_rules; py_rules.Engine().call");
  if (JSON.parse(call('{"ask": "fate", "save": 12}')).ok) performance.mark("bedroll:ready");
</script>`;

export function baselineFiles() {
  const sources = Object.entries(filesOf("py_rules")).filter(([path]) => path.endsWith(".py"));
  return {
    ...filesOf("node_modules/pyodide"),
    "index.html": page,
    "core.zip": zipSync({ py_rules: Object.fromEntries(sources) }),
  };
}
