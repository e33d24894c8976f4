// The pictures of the README and the referee's guide. The dice are typed, so they never differ.
import { join } from "node:path";
import { DESKTOP, expect, PHONE, type Referee, test } from "../../tests/browser/app/referee.ts";
import { root } from "../../tests/browser/support/index.ts";

test.use({ serviceWorkers: "block", contextOptions: { reducedMotion: "reduce" } });

async function shoot({ page, front }: Referee, name: string): Promise<void> {
  await expect(front.locator("[aria-busy=true]")).toHaveCount(0);
  await page.evaluate(() => document.fonts.ready);
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(root, `docs/images/${name}.png`) });
}

async function ambush(referee: Referee): Promise<void> {
  await referee.exampleParty();
  await referee.add({ name: "Gwen", class: "Elf", level: 2, max_hp: 7 });
  await referee.add({ name: "Hob", level: 0, max_hp: 3 });
  await referee.screen("Campaigns");
  await referee.tap(/^Rename/);
  await referee.fill("Name", "The Barrow Road");
  await referee.tap("Rename");
  await expect(referee.sheet).toContainText("Open now");
  await referee.closeAll();
  await referee.tap(/Let time pass/);
  await referee.fill("Hours", 14);
  await referee.finish("Wait");
  await referee.switch("Real dice");
  await referee.hit("Dagna", 7);
  await referee.tap("Next Turn");
  await referee.hit("Hob", 4, 4, 9);
  await referee.hit("Esme", 2);
  await referee.hit("Aldric", 9);
  await referee.hit("Aldric", 8, 7, 12, 5, 4);
  await referee.switch("Real dice", false);
}

test.describe("desktop", () => {
  test.use({ ...DESKTOP, colorScheme: "dark" });

  test("party", async ({ referee, page }) => {
    await ambush(referee);
    await expect(page.locator(".side-log")).toContainText("Aldric falls");
    await shoot(referee, "party");
  });
});

test.describe("phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 720 }, colorScheme: "light" });

  test("sheets", async ({ referee }) => {
    await ambush(referee);
    await shoot(referee, "phone-party");
    await referee.tap(/^Esme/, "5");
    await expect(referee.sheet).toContainText("to die");
    await shoot(referee, "phone-hit");
    await referee.tap("Close", "First aid");
    await expect(referee.sheet).toContainText("Wakes with 2 HP");
    await shoot(referee, "phone-first-aid");
    await referee.tap("Close", "Rest");
    await referee.option("Comfortable").check();
    await expect(referee.sheet).toContainText("+2–4 HP");
    await shoot(referee, "phone-rest");
  });
});
