import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type BrowserContext, chromium } from "@playwright/test";
import { launchOptions } from "../../../scripts/browsers/find.mjs";
import { Referee } from "../app/referee.ts";
import { test as base, expect, ready } from "../support/index.ts";
import { begin, button, card, hit, openScreen } from "./visits.ts";

const test = base.extend({
  // Starts Chromium on a profile that lies on disk, closing the last one first.
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  launch: async ({}, use, info) => {
    const profile = info.outputPath("profile");
    let browser: BrowserContext | undefined;
    await use(async (preferences = {}) => {
      await browser?.close();
      mkdirSync(join(profile, "Default"), { recursive: true });
      writeFileSync(join(profile, "Default", "Preferences"), JSON.stringify(preferences));
      browser = await chromium.launchPersistentContext(profile, launchOptions("chromium"));
      return browser.newPage();
    });
    await browser?.close();
  },
});

async function backUp(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, /^Back up/).click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/^My campaign \d{4}-\d\d-\d\d\.bedroll\.json$/);
  return readFileSync(await download.path());
}

/** A hit of 5 on Aldric, with no wait for it to be stored. */
async function tryHit(page) {
  await card(page, "Aldric").click();
  await new Referee(page).tap("5", "Hit for 5");
}

const restore = (page, buffer) =>
  page
    .getByLabel("Restore a backup")
    .setInputFiles({ name: "backup.json", mimeType: "application/json", buffer });

test("a tab killed halfway through storing a hit keeps all before it and none of it", async ({
  page,
  context,
  site,
}) => {
  await begin(page, site.url);
  await hit(page, "Aldric", 2);
  await expect(card(page, "Aldric")).toContainText("12/14");

  // Hold the next transaction open for ever, once its writes have been made.
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
      const stall = () => {
        document.title = "halfway";
        this.count().onsuccess = stall;
      };
      if (this.name === "entries") this.count().onsuccess = stall;
      return put.apply(this, values);
    };
  });
  await tryHit(page);
  await expect(page).toHaveTitle("halfway");
  await expect(page.locator(".character").first()).toContainText("12/14");
  const devtools = await context.newCDPSession(page);
  await Promise.race([page.waitForEvent("crash"), devtools.send("Page.crash").catch(() => {})]);

  const next = await context.newPage();
  await next.goto(site.url);
  await ready(next);
  await expect(card(next, "Aldric")).toContainText("12/14");
  await button(next, "Undo").click();
  await expect(card(next, "Aldric")).toContainText("14/14");
});

test("two tabs show each other's steps", async ({ page, context, site }) => {
  await begin(page, site.url);
  const other = await context.newPage();
  await other.goto(site.url);
  await hit(other, "Dagna", 3);
  await expect(card(page, "Dagna")).toContainText("17/20");
  await hit(page, "Dagna", 4);
  await expect(card(other, "Dagna")).toContainText("13/20");
});

test("the saved party is on screen before Python has loaded", async ({ page, context, site }) => {
  await context.addInitScript("delete Navigator.prototype.serviceWorker");
  await begin(page, site.url);
  site.intercept = ({ url }) => url.includes("/python/");
  await page.reload();
  await expect(card(page, "Dagna")).toContainText("20/20");
  expect(await page.evaluate('performance.getEntriesByName("bedroll:ready")')).toEqual([]);
});

test("with storage full, a step is refused, a backup still works, and play goes on later", async ({
  launch,
  site,
}) => {
  await begin(await launch(), site.url);
  // Chromium remembers how much room it saw, so the limit is set on a fresh start.
  const page = await launch();
  const devtools = await page.context().newCDPSession(page);
  const origin = new URL(site.url).origin;
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await page.goto(site.url);
  await tryHit(page);
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await new Referee(page).closeAll();
  await expect(card(page, "Aldric")).toContainText("14/14");
  await openScreen(page, "Campaigns");
  expect(JSON.parse(await backUp(page)).entries).toHaveLength(6);

  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await new Referee(page).closeAll();
  await hit(page, "Aldric", 1);
  await expect(card(page, "Aldric")).toContainText("13/14");
});

test("with site data blocked, it says so, still rolls, and pretends to keep nothing", async ({
  launch,
  site,
}) => {
  const page = await launch({ profile: { default_content_setting_values: { cookies: 2 } } });
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText("blocks storage");
  await button(page, "Roll on the death table").click();
  await expect(page.getByRole("status", { name: "Result" })).toContainText("Death table");
  await button(page, "Try an example party").click();
  await expect(page.getByRole("alert")).toHaveCount(2);
  await expect(card(page, "Aldric")).toHaveCount(0);
});

test("it asks for persistent storage at the first step, and for a backup days later", async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    globalThis.asked = 0;
    navigator.storage.persist = async () => ++globalThis.asked > 0;
  });
  await begin(page, site.url);
  expect(await page.evaluate("asked")).toBe(1);

  const nudge = page.getByText("Browsers can clear their storage");
  await page.reload();
  await ready(page);
  await expect(nudge).toHaveCount(0);
  await page.addInitScript("{ const { now } = Date; Date.now = () => now() + 4 * 86400000 }");
  await page.reload();
  await expect(nudge).toBeVisible();
  await backUp(page);
  await expect(nudge).toHaveCount(0);
});

test("a backup restores on another device, asks before it overwrites, and a bad one is refused", async ({
  page,
  site,
  serve,
}) => {
  await begin(page, site.url);
  await hit(page, "Aldric", 5);
  await openScreen(page, "Campaigns");
  const file = await backUp(page);

  await page.goto((await serve("dist/site")).url);
  await openScreen(page, "Campaigns");
  const edited = (from, to) => Buffer.from(file.toString().replace(from, to));
  const bad = [
    [file.subarray(0, file.length - 40), "cut short"],
    [Buffer.from("name,hp\nAldric,9"), "no campaign"],
    [Buffer.from([0xff, 0xfe, 0x7b, 0]), "not UTF-8"],
    [edited('"format": 1', '"format": 2'), "newer Bedroll"],
    [edited('"hp":14', '"hp":13'), "damaged at entry"],
  ];
  for (const [buffer, reason] of bad) {
    await restore(page, buffer);
    await expect(page.getByRole("alert")).toContainText(reason);
  }
  await expect(button(page, /^Delete/)).toHaveCount(1);

  await restore(page, file);
  await expect(card(page, "Aldric")).toContainText("9/14");
  await hit(page, "Aldric", 1);
  await openScreen(page, "Campaigns");
  await restore(page, file);
  await expect(page.getByRole("dialog").last()).toContainText("The copy here has 8 steps");
  await button(page, "Replace it").click();
  await expect(page.locator(".character").first()).toContainText("9/14");
});

test("once the browser has cleared the campaigns, no ghost of the party stays", async ({
  page,
  context,
  site,
}) => {
  await begin(page, site.url);
  await page.goto(`${site.url}icon.svg`);
  const cleared = { origin: new URL(site.url).origin, storageTypes: "indexeddb" };
  await (await context.newCDPSession(page)).send("Storage.clearDataForOrigin", cleared);
  await begin(page, site.url);
  await expect(page.getByRole("alert")).toHaveCount(0);
});
