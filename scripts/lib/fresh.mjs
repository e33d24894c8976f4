// Skips a step whose inputs are as they were when it last ran.
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { root } from "./run.mjs";

function* filesUnder(path) {
  if (statSync(join(root, path)).isFile()) yield path;
  else {
    for (const name of readdirSync(join(root, path)).sort()) {
      if (name !== "__pycache__") yield* filesUnder(`${path}/${name}`);
    }
  }
}

/** A hash of the names and contents of these files and folders of the checkout. */
export function digest(paths) {
  const hash = createHash("sha256");
  for (const file of paths.flatMap((path) => [...filesUnder(path)])) {
    hash.update(file).update(readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}

/** Do `work` unless its `inputs` are unchanged and all its `outputs` exist. */
export async function whenStale(name, { inputs, outputs }, work) {
  const stamp = join(root, ".cache", `${name}.stamp`);
  const now = digest(inputs);
  const built = [stamp, ...outputs.map((path) => join(root, path))].every(existsSync);
  if (built && readFileSync(stamp, "utf8") === now) return;
  console.log(`Preparing ${name}…`);
  rmSync(stamp, { force: true });
  await work();
  mkdirSync(join(root, ".cache"), { recursive: true });
  writeFileSync(stamp, now);
}
