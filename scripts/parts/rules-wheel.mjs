// py_rules alone as a wheel, for other Pyodide pages. With Python 3.14, a compiled one too.
import { spawnSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { whenStale } from "../lib/fresh.mjs";
import { root, run, venv } from "../lib/run.mjs";
import { version } from "../wheel/version.mjs";

const wheel = `dist/py_rules-${version}-py3-none-any.whl`;
const compiled = `dist/py_rules-${version}-cp314-none-any.whl`;
const sources = {
  py_rules: "py_rules",
  LICENSE: "LICENSE",
  "scripts/wheel/py_rules.toml": "pyproject.toml",
};

await whenStale("rules-wheel", { inputs: Object.keys(sources), outputs: [wheel] }, () => {
  const project = join(root, ".cache/rules-wheel");
  for (const stale of [project, join(root, compiled)]) {
    rmSync(stale, { recursive: true, force: true });
  }
  for (const [from, to] of Object.entries(sources)) {
    cpSync(join(root, from), join(project, to), { recursive: true });
  }
  const options = ["--quiet", "--wheel", "--no-isolation", "--outdir", "dist"];
  run(venv("python"), ["-m", "build", ...options, project]);
});

// Bytecode fits one version of Python, and Pyodide's is 3.14.
const is314 = "import sys; sys.exit(sys.version_info[:2] != (3, 14))";
const python = [venv("python"), "python3.14"].find(
  (name) => spawnSync(name, ["-c", is314]).status === 0,
);

if (python) {
  const tools = ".cache/pyodide-build";
  const tool = (name) => join(root, tools, process.platform === "win32" ? "Scripts" : "bin", name);
  const inputs = ["scripts/parts/rules-wheel.mjs"];
  await whenStale("pyodide-build", { inputs, outputs: [tools] }, () => {
    run(python, ["-m", "venv", tools]);
    run(tool("python"), ["-m", "pip", "install", "--quiet", "pyodide-build==0.39.2"]);
  });
  await whenStale("compiled-wheel", { inputs: [wheel], outputs: [compiled] }, () =>
    run(tool("pyodide"), ["py-compile", "--silent", "--keep", wheel]),
  );
}
