// The `bedroll` wheel and sdist, which hold everything else that is built.
import "./site.mjs";
import "./widget.mjs";
import "./foundry.mjs";
import { whenStale } from "../lib/fresh.mjs";
import { run, venv } from "../lib/run.mjs";
import { version } from "../wheel/version.mjs";

const built = ["dist/site", "dist/widget", "dist/bedroll-foundry.zip"];
const inputs = [...built, "py_rules", "bridge", "scripts/wheel", "pyproject.toml", "README.md"];
const outputs = [`dist/bedroll-${version}-py3-none-any.whl`, `dist/bedroll-${version}.tar.gz`];

// `build` makes the wheel from the sdist, which proves that the sdist is whole.
await whenStale("wheel", { inputs, outputs }, () =>
  run(venv("python"), ["-m", "build", "--quiet", "--no-isolation", "--outdir", "dist"]),
);
