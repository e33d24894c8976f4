// The Foundry VTT module, as dist/bedroll-foundry.zip.
import { createHash } from "node:crypto";
import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { whenStale } from "../lib/fresh.mjs";
import { root } from "../lib/run.mjs";
import { version } from "../wheel/version.mjs";
import { runtimeFolder } from "./python.mjs";

const source = join(root, "web/foundry");
const staging = join(root, ".cache/foundry");
const folder = join(staging, "bedroll");
const zip = "dist/bedroll-foundry.zip";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

/** Each file of web/foundry/macros opens with two comment lines: its name, then its icon. */
async function packMacros(to) {
  const { compilePack } = await import("@foundryvtt/foundryvtt-cli");
  const documents = join(staging, "macros");
  mkdirSync(documents);
  for (const file of readdirSync(join(source, "macros"))) {
    const [first, second, ...lines] = readFileSync(join(source, "macros", file), "utf8").split(
      "\n",
    );
    const [name, img] = [first, second].map((line) => line.slice("// ".length));
    // The id stays the same from build to build, so hotbars keep their macros.
    const _id = createHash("sha256").update(file).digest("hex").slice(0, 16);
    const command = lines.join("\n").trim();
    const macro = { _id, _key: `!macros!${_id}`, name, img, type: "script", command };
    writeFileSync(join(documents, `${_id}.json`), JSON.stringify(macro));
  }
  await compilePack(documents, to);
}

async function zipFolder() {
  const { zipSync } = await import("fflate");
  const files = readdirSync(folder, { recursive: true })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => [name.replaceAll("\\", "/"), readFileSync(join(folder, name))]);
  mkdirSync(join(root, "dist"), { recursive: true });
  writeFileSync(join(root, zip), zipSync(Object.fromEntries(files)));
}

const inputs = ["web", "py_rules/__init__.py", "scripts/parts/foundry.mjs", "package-lock.json"];

await whenStale("foundry", { inputs, outputs: [zip] }, async () => {
  const { build } = await import("vite");
  rmSync(staging, { recursive: true, force: true });
  await build({ configFile: join(source, "vite.config.mjs"), build: { outDir: folder } });
  // Foundry itself needs WebAssembly, so Brython would never be used.
  const filter = (path) => !/brython[^/\\]*$/.test(path);
  cpSync(join(root, runtimeFolder), join(folder, "python"), { recursive: true, filter });
  cpSync(join(root, "LICENSE"), join(folder, "LICENSE"));

  const manifest = { ...readJson(join(source, "module.json")), version };
  // A release on GitHub can be installed, and updated, from its manifest's address.
  if (process.env.GITHUB_REPOSITORY) {
    manifest.url = `https://github.com/${process.env.GITHUB_REPOSITORY}`;
    manifest.manifest = `${manifest.url}/releases/latest/download/module.json`;
    manifest.download = `${manifest.url}/releases/download/v${version}/bedroll-foundry.zip`;
  }
  writeFileSync(join(folder, "module.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  await packMacros(join(folder, manifest.packs[0].path));
  await zipFolder();
});
