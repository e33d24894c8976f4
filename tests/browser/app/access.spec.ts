// WCAG 2.2 AA on every screen, in light and in dark.
import { check } from "./access.ts";
import { DESKTOP, expect, PHONE, Referee, test } from "./referee.ts";

test.use({ serviceWorkers: "block", contextOptions: { reducedMotion: "reduce" } });

/** One dead, one down, one hurt and burning, and a death roll on show. */
async function fight(referee: Referee): Promise<void> {
  await referee.exampleParty();
  await referee.switch("Real dice");
  await referee.hit("Corvin", 3, 1);
  await referee.tap(/^Dagna/, "Fire, source");
  await referee.option("Goes on burning").check();
  await referee.tap("2");
  await referee.finish("Hit for 2");
  await referee.hit("Aldric", 14, 7, 12, { total: 9 });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the table's screens are accessible", async ({ referee, page }) => {
    async function visit(shows: string, ...taps: (string | RegExp)[]) {
      await referee.tap(...taps);
      await expect(referee.front).toContainText(shows);
      await expect(referee.front.locator("[aria-busy=true]")).toHaveCount(0);
      await check(page, shows);
    }
    await visit("Already unconscious", /^Who is rolling/, "Roll on the death table");
    await fight(referee);
    await visit("Save 12 against 12");
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);

    await visit("½", /^Dagna/, "Targets");
    await visit("The amount has bad dice", "Fire, source", "d, for dice", "Hit for d");
    await visit("Cure Light Wounds", "Erase", "Heal…");
    await visit("Roll a d6", /^Potion/);
    await visit("Dead, with no roll", "Close", "Close", "Dead outright");
    await visit("Bonus to saves", "Close", "Edit", /^Kit/);
    await referee.closeAll();
    await visit("Wakes with 2 HP", "First aid", /^Medics/);
    await visit("wakes first", "Close", "Rest", /^Conditions/, /^Night encounter/, /^Dagna/);
    await visit("Waiting heals no one", "Close", /Let time pass/);
    await visit("Revive", "Close", /^Corvin/);
    await visit("Hit on Corvin", "Close", "Log");
  });

  test("a failed download and its progress are accessible", async ({ page, site }) => {
    const referee = new Referee(page);
    site.intercept = ({ url = "" }, response) =>
      url.endsWith(".wasm") && Boolean(response.writeHead(503).end());
    await page.goto(site.url);
    await expect(page.getByRole("alert")).toContainText("Bedroll could not start");
    await check(page, "Failure");

    site.intercept = undefined;
    const devtools = await page.context().newCDPSession(page);
    const crawl = { offline: false, latency: 0, downloadThroughput: 20_000, uploadThroughput: -1 };
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", crawl);
    await referee.tap("Try again");
    await expect(page.getByRole("progressbar", { name: /Fetching the rules/ })).toBeInViewport();
    await check(page, "Progress");
  });

  test("the screens of the menu are accessible", async ({ referee, page }) => {
    await fight(referee);
    await referee.tap("Menu");
    await check(page, "Menu");
    await referee.closeAll();
    for (const title of ["Death table", "Graveyard", "Rules", "Keyboard", "Campaigns", "About"]) {
      await referee.screen(title);
      await expect(referee.sheet.locator("[aria-busy=true]")).toHaveCount(0);
      await check(page, title);
      await referee.closeAll();
    }
    await referee.screen("Campaigns");
    await referee.tap("Delete: My campaign");
    await check(page, "Delete");
    await referee.tap("Keep it", "New campaign");
    await check(page, "New campaign");
  });
});

test.describe("on a desktop", () => {
  test.use(DESKTOP);

  test("the party and its log are accessible", async ({ referee, page }) => {
    await fight(referee);
    await expect(page.getByRole("complementary", { name: "Log" })).toContainText("Hit on Aldric");
    await check(page, "Party");
    await referee.tap("Rest");
    await expect(referee.sheet).toContainText("wakes first");
    await check(page, "Rest");
  });

  test("a chosen look wins over the system's", async ({ referee, page }) => {
    const table = page.locator(".bedroll");
    await page.emulateMedia({ colorScheme: "light" });
    await expect(table).toHaveCSS("background-color", "rgb(246, 240, 228)");
    await referee.tap("Menu");
    await referee.option("Dark").check();
    await page.reload();
    await expect(table).toHaveCSS("background-color", "rgb(28, 24, 20)");
  });
});
