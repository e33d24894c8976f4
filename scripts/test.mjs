// Sets up, builds, checks and tests everything. `npm test -- lint python` runs just those stages.
import "./setup.mjs";
import { npx, run, venv } from "./lib/run.mjs";

const node = (...args) => run(process.execPath, args);

const stages = {
  lint() {
    node("scripts/build.mjs", "types", "python");
    npx("biome", "ci", "--error-on-warnings", ".");
    run(venv("ruff"), ["check"]);
    run(venv("ruff"), ["format", "--check"]);
    run(venv("lint-imports"), ["--no-logo"]);
    run(venv("mypy"), []);
    npx("tsc");
    npx("tsc", "--project", "web/foundry");
  },
  python() {
    node("scripts/build.mjs");
    run(venv("pytest"), ["--quiet", "--numprocesses=2", "--dist=worksteal"]);
  },
  browser() {
    node("scripts/build.mjs");
    node("scripts/browsers.mjs");
    npx("playwright", "test");
  },
};

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(stages)) {
  if (!Object.hasOwn(stages, name)) {
    console.error(`There is no stage "${name}". Choose from: ${Object.keys(stages).join(", ")}.`);
    process.exit(1);
  }
  const started = performance.now();
  stages[name]();
  console.log(`Passed ${name} in ${Math.round((performance.now() - started) / 1000)} s.`);
}
