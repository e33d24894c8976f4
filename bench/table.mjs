// The app at the table: repeat visits beside stock Pyodide, and taps, with a new campaign and a long one.
import { baselineFiles } from "./lib/baseline.mjs";
import { timeTo, visit, withBrowser } from "./lib/browser.mjs";
import { campaignFile } from "./lib/campaign.mjs";
import { median, percentile, report } from "./lib/figures.mjs";
import { filesOf, startHost } from "./lib/host.mjs";

const VISITS = 11;
const FIGHTS = 30;
/** The fewest entries that seat the eight characters. */
const NEW = 17;

/** Runs in the page: notes when the party is first painted, and when each tap's result is. */
function watchPaints() {
  const afterPaint = (note) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = note;
      port2.postMessage(null);
    });
  let [seated, tapped, result] = [false, 0, null];
  addEventListener("pointerup", (event) => (tapped = event.timeStamp), true);
  new PerformanceObserver((paints) => {
    performance.mark("party", { startTime: paints.getEntries()[0].renderTime });
  }).observe({ type: "element" });
  new MutationObserver(() => {
    if (!seated && document.querySelector(".character")) {
      seated = true;
      document.querySelector(".character-name").setAttribute("elementtiming", "party");
    }
    // The app announces a step only once it is stored.
    const latest = document.querySelector('[role=status][aria-label="Result"] p');
    if (latest !== result) afterPaint(() => globalThis.painted?.(performance.now() - tapped));
    result = latest;
  }).observe(document, { childList: true, subtree: true });
}

async function install(browser, entries) {
  const { url } = await startHost(filesOf("dist/site"));
  const { page } = await visit(browser, url);
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "Campaigns" }).click();
  await page.getByLabel("Restore a backup").setInputFiles(campaignFile(entries));
  await timeTo(page, "party");
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await page.close();
  return { url, ready: [], party: [], taps: [] };
}

async function tap(page, name) {
  const next = await page.evaluateHandle(() => [
    new Promise((done) => (globalThis.painted = done)),
  ]);
  await page.getByRole("button", { name }).first().click();
  return next.evaluate(([painted]) => painted);
}

/** A hit that fells Aldric and rolls on the death table, its undo, and the next Turn. */
async function fight(page) {
  await page.getByRole("button", { name: /^Aldric/ }).click();
  await page.getByLabel("Amount").fill("20");
  return [await tap(page, "Hit for 20"), await tap(page, /^Undo/), await tap(page, "Next Turn")];
}

const [fresh, long, stock] = await withBrowser(async (browser) => {
  await browser.addInitScript(watchPaints);
  const apps = [await install(browser, NEW), await install(browser, 20_000)];
  const baseline = { url: (await startHost(baselineFiles())).url, ready: [] };
  // The first round fills the caches, and is not counted.
  for (let round = 0; round <= VISITS; round++) {
    for (const each of [...apps, baseline]) {
      const { page, ready } = await visit(browser, each.url);
      if (round > 0) each.ready.push(ready);
      if (round > 0) each.party?.push(await timeTo(page, "party"));
      await page.close();
    }
  }
  for (const app of apps) {
    const { page } = await visit(browser, app.url);
    for (let round = 0; round < FIGHTS; round++) app.taps.push(...(await fight(page)));
    await page.close();
  }
  return [...apps, baseline];
});

function sooner(what, ours, target) {
  const other = median(stock.ready);
  report({ what, ours, other, beside: "stock Pyodide's ready", ratio: other / ours, target });
}
function longer(what, measure) {
  const [ours, other] = [measure(long), measure(fresh)];
  report({ what, ours, other, beside: "a new campaign", ratio: ours / other, target: "<= 1.25" });
}
const slowTap = ({ taps }) => percentile(taps, 0.95);

sooner("App, repeat visit, to ready", median(fresh.ready), ">= 4");
sooner("App, repeat visit, saved party on screen", median(fresh.party), ">= 10");
report({
  what: "App, tap to stored and painted, 95th percentile",
  ours: slowTap(fresh),
  target: "< 50",
});
longer("App, 20,000 entries, repeat visit to ready", ({ ready }) => median(ready));
longer("App, 20,000 entries, tap, 95th percentile", slowTap);
