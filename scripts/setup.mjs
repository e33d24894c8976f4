// Installs the locked Node and Python packages. It imports nothing that it installs.
import { spawnSync } from "node:child_process";
import { whenStale } from "./lib/fresh.mjs";
import { npm, run, venv } from "./lib/run.mjs";

function findPython() {
  const isRecent = "import sys; sys.exit(sys.version_info < (3, 11))";
  const names = ["python3", "python", "py", "python3.14", "python3.13", "python3.12", "python3.11"];
  const found = names.find((name) => spawnSync(name, ["-c", isRecent]).status === 0);
  if (found) return found;
  console.error("Bedroll needs Python 3.11 or later on the PATH.");
  process.exit(1);
}

await whenStale("node-packages", { inputs: ["package-lock.json"], outputs: ["node_modules"] }, () =>
  npm("ci", "--ignore-scripts"),
);

await whenStale(
  "python-packages",
  { inputs: ["requirements.lock", "pyproject.toml"], outputs: [".venv"] },
  () => {
    const install = ["-m", "pip", "install", "--quiet", "--no-deps"];
    run(findPython(), ["-m", "venv", ".venv"]);
    run(venv("python"), [...install, "--requirement", "requirements.lock"]);
    run(venv("python"), [...install, "--no-build-isolation", "--editable", "."]);
  },
);
