import { readFileSync } from "node:fs";
import { run, venv } from "../../scripts/lib/run.mjs";

/** The lengths of campaign to time: those on the command line, or the usual one, 10x and 100x. */
export const SIZES =
  process.argv.length > 2 ? process.argv.slice(2).map(Number) : [2000, 20_000, 200_000];
export const EVERY_REQUEST = JSON.parse(readFileSync(new URL("requests.json", import.meta.url)));

/** The path of a campaign file with eight characters and this many entries. */
export const campaignFile = (entries) =>
  run(venv("python"), ["bench/lib/campaigns.py", entries], {
    stdio: "pipe",
    encoding: "utf8",
  }).trim();
