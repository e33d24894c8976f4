// Builds into dist/. `npm run build -- site widget` builds just those parts.
import "./setup.mjs";
import { existsSync, readdirSync } from "node:fs";

const folder = new URL("parts/", import.meta.url);
const parts = readdirSync(folder).map((file) => file.replace(".mjs", ""));
const asked = process.argv.slice(2);

// A part imports the parts that it needs, so the order here does not matter.
for (const part of asked.length > 0 ? asked : parts) {
  const script = new URL(`${part}.mjs`, folder);
  if (!existsSync(script)) {
    console.error(`There is no part "${part}". Choose from: ${parts.join(", ")}.`);
    process.exit(1);
  }
  await import(script);
}
