import { check } from "../app/access.ts";
import { expect, PHONE, test } from "../app/referee.ts";

test.use({ ...PHONE, serviceWorkers: "block", contextOptions: { reducedMotion: "reduce" } });

test("the odds stand beside each decision", async ({ referee, page }) => {
  const { sheet } = referee;
  await referee.exampleParty();

  await test.step("before a hit, and without moving the keys", async () => {
    await referee.pick("Esme");
    const keys = await referee.button("5").boundingBox();
    const odds = sheet.getByRole("status", { name: "Odds of this hit" });
    await referee.type(1);
    await expect(odds).toHaveText("Esme: stays up.");
    await referee.type("d8");
    // 3 in 8 to fall, and then 8 in 25 to die at a save of 13.
    await expect(odds).toHaveText("Esme: 12% to die, 37.5% to fall.");
    expect(await referee.button("5").boundingBox()).toEqual(keys);
    await referee.closeAll();
  });

  await test.step("while down", async () => {
    await referee.switch("Real dice");
    await referee.hit("Aldric", 14, 15, { total: 9 });
    await referee.pick("Aldric");
    const risks = ["29.8%", "50.6%", "65.3%", "75.6%", "82.9%"];
    await expect(sheet.getByRole("definition")).toHaveText(risks);
    await check(page, "a further hit");
    await referee.closeAll();
  });

  await test.step("first aid or wait, with secrets and without", async () => {
    const courses = sheet.getByRole("table", { name: "First aid or wait" }).getByRole("cell");
    await referee.tap(/^First aid/);
    await expect(courses).toHaveText(["2 HP in 1 Turn", "3 HP in 9 Turns"]);
    await expect(sheet).toContainText("d6, 5 more uses on average");
    await referee.closeAll();
    await referee.switch("Hide secrets");
    await referee.tap(/^First aid/);
    await expect(courses.last()).toHaveText("3 HP 2–12 Turns after falling, 7 on average");
    await expect(sheet).not.toContainText("9 Turns");
    await referee.closeAll();
  });

  await test.step("the rest, and from it the planner", async () => {
    await referee.tap("Rest");
    await expect(sheet).toContainText("11 on average, and 11 or fewer");
    await referee.tap("Compare", /^Prices/);
    await expect(sheet).toContainText("HP to regain: Aldric 11.");
    await referee.fill("Price of camp", 2);
    const rests = sheet.getByRole("row");
    await expect(rests).toHaveCount(9);
    await expect(rests.nth(2).getByRole("cell")).toHaveText(["6", "6", "72"]);
    await expect(rests.nth(8).getByRole("cell")).toHaveText(["2.1", "3", ""]);
    await check(page, "the planner");
  });
});

test("any dice get a chart and a table", async ({ referee, page }) => {
  const { sheet } = referee;
  await referee.exampleParty();
  await referee.screen("Odds");
  await referee.tap("4d6kh3", "As a table");
  const chart = sheet.getByRole("img");
  await expect(chart).toHaveAccessibleName("Chart. The likeliest is 13, at 13.3%.");
  await expect(sheet.getByRole("row", { name: /^18/ })).toHaveText("181.6%1.6%7/432");
  await chart.click({ position: { x: 3, y: 3 } });
  await expect(sheet).toContainText("3 comes up <0.1% of the time, and 3 or more 100%.");
  await check(page, "the odds");

  await referee.fill("Dice", "100d100");
  await expect(sheet).toContainText("From 100 to 10,000, and 5,050 on average.");
  expect(await sheet.getByRole("row").count()).toBeLessThanOrEqual(41);
  await referee.fill("Dice", "1000d1000");
  await expect(sheet.getByRole("alert")).toContainText("too large for exact odds");
  await expect(chart).toHaveCount(0);
});
