// What the screens show and do, beyond the scenarios.
import { ready } from "../support/index.ts";
import { expect, PHONE, test } from "./referee.ts";

test.use({ ...PHONE, serviceWorkers: "block" });

test.beforeEach(async ({ referee }) => {
  await referee.exampleParty();
  await referee.switch("Real dice");
});

test("eight characters and a death roll fit a small phone", async ({ referee, page }) => {
  await referee.add({ name: "Gwendolyn the Twice-Drowned", class: "Elf", max_hp: 105, kit: 12 });
  await referee.add({ name: "Hob", level: 0, max_hp: 3 });
  await referee.tap("Rest", /^Conditions/);
  await referee.fill("Did anything spoil it?", "wolves");
  await referee.finish(/^Rest /);
  await referee.hit("Dagna", 4);
  await referee.hit("Gwendolyn the Twice-Drowned", 105, 7, 12, { total: 11 });

  await expect(page.locator(".character")).toHaveCount(8);
  for (const part of await page.locator(".character, .character .tag, .character-hp").all()) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  await expect(referee.card("Dagna")).toContainText("16/20 HP");
  await expect(referee.card("Dagna")).toContainText("Aid: 6 Turns");
  await expect(referee.card("Gwendolyn the Twice-Drowned")).toContainText(
    "0/105 HP Down, wakes in 11 Turns Aid Kit d12 Unrested 1",
  );

  const fate = referee.latest.locator(".fate");
  await expect(fate.locator(".die")).toHaveText("d20: 7");
  await expect(fate.locator("[aria-current=true]")).toHaveText("2–10 Save or die");
  await expect(fate).toContainText("Save 12 against 12: passed");
  await expect(fate.locator("strong")).toHaveText("Unconscious");
  await expect(referee.announced).toContainText("Death table 7: Save vs Death 12 against 12");
});

test("hidden secrets are nowhere on the page until the waking", async ({ referee, page }) => {
  const body = page.locator("body");
  await referee.hit("Aldric", 14, 15, { total: 11 });
  await expect(body).toContainText("11 Turns");
  await referee.switch("Hide secrets");
  await referee.tap("Log");
  await expect(referee.sheet).toContainText("Death table 15: Unconscious.");
  await expect(body).not.toContainText(/11 Turns|11 in all/);
  await referee.finish("Close");

  await referee.tap(/Let time pass/);
  await referee.finish("1 day");
  await expect(referee.latest.locator(".waking")).toHaveText("Aldric wakes");
  await expect(referee.announced).toContainText("Aldric wakes (Day 1, 01:50) with 3/14 HP");
});

test("a wrong die is asked for again, and a cancelled roll changes nothing", async ({
  referee,
  page,
}) => {
  await referee.tap(/^Corvin/, "9", "Hit for 9");
  await referee.fill("Face", 21);
  await referee.tap("Enter");
  await expect(referee.sheet.getByRole("alert")).toContainText("A d20 has no 21");
  await referee.roll(7);
  await expect(referee.sheet).toContainText("Corvin's Save vs Death");
  await referee.tap("Last die again");
  await expect(referee.sheet).toContainText("Corvin's death table");
  await referee.tap("Close");
  await expect(referee.sheet.getByLabel("Amount")).toHaveValue("9");
  await expect(referee.card("Corvin")).toContainText("3/3");

  await referee.tap("Hit for 9");
  await referee.roll(20);
  await expect(referee.sheet).toContainText("Roll a d6");
  await referee.finish("Roll for me");
  await expect(referee.latest).toContainText("Death table 20: Awake at once");

  await test.step("a large roll is typed as its total", async () => {
    await referee.pick("Dagna");
    await referee.type("5d6");
    await referee.tap("Hit for 5d6");
    await expect(referee.sheet).toContainText("Roll 5d6");
    await referee.type(17);
    await referee.finish("Enter");
    await expect(referee.card("Dagna")).toContainText("3/20");
  });

  await test.step("bad dice are named", async () => {
    await referee.pick("Dagna");
    await referee.type("2-7");
    await page.keyboard.press("Enter");
    await expect(referee.sheet.getByRole("alert")).toContainText("2-7");
  });
});

