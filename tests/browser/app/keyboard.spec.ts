// A desktop with no mouse.
import { DESKTOP, expect, test } from "./referee.ts";

test.use({ ...DESKTOP, serviceWorkers: "block" });

test("a fight and a night's rest are played from the keyboard", async ({ referee, page }) => {
  const { latest, sheet } = referee;
  const { keyboard } = page;
  async function open(key: string, title: string) {
    await keyboard.press(key);
    await expect(sheet.getByRole("heading", { level: 2 })).toHaveText(title);
  }
  async function enter(text: string, told: string | RegExp, key = "Enter") {
    await keyboard.type(text);
    await keyboard.press(key);
    await expect(sheet).toHaveCount(0);
    await expect(latest).toContainText(told);
  }

  await open("n", "New character");
  await keyboard.type("Aldric");
  for (const key of ["Tab", "ArrowRight", "Tab", "3", "Tab"]) await keyboard.press(key);
  await enter("14", "Aldric joins the party: level 3 Dwarf, 14/14 HP, Save vs Death 8");

  await open("1", "Aldric");
  await enter("9", "wears Aldric down to 5/14 HP");
  await open("1", "Aldric");
  await enter("2", "Aldric is up to 7/14 HP", "Shift+Enter");
  await enter("", "Undone: Healing for Aldric", "u");
  await enter("", "Redone: Healing for Aldric", "y");
  await enter("", "Undone: Healing for Aldric", "Control+z");

  await keyboard.press("d");
  await open("1", "Aldric");
  await keyboard.type("8");
  await open("Enter", "Roll a d20");
  await keyboard.type("15");
  await open("Enter", "Roll 2d6");
  await enter("9", "Unconscious for 9 Turns");
  await open("1", "Aldric");
  await open("Enter", "Roll a d20");
  await enter("20", "Still unconscious");
  await keyboard.press("d");

  await enter("", "After 1 Turn", "t");
  await open("a", "First aid");
  await enter("", "Aldric wakes");
  await open("1", "Aldric");
  await open("Shift+Enter", "Heal Aldric");
  await enter("", "Potion of Healing heals");
  await open("r", "Rest");
  await enter("", "A night's rest in camp");
  await expect(page.getByRole("complementary", { name: "Log" })).toContainText("rest in camp");
});

test("a sheet holds the focus, and gives it back", async ({ referee, page }) => {
  await referee.exampleParty();
  await referee.card("Brynn").focus();
  await page.keyboard.press("Enter");
  await expect(referee.sheet.getByLabel("Amount")).toBeFocused();
  for (let presses = 0; presses < 25; presses++) {
    await page.keyboard.press("Tab");
    await expect(page.locator(".table :focus")).toHaveCount(0);
  }
  await referee.button("Edit").focus();
  await page.keyboard.press("Enter");
  await expect(referee.sheet).toContainText("Edit Brynn");
  await page.keyboard.press("Escape");
  await expect(referee.button("Edit")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(referee.card("Brynn")).toBeFocused();

  await test.step("an amount is typed wherever in the sheet the focus is", async () => {
    await page.keyboard.press("Enter");
    await referee.option("Dagna").press("Space");
    await page.keyboard.type("4");
    await page.keyboard.press("Enter");
    await expect(referee.card("Dagna")).toContainText("16/20");
  });

  await test.step("a held Enter opens a sheet, and does not send it", async () => {
    await referee.button("Rest").focus();
    await page.keyboard.down("Enter");
    await expect(referee.button(/^Rest /)).toBeFocused();
    await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    await referee.closeAll();
  });

  await test.step("single keys can be turned off", async () => {
    await page.keyboard.press("?");
    await referee.option("Single-key shortcuts").uncheck();
    await referee.closeAll();
    await page.keyboard.press("t");
    await referee.tap("Next Turn");
    await expect(referee.latest).toContainText("it is Day 1, 00:10");
    await referee.tap("Undo");
    await expect(referee.button(/Let time pass/)).toContainText("00:00");
  });
});
