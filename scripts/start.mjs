// Sets up, builds the page and serves it. Arguments go to `bedroll serve`.
import { run, venv } from "./lib/run.mjs";

run(process.execPath, ["scripts/build.mjs", "site", "widget"]);
run(venv("bedroll"), ["serve", ...process.argv.slice(2)]);