test("a double tap hits once, and presses nothing beneath", async ({ referee, page }) => {
  await referee.tap(/^Dagna/, "3");
  const box = await referee.button("Hit for 3").boundingBox();
  await page.mouse.click(box.x + box.width - 20, box.y + box.height / 2);
  await expect(referee.sheet).toHaveCount(0);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await referee.tap(/^Dagna/, "1");
  await referee.button("Hit for 1").evaluate((button: HTMLElement) => {
    button.click();
    button.click();
  });
  await expect(referee.sheet).toHaveCount(0);
  await referee.hit("Aldric", 1);
  await expect(referee.card("Dagna")).toContainText("16/20");
  await expect(referee.button(/Let time pass/)).toContainText("00:00");
});

test("a double tap answers one die, and does not press what its sheet brings", async ({
  referee,
}) => {
  const twice = (name: string) => referee.button(name).dblclick({ delay: 150 });
  await referee.switch("Real dice");
  await referee.tap(/^Corvin/, "9");
  await twice("Hit for 9");
  await expect(referee.sheet).toContainText("Corvin's death table");
  await twice("4");
  await expect(referee.sheet).toContainText("Corvin's Save vs Death");
});

test("undo and time end a fire or a broken night, and one can leave a fire", async ({
  referee,
  page,
}) => {
  const notices = page.locator(".foot .notice");
  async function ignite() {
    await referee.tap(/^Dagna/, "Targets");
    await referee.option("Aldric").check();
    await referee.tap("Fire, source");
    await referee.option("Goes on burning").check();
    await referee.tap("1");
    await referee.finish("Hit for 1");
    await expect(notices).toContainText("Aldric, Dagna");
  }
  await ignite();
  await referee.tap("Undo");
  await expect(notices).toHaveCount(0);
  await ignite();
  await referee.tap("Put the fire out");
  await referee.option("Aldric").check();
  await referee.finish("Put it out for Aldric");
  await expect(notices).toContainText("1 a round: Dagna");
  await referee.tap("Next Turn");
  await expect(notices).toHaveCount(0);

  for (const hours of [10, 4]) {
    await referee.tap("Rest");
    await referee.option("A day in bed").check();
    await referee.tap(/^Night encounter/);
    await referee.fill("Hours until it comes", hours);
    await referee.finish("Break the night");
  }
  await referee.tap("Undo");
  await expect(referee.latest).toContainText("Undone");
  await referee.tap("Sleep on");
  await expect(referee.button("Rest 14 hours")).toBeVisible();
  await referee.tap("Close", "Undo");
  await expect(notices).toHaveCount(0);
});

test("a fire and a broken night outlast a reload", async ({ referee, page }) => {
  await referee.hit("Aldric", 2);
  await referee.tap("Rest", /^Night encounter/);
  await referee.finish("Break the night");
  await referee.tap(/^Dagna/, "Targets");
  await referee.option("½ damage for Corvin").check();
  await referee.tap("Fire, source");
  await referee.option("Goes on burning").check();
  await referee.tap("4");
  await referee.finish("Hit for 4");

  await page.reload();
  await ready(page);
  await expect(referee.latest).toContainText("wears Corvin down to 1/3");
  await referee.button("Next round").evaluate((button: HTMLElement) => {
    button.click();
    button.click(); // one too many, before the die is asked for
  });
  await referee.roll(1);
  await expect(referee.card("Corvin")).toContainText("Dead");
  await referee.tap("Next round");
  await expect(referee.card("Dagna")).toContainText("8/20");
  await expect(referee.latest).not.toContainText("Corvin");
  await referee.tap("Put the fire out", "Sleep on");

  await expect(referee.button(/^Aldric/)).toContainText("+1 HP");
  await expect(referee.button(/^Dagna/)).toContainText("spoiled: damage during the rest");
  await referee.finish("Rest 4 hours");
  await expect(referee.card("Aldric")).toContainText("13/14");
  await expect(referee.card("Dagna")).toContainText("Unrested 1");
  await expect(page.locator(".foot .notice")).toHaveCount(0);
});

test("first aid warns of a poor waking, and says who cannot have it", async ({ referee }) => {
  await referee.hit("Esme", 2);
  await referee.tap(/Let time pass/);
  await referee.finish("1 hour");
  await expect(referee.card("Esme")).toContainText("Aid: now");
  await referee.tap("Next Turn");
  await expect(referee.card("Esme")).toContainText("too late for aid");
  await referee.hit("Dagna", 20, 15, { total: 7 });
  await referee.tap("First aid", /^Medics/);
  await expect(referee.sheet).toContainText("Left alone, Dagna would wake later with 4 HP");
  await expect(referee.sheet).toContainText("Esme, 4/6 HP: too late for aid");
  const medics = referee.sheet.getByRole("group", { name: "Who gives it" });
  await expect(medics).toContainText("Aldric");
  await expect(medics).not.toContainText("Dagna");
});

