// First visits at 10 Mbit/s: the app and the widget, beside the same core on stock Pyodide.
import { baselineFiles } from "./lib/baseline.mjs";
import { visit, withBrowser } from "./lib/browser.mjs";
import { median, report } from "./lib/figures.mjs";
import { filesOf, startHost } from "./lib/host.mjs";

const RUNS = 3;
const hosts = {
  app: await startHost(filesOf("dist/site")),
  widget: await startHost(filesOf("dist/widget")),
  baseline: await startHost(baselineFiles()),
};
const times = { app: [], widget: [], baseline: [] };
const kilobytes = {};

for (let run = 0; run < RUNS; run++) {
  for (const [name, host] of Object.entries(hosts)) {
    Object.assign(host, { bitsPerSecond: 10_000_000, bytesSent: 0 });
    await withBrowser(async (browser) => {
      times[name].push((await visit(browser, host.url)).ready);
      kilobytes[name] = host.bytesSent / 1000;
    });
  }
}

const beside = "stock Pyodide";
const other = median(times.baseline);
for (const [name, title, target, most] of [
  ["app", "App", ">= 1.5"],
  ["widget", "Widget", ">= 4", "<= 500"],
]) {
  const ours = median(times[name]);
  report({
    what: `${title}, first visit at 10 Mbit/s`,
    ours,
    other,
    beside,
    ratio: other / ours,
    target,
  });
  const sizes = { ours: kilobytes[name], other: kilobytes.baseline, unit: "KB" };
  report({ what: `${title}, download until ready, gzipped`, ...sizes, beside, target: most });
}
