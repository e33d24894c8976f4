// Runs the benchmarks and prints each figure beside its target. `npm run bench -- core` runs one.
import "./setup.mjs";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join, parse } from "node:path";
import { createInterface } from "node:readline";
import { root, run, venv } from "./lib/run.mjs";

const shown = (number) => Number(number.toPrecision(3)).toLocaleString("en");

/** A target such as ">= 4" is for the ratio or, where there is none, for our figure. */
function isMet({ ours, ratio, target }) {
  const [, sign, bound] = target.match(/^([<>]=?)\s*([\d.]+)/);
  const over = (ratio ?? ours) - Number(bound);
  return over === 0 ? sign.endsWith("=") : over > 0 === sign.startsWith(">");
}

function row(figure) {
  const { what, ours, other, unit = "", beside = "", ratio, target } = figure;
  const cells = [
    what,
    `${shown(ours)} ${unit}`,
    other == null ? "" : `${shown(other)} ${unit}, ${beside}`,
    ratio == null ? "" : `${shown(ratio)}x`,
    target ? `${target}${isMet(figure) ? "" : " **missed**"}` : "",
  ];
  return `| ${cells.join(" | ")} |`;
}

const scripts = readdirSync(join(root, "bench")).filter((file) => /\.(py|mjs)$/.test(file));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !scripts.some((file) => parse(file).name === name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${scripts.join(", ")}.`);
  process.exit(1);
}

run(process.execPath, ["scripts/build.mjs"]);
run(process.execPath, ["scripts/browsers.mjs"]);
const missed = [];
for (const file of scripts.filter((f) => asked.length === 0 || asked.includes(parse(f).name))) {
  console.log(`\n### bench/${file}\n\n| What | Bedroll | Beside | Ratio | Target |`);
  console.log("| --- | --- | --- | --- | --- |");
  const program = file.endsWith(".py") ? venv("python") : process.execPath;
  const child = spawn(program, [`bench/${file}`], {
    cwd: root,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(child, "close");
  for await (const line of createInterface({ input: child.stdout })) {
    if (!line.startsWith("{")) continue;
    const figure = JSON.parse(line);
    console.log(row(figure));
    if (figure.target && !isMet(figure)) missed.push(figure.what);
  }
  if ((await ended)[0] !== 0) {
    console.error(`bench/${file} failed.`);
    process.exitCode = 1;
  }
}
console.log(missed.length > 0 ? `\nMissed: ${missed.join("; ")}.` : "\nNo target was missed.");