test("characters are edited, sent away, buried, revived and removed", async ({ referee, page }) => {
  await referee.tap(/^Aldric/, "Edit");
  const save = referee.sheet.getByLabel("Save vs Death", { exact: true });
  await expect(save).toHaveAttribute("placeholder", "12");
  await referee.fill("Level", 4);
  await expect(save).toHaveAttribute("placeholder", "10");
  await referee.fill("Name", "Brynn");
  await referee.tap("Save");
  await expect(referee.sheet.getByRole("alert")).toContainText("Names must differ");
  await referee.fill("Name", "<b>Al</b>");
  await referee.option("Away").check();
  await referee.finish("Save");
  await expect(page.locator(".character").last()).toContainText("<b>Al</b> 14/14 HP Away");

  await referee.tap(/^Fenn/, "Dead outright");
  await referee.fill("Cause", "lava");
  await referee.finish("Dead, with no roll");
  await referee.tap("Rest");
  await expect(referee.button(/^<b>Al/)).toContainText("Not resting");
  await referee.option("Several days").check();
  await referee.fill("Days", 4);
  await referee.finish("Rest 4 days");
  await expect(referee.card("Fenn")).toHaveCount(0);
  await referee.screen("Graveyard");
  await referee.tap("Fenn Halfling 2 lava Dead for 3 days");
  await referee.fill("HP on revival", 5);
  await referee.finish("Revive");
  await expect(referee.card("Fenn")).toContainText("5/8");

  await referee.tap(/^Fenn/, "Edit");
  await referee.fill("Current HP", "");
  await referee.finish("Save");
  await expect(referee.card("Fenn")).toContainText("8/8");

  await referee.tap(/^Fenn/, "Edit");
  await referee.finish("Remove");
  await expect(referee.card("Fenn")).toHaveCount(0);
});

test("the log undoes any step that allows it, and goes back to the first", async ({ referee }) => {
  await referee.hit("Aldric", 3);
  await referee.hit("Brynn", 4);
  await referee.tap("Log");
  await expect(referee.button("Undo: Corvin joins")).toBeVisible();
  await expect(referee.button("Undo: Aldric joins")).toHaveCount(0);
  await referee.tap("Undo: Hit on Aldric");
  await expect(referee.card("Aldric")).toContainText("14/14");
  await expect(referee.card("Brynn")).toContainText("5/9");
  await referee.tap("Redo: Hit on Aldric");
  await expect(referee.card("Aldric")).toContainText("11/14");
  await referee.finish("Close");

  await referee.switch("Real dice", false);
  await referee.button("Next Turn").evaluate((button: HTMLElement) => {
    for (let turn = 0; turn < 12; turn++) button.click();
  });
  await referee.pick("Dagna");
  await referee.type("41d2");
  await referee.finish("Heal 41d2");
  await referee.tap("Log", "Every die", "Earlier steps");
  await expect(referee.sheet).toContainText(/Dagna's healing, d2: ([12], ){40}[12]/);
  await expect(referee.sheet.getByRole("article")).toHaveCount(23);
  await expect(referee.sheet.getByRole("article").last()).toContainText("Aldric joins");
});

test("campaigns are made, backed up, restored and deleted", async ({ referee, page }, info) => {
  const file = info.outputPath("backup.json");
  const restore = referee.sheet.getByLabel("Restore a backup");
  await referee.hit("Aldric", 3);
  await referee.screen("Campaigns");
  const download = page.waitForEvent("download");
  await referee.tap("Back up: My campaign");
  await (await download).saveAs(file);
  await referee.tap("New campaign");
  await referee.fill("Name", "The Barrow");
  await referee.finish("Begin");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("The Barrow");
  await expect(page.locator(".character")).toHaveCount(0);

  await referee.screen("Campaigns");
  await restore.setInputFiles({ name: "x.json", mimeType: "text/plain", buffer: Buffer.from("[") });
  await expect(referee.sheet.getByRole("alert")).toBeVisible();
  await restore.setInputFiles(file);
  await referee.finish("Keep both");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("My campaign (copy)");
  await expect(referee.card("Aldric")).toContainText("11/14");

  await referee.screen("Campaigns");
  await referee.tap("Delete: The Barrow", "Delete for good", "Rename: My campaign");
  await referee.fill("Name", "The Keep");
  await referee.tap("Rename");
  await expect(referee.sheet.getByRole("heading", { level: 3 })).toHaveCount(2);
  await referee.finish("Open: The Keep");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("The Keep");
});
