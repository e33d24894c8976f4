import { run, venv } from "../../scripts/lib/run.mjs";

/** The path of a campaign file with eight characters and this many entries. */
export const campaignFile = (entries) =>
  run(venv("python"), ["bench/lib/campaigns.py", entries], {
    stdio: "pipe",
    encoding: "utf8",
  }).trim();
