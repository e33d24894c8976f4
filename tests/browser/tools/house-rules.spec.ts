import { check } from "../app/access.ts";
import { expect, PHONE, test } from "../app/referee.ts";
import { choose, file, saved } from "./files.ts";

test.use({ ...PHONE, serviceWorkers: "block", contextOptions: { reducedMotion: "reduce" } });

const INJURY = "<b>Loses an eye.</b>";

test("a lasting injury is drafted, played and undone", async ({ referee, page }) => {
  const { sheet } = referee;
  const headline = sheet.getByRole("status", { name: "On reaching 0 HP" });
  const row = (number: number) => sheet.getByRole("group", { name: `row ${number}` });
  await referee.exampleParty();
  await referee.screen("House rules");
  await expect(headline).toContainText("Dead 29.8%");

  await referee.tap(/^On reaching 0 HP/);
  await row(2).getByLabel("To", { exact: true }).fill("6");
  await expect(sheet.getByRole("alert")).toHaveText(
    "“On reaching 0 HP” has a gap: no row holds 7.",
  );
  await expect(referee.button("Use these rules")).toBeDisabled();
  await referee.tap("Add row");
  await row(5).getByLabel("From").fill("7");
  await row(5).getByLabel("To", { exact: true }).fill("10");
  await row(5).getByLabel("Own text").fill(INJURY);
  await expect(headline).toContainText("Dead 18.8%");
  const dead = sheet.getByRole("row", { name: /^Dead/ }).getByRole("cell");
  await expect(dead).toHaveText(["29.8%", "18.8%"]);

  await test.step("the draft outlives its sheet", async () => {
    await referee.closeAll();
    await referee.screen("House rules");
    await expect(headline).toContainText("Dead 18.8%");
  });
  await referee.finish("Use these rules");
  await referee.switch("Real dice");
  await referee.hit("Aldric", 14, 8, { total: 4 });
  await expect(referee.latest).toContainText(INJURY);

  await referee.tap(/^Undo/);
  await expect(referee.card("Aldric")).toContainText("14/14");
  await referee.tap(/^Undo/);
  await referee.screen("House rules");
  await expect(headline).toContainText("Dead 29.8%");
  await referee.tap(/^On reaching 0 HP/, /^First aid and/, /^Lodgings/, /^Classes/, /^Cleric/);
  await check(page, "the editor");
});

test("every topic is edited, exported, imported and compared", async ({ referee, page }) => {
  const { sheet } = referee;
  const item = (name: string) => sheet.getByRole("group", { name, exact: true });
  await referee.screen("House rules");
  await referee.fill("Name of these rules", "Grim");
  await referee.tap(/^Further hits/, /^Waking/, /^First aid and/, /^Lodgings/, /^Classes/);
  await referee.option("The unconscious save").uncheck();
  await referee.fill("Turns unconscious", "1d");
  await expect(sheet.getByRole("alert")).toContainText("“Waking, turns” has bad dice.");
  await referee.fill("Turns unconscious", "1d4 + 1");
  await referee.option("Wakes with at least 1 HP per level").check();
  await referee.fill("HP with a kit", 3);
  await referee.option("d8").check();
  await referee.tap("Remove lodging 4");
  await item("lodging 1").getByLabel("HP for a night").fill("2");
  await referee.tap("Add class", /^New class/);
  await referee.fill("Class name", "Bard");
  await referee.tap(/^Healing presets/, "Remove preset 1", /^Start afresh/);

  const grim = await saved(referee, "Export");
  const rules = JSON.parse(grim.buffer.toString());
  expect(grim.name).toBe("Grim.json");
  expect(rules).toMatchObject({
    death: { unconscious_save: false },
    waking: { turns: "1d4 + 1" },
    first_aid: { kit_hp: 3, wakes_with_level: true },
    kit: { die: 8 },
    lodgings: [{ night: 2 }, { name: "poor" }, { name: "comfortable" }],
    presets: [{ name: "Cure Light Wounds" }, { name: "Cure Serious Wounds" }],
  });
  expect(rules.classes.at(-1)).toEqual({ name: "Bard", saves: [{ level: 1, save: 12 }] });

  const name = sheet.getByLabel("Name of these rules");
  await referee.tap("OSE as written");
  await expect(name).toHaveValue("OSE as written");
  await choose(referee, "Import", file("bad.json", JSON.stringify({ ...rules, kit: {} })));
  await expect(sheet.getByRole("alert")).toContainText('bad.json: "kit.die" is missing.');
  await expect(name).toHaveValue("OSE as written");
  await choose(referee, "Import", grim);
  await expect(name).toHaveValue("Grim");
  await referee.tap("Discard changes");
  await expect(name).toHaveValue("House rules");
  await referee.closeAll();

  await referee.screen("Compare rules");
  const camp = sheet.getByRole("row", { name: /^A night's rest in camp/ }).getByRole("cell");
  await expect(camp).toHaveText(["10", "never"]);
  await referee.tap(/^Save, HP/);
  await choose(referee, "Add from a file", grim);
  await referee.fill("HP to regain", 20);
  await expect(camp).toHaveText(["20", "10"]);
  await check(page, "the comparison");
});
