// The app's engine in Chromium: every action and question, and opening, export and import, at
// three sizes of campaign. A time covers the worker, the core and the write to IndexedDB.
import { readFileSync } from "node:fs";
import { bundle } from "../scripts/python/bundle.mjs";
import { withBrowser } from "./lib/browser.mjs";
import { campaignFile, EVERY_REQUEST, SIZES } from "./lib/campaign.mjs";
import { median, report } from "./lib/figures.mjs";
import { filesOf, startHost } from "./lib/host.mjs";

const ROUNDS = 9;

/** Runs in the page: milliseconds for each job, by name. */
async function measure({ file, requests, rounds }) {
  const times = {};
  async function timed(name, work) {
    const start = performance.now();
    const result = await work();
    if (result?.ok === false) throw new Error(`${name}: ${JSON.stringify(result)}`);
    times[name] = [...(times[name] ?? []), performance.now() - start];
    return result;
  }

  const python = bedroll.startPython();
  const campaigns = new bedroll.Campaigns(python);
  await python.call({ ask: "view" });
  const blob = await (await fetch(file)).blob();
  const session = await timed("import", async () => campaigns.import(await campaigns.read(blob)));
  for (let round = 0; round < rounds; round++) {
    await timed("open", () => session.reload());
    for (const request of requests) {
      await timed(request.do ?? `ask ${request.ask}`, () => session.send(request));
    }
  }
  await timed("export", () => campaigns.export(campaigns.current.value.id));
  return times;
}

const python = Object.entries(filesOf(".cache/python")).map(([name, body]) => [
  `python/${name}`,
  body,
]);
const harness = await bundle("tests/browser/engine/harness.ts", "iife");
const results = [];
for (const size of SIZES) {
  const host = await startHost({
    ...Object.fromEntries(python),
    "index.html": `<script>${harness}</script>`,
    "campaign.json": readFileSync(campaignFile(size)),
  });
  results.push(
    await withBrowser(async (browser) => {
      const page = await browser.newPage();
      await page.goto(host.url);
      return page.evaluate(measure, {
        file: "campaign.json",
        requests: EVERY_REQUEST,
        rounds: ROUNDS,
      });
    }),
  );
}

for (const name of Object.keys(results[0])) {
  const [usual, ...larger] = results.map((times) => median(times[name]));
  for (const [index, ours] of larger.entries()) {
    const what = `App engine: ${name}, ${SIZES[index + 1].toLocaleString("en")} entries`;
    const beside = `${SIZES[0].toLocaleString("en")} entries`;
    const target = ["import", "export"].includes(name) ? undefined : "< 50";
    report({ what, ours, other: usual, beside, target });
  }
}
