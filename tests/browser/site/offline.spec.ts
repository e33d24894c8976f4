import { join } from "node:path";
import { build } from "vite";
import { expect, ready, root, test } from "../support/index.ts";
import { begin, button, card, expectAbout, expectOfflineReady, hit, openScreen } from "./visits.ts";

test("after one visit it works with no network, screens not yet seen included", async ({
  page,
  context,
  site,
}) => {
  await begin(page, site.url);
  await expectOfflineReady(page);
  await site.close();
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await page.close();

  const later = await context.newPage();
  await later.goto(`${site.url}?from=home-screen`);
  await hit(later, "Aldric", 5);
  await expect(card(later, "Aldric")).toContainText("9/14");
  await openScreen(later, "Campaigns");
});

/** The next release: a real build, whose page and Python both count as new. */
async function buildNext(outDir: string) {
  const newPython = {
    name: "new-python",
    transform: (code, id) =>
      id.endsWith("runtime.gen.ts") ? code.replace(/(build"?: ")/, "$1next") : undefined,
  };
  await build({
    configFile: join(root, "web/site/vite.config.mjs"),
    define: { BEDROLL_BUILD: '"the next build"' },
    plugins: [newPython],
    build: { outDir },
  });
}

test("an update waits to be asked for, then reaches every tab with the campaign kept", async ({
  page,
  context,
  site,
}, info) => {
  await buildNext(info.outputPath("next"));
  await begin(page, site.url);
  await hit(page, "Aldric", 5);
  await expectOfflineReady(page);

  site.publish(info.outputPath("next"));
  const other = await context.newPage();
  await other.goto(site.url);
  await expect(button(other, "Update")).toBeVisible();
  await hit(other, "Aldric", 1);
  await expect(card(other, "Aldric")).toContainText("8/14");
  await other.reload();
  await expectAbout(other, /Version\s*\d+\.\d+/);

  for (const tab of [other, page]) {
    await Promise.all([tab.waitForEvent("load"), button(tab, "Update").click()]);
    await ready(tab);
    await expectAbout(tab, "the next build");
    await expect(card(tab, "Aldric")).toContainText("8/14");
  }

  await site.close();
  await page.reload();
  await hit(page, "Aldric", 1);
  await expect(card(page, "Aldric")).toContainText("7/14");
});
