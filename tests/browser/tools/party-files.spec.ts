import { readFileSync } from "node:fs";
import { join } from "node:path";
import { check } from "../app/access.ts";
import { DESKTOP, expect, PHONE, type Referee, test } from "../app/referee.ts";
import { root } from "../support/index.ts";
import { choose, file, saved } from "./files.ts";

test.use({ serviceWorkers: "block", contextOptions: { reducedMotion: "reduce" } });

const sample = (name: string) =>
  file(name, readFileSync(join(root, "tests/fixtures/parties", name)));
const candidate = (referee: Referee, name: string) =>
  referee.sheet.getByRole("group", { name, exact: true });

test.describe("on a phone", () => {
  test.use(PHONE);

  test("what a spreadsheet leaves unclear is asked", async ({ referee, page }) => {
    await referee.exampleParty();
    await referee.screen("Import a party");
    const rows = [
      "Our heroes;;;",
      "Character Name;Class;Lvl;HP",
      "Aldric;Fighter;1;6",
      "Hob;Bard;2;7",
      "Ida;Elf;1;0/5",
      "Jon;Thief;3;14-Sep",
      "<img src=x onerror=alert(1)>;Dwarf;2;9/14",
      "Kit;;1;3",
    ];
    const latin1 = file("old.csv", Buffer.from("Name,HP\nZoë,4", "latin1"));
    await choose(referee, "Choose files", file("heroes.csv", rows.join("\r\n")), latin1);
    await expect(referee.sheet.getByRole("alert")).toContainText("old.csv is not UTF-8 text.");
    await expect(referee.sheet).toContainText("5 to settle or leave out.");
    await expect(referee.button("Add 6 characters")).toBeDisabled();
    await check(page, "the import");

    await candidate(referee, "Aldric").getByLabel("Name").pressSequentially("II ");
    const save = candidate(referee, "Hob").getByLabel("Save vs Death");
    await save.fill("1");
    await expect(candidate(referee, "Hob")).toContainText("save 1");
    await save.fill("13");
    await referee.option("Unconscious", candidate(referee, "Ida")).check();
    await candidate(referee, "Ida").getByLabel("Wakes in (Turns)").fill("4");
    await expect(candidate(referee, "Jon")).toContainText("turned into a date");
    await candidate(referee, "Jon").getByLabel("Max HP").fill("9/14");
    await referee.tap("Leave out Kit");
    await referee.finish("Add 5 characters");

    await expect(page.locator(".character")).toHaveCount(11);
    await expect(referee.card("Ida")).toContainText("4 Turns");
    await expect(referee.card("Jon")).toContainText("9/14");
    await expect(referee.card("<img src=x onerror=alert(1)>")).toContainText("9/14");
  });
});

test.describe("on a desktop", () => {
  test.use({ ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] });

  test("a party comes by drop and paste, and leaves as CSV that comes back", async ({
    referee,
    page,
  }) => {
    await referee.screen("Import a party");
    const dataTransfer = await page.evaluateHandle((text) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([text], "actor.json"));
      return dropped;
    }, sample("actor.json").buffer.toString());
    await referee.sheet.getByRole("heading").dispatchEvent("drop", { dataTransfer });
    await expect(referee.button("Add 1 character")).toBeEnabled();
    const rows = "Name\tClass\tLevel\tHP\n=1+1\tCleric\t2\t4/9\n";
    await page.evaluate((text) => navigator.clipboard.writeText(text), rows);
    await referee.sheet.getByRole("textbox").press("ControlOrMeta+v");
    await referee.finish("Add 2 characters");
    const cards = page.locator(".character");
    const party = await cards.allTextContents();

    await referee.screen("Export and print");
    const csv = await saved(referee, /^Save the party/);
    expect(csv.buffer.toString()).not.toMatch(/(^|,)"?=1/m);
    await referee.closeAll();
    for (const left of [1, 0]) {
      await page.keyboard.press("u");
      await expect(cards).toHaveCount(left);
    }
    await referee.screen("Import a party");
    await choose(referee, "Choose files", csv);
    await referee.finish("Add 2 characters");
    await expect(cards).toHaveText(party);
  });

  test("the chronicle keeps secrets unless asked, and the rules fit a page", async ({
    referee,
    page,
  }) => {
    await referee.exampleParty();
    await referee.switch("Real dice");
    await referee.hit("Aldric", 14, 15, { total: 9 });
    await referee.screen("Export and print");
    await check(page, "the exports");
    const chronicle = async () => (await saved(referee, /^Save the chronicle/)).buffer.toString();
    const open = await chronicle();
    expect(open).toMatch(/## Day 1[\s\S]*Aldric falls/);
    expect(open).not.toContain("9 Turns");
    await referee.option("Secrets in the chronicle").check();
    expect(await chronicle()).toContain("Unconscious for 9 Turns");

    await expect(referee.button(/^Print/)).toBeEnabled();
    await page.emulateMedia({ media: "print" });
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("House rules");
    await expect(page.getByRole("row", { name: /^lavish/ })).toContainText("1d3+4");
    for (const format of ["A4", "Letter"]) {
      const pdf = (await page.pdf({ format })).toString("latin1");
      expect(pdf.match(/\/Type \/Page\b/g), format).toHaveLength(1);
    }
    await page.emulateMedia({ media: "screen" });
    await referee.closeAll();
    await expect(page.locator(".bedroll-paper")).toHaveCount(0);
  });
});
