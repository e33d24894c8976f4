import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/browsers/find.mjs";

/** Do `work` in a Chromium with a new profile on disk. A private window keeps all in memory. */
export async function withBrowser(work) {
  const profile = mkdtempSync(join(tmpdir(), "bedroll-bench-"));
  const browser = await chromium.launchPersistentContext(profile, {
    ...launchOptions("chromium"),
    viewport: { width: 390, height: 844 },
  });
  browser.setDefaultTimeout(180_000);
  try {
    return await work(browser);
  } finally {
    await browser.close();
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Runs in the page: milliseconds from the start of navigation to a `performance.mark`. */
const whenMarked = (name) =>
  new Promise((resolve) => {
    new PerformanceObserver((marks) => {
      const [mark] = marks.getEntriesByName(name);
      if (mark) resolve(mark.startTime);
    }).observe({ type: "mark", buffered: true });
  });

export const timeTo = (page, mark) => page.evaluate(whenMarked, mark);

/** Open `url` in a new tab, as after a pause: with no service worker still running. */
export async function visit(browser, url) {
  const page = await browser.newPage();
  const devtools = await browser.newCDPSession(page);
  await devtools.send("ServiceWorker.enable");
  await devtools.send("ServiceWorker.stopAllWorkers");
  await devtools.detach();
  // Let the browser finish making the tab, which is not the page's doing.
  await page.waitForTimeout(300);
  await page.goto(url, { waitUntil: "commit" });
  return { page, ready: await timeTo(page, "bedroll:ready") };
}
