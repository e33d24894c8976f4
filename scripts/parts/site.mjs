// The app as static files, in dist/site.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { whenStale } from "../lib/fresh.mjs";
import { root } from "../lib/run.mjs";
import "./python.mjs";

const others = ["foundry", "widget"];
const folders = readdirSync(join(root, "web")).filter((name) => !others.includes(name));
const inputs = [...folders.map((name) => `web/${name}`), "package-lock.json"];

await whenStale("site", { inputs, outputs: ["dist/site"] }, async () => {
  const { build } = await import("vite");
  await build({ configFile: join(root, "web/site/vite.config.mjs") });
});
