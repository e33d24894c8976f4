import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { venv } from "../../scripts/lib/run.mjs";
import { version } from "../../scripts/wheel/version.mjs";
import { test as base, expect, ready, root } from "../browser/support/index.ts";

const run = promisify(execFile);

const test = base.extend({
  // A folder outside the checkout.
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  home: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "bedroll-install-"));
    await use(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },
});

/** Install into a new environment, and give the path of its `bedroll`. */
async function install(home: string, source: string): Promise<string> {
  const environment = join(home, "environment");
  await run(venv("python"), ["-m", "venv", "--without-pip", environment]);
  const pinned = ["--constraint", join(root, "requirements.lock")];
  const pip = ["-m", "pip", "--python", environment, "install", "--quiet", "--no-compile"];
  await run(venv("python"), [...pip, ...pinned, source], { cwd: home });
  return join(environment, process.platform === "win32" ? "Scripts" : "bin", "bedroll");
}

async function expectDeathRoll(page, url: string): Promise<void> {
  await page.goto(url);
  await ready(page);
  await page.getByRole("button", { name: "Roll on the death table" }).click();
  await expect(page.getByText(/Death table \d+/).first()).toBeAttached();
}

const sources = {
  "its wheel": join(root, `dist/bedroll-${version}-py3-none-any.whl`),
  // Git gives the last commit, and the build hook then installs Node packages and builds it.
  "a git URL": `git+${pathToFileURL(root)}`,
};

test.describe.configure({ mode: "parallel", timeout: 480_000 });

for (const [name, source] of Object.entries(sources)) {
  test(`installed from ${name}, it needs no checkout and no Node`, async ({
    page,
    serve,
    home,
  }) => {
    const bedroll = await install(home, source);
    const options = { cwd: home, env: { ...process.env, PATH: "" } };
    expect((await run(bedroll, ["--version"], options)).stdout.trim()).toBe(`bedroll ${version}`);

    const server = spawn(bedroll, ["--port", "0", "--no-browser", "--data", "data"], options);
    const ended = once(server, "exit");
    let said = "";
    for (const stream of [server.stdout, server.stderr])
      stream.on("data", (text) => (said += text));
    try {
      await expect.poll(() => said).toContain("Ctrl+C");
      await expectDeathRoll(page, said.match(/ at (http\S+)/)[1]);
    } finally {
      server.kill();
      await ended;
    }

    await run(bedroll, ["site", "public"], options);
    const { url } = await serve(join(home, "public"));
    await expectDeathRoll(page, `${url}widget/`);
    const notices = {
      "licences.md": ["preact", "Alegreya", "workbox"],
      "python/licences.md": ["Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "Quentel"],
      "widget/licences.md": ["preact", "Quentel"],
    };
    for (const [file, names] of Object.entries(notices)) {
      const text = readFileSync(join(home, "public", file), "utf8");
      expect(names.filter((each) => !text.includes(each))).toEqual([]);
    }

    mkdirSync(join(home, "foundry/Data/worlds"), { recursive: true });
    await run(bedroll, ["foundry", "install", "foundry"], options);
    const module = readFileSync(join(home, "foundry/Data/modules/bedroll/module.json"), "utf8");
    expect(JSON.parse(module).version).toBe(version);
  });
}
