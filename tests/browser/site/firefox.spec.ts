import { launchOptions } from "../../../scripts/browsers/find.mjs";
import { expect, test } from "../support/index.ts";
import { card, expectOfflineReady, hit, playAnEvening } from "./visits.ts";

test.use({ browserName: "firefox", launchOptions: launchOptions("firefox") });

test("an evening plays in Firefox, and goes on with no network", async ({ page, site }) => {
  await playAnEvening(page, site.url);
  expect(await page.evaluate("navigator.userAgent")).toContain("Firefox");
  await expectOfflineReady(page);
  await site.close();
  await page.reload();
  await hit(page, "Dagna", 3);
  await expect(card(page, "Dagna")).toContainText("17/20");
});
