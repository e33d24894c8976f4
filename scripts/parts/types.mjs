// TypeScript types for actions, questions and views, made from their Python declarations.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { whenStale } from "../lib/fresh.mjs";
import { root, run, venv } from "../lib/run.mjs";

const script = "scripts/core_schema.py";
const output = "web/engine/core.gen.ts";

await whenStale("types", { inputs: ["py_rules", script], outputs: [output] }, async () => {
  const { compile } = await import("json-schema-to-typescript");
  const schema = run(venv("python"), [script], { stdio: ["ignore", "pipe", "inherit"] });
  const bannerComment = `// Made by ${script} from py_rules. Do not edit.`;
  writeFileSync(join(root, output), await compile(JSON.parse(schema), "Core", { bannerComment }));
});
