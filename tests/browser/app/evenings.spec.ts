// The three scenarios, played by hand with real dice, against the replies that they must get.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../support/index.ts";
import { expect, PHONE, type Referee, test } from "./referee.ts";

test.use({ ...PHONE, serviceWorkers: "block" });

const list = (names: string | string[] = []) => [names].flat();
const capital = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

const LACKS = { temperature: "Is the temperature comfortable?", safety: "Is the place safe?" };

/** Leave exactly these boxes of a group ticked, in this order. */
async function tickOnly(referee: Referee, group, names: string[]) {
  const ticked = group.getByRole("checkbox", { checked: true });
  while (await ticked.count()) await ticked.first().click();
  for (const name of names) await referee.option(name, group).check();
}

async function answer(referee: Referee, within, { lacks = [], watch, needs_hours }) {
  for (const lack of lacks) await referee.option(LACKS[lack], within).uncheck();
  if (watch) await referee.option("Do they stand watch?", within).check();
  if (needs_hours) {
    await within.getByLabel("Hours of sleep needed", { exact: true }).fill(String(needs_hours));
  }
}

const hands = {
  add: (referee: Referee, action) => referee.add(action),
  undo: (referee: Referee) => referee.tap("Undo"),

  async damage(referee: Referee, { who, half, amount, times, save_modifier }) {
    const [first, ...others] = list(who);
    await referee.pick(first);
    if (others.length) await referee.tap("Targets");
    for (const name of others) await referee.option(name).check();
    for (const name of list(half)) await referee.option(`½ damage for ${name}`).check();
    if (times || save_modifier) await referee.tap("Fire, source");
    if (times) await referee.fill("Times", times);
    if (save_modifier) await referee.fill("Save modifier", save_modifier);
    await referee.type(amount);
    await referee.tap(`Hit for ${amount}`);
  },

  async heal(referee: Referee, { who, amount }) {
    await referee.pick(capital(who));
    await referee.type(amount);
    await referee.tap(`Heal ${amount}`);
  },

  async kill(referee: Referee, { who, source }) {
    await referee.pick(who);
    await referee.tap("Dead outright");
    await referee.fill("Cause", source);
    await referee.tap("Dead, with no roll");
  },

  async wait(referee: Referee, { do: _, ...span }) {
    await referee.tap(/Let time pass/);
    for (const [unit, count] of Object.entries(span)) await referee.fill(capital(unit), count);
    await referee.tap("Wait");
  },

  async first_aid(referee: Referee, { who, by, kit, force }) {
    const group = (name: string) => referee.sheet.getByRole("group", { name });
    await referee.tap("First aid", /^Medics/);
    if (force) await referee.option("Overrule").check();
    await tickOnly(referee, referee.sheet.getByRole("list", { name: "Patients" }), list(who));
    await tickOnly(referee, group("Who gives it"), list(by));
    if (await group("Kit").count()) await referee.option(kit ?? "No kit", group("Kit")).check();
    await referee.tap(/^Give first aid/);
  },

  async rest(referee: Referee, action) {
    const { lodging, kind, days = 1, slept, each = {} } = action;
    await referee.tap("Rest");
    if (await referee.button("Start afresh").count()) await referee.tap("Start afresh");
    await referee.option(capital(lodging)).check();
    await referee.option(kind === "bed" ? "A day in bed" : "A night’s rest").check();
    if (days !== 1) await referee.option(days > 1 ? "Several days" : "Until healed").check();
    if (days > 1) await referee.fill("Days", days);
    if (action.lacks) {
      await referee.tap(/^Conditions/);
      await answer(referee, referee.sheet, action);
    }
    if (slept) {
      await referee.tap(/^Night encounter/);
      await referee.fill("Hours already slept", slept);
    }
    for (const [name, own] of Object.entries(each)) {
      await referee.tap(new RegExp(`^${name}`));
      await answer(referee, referee.sheet.locator(".sleepers"), own);
    }
    await referee.tap(/^Rest /);
  },
};

async function expectTable(referee: Referee, { seconds, party }) {
  const hoursAndMinutes = new Date(seconds * 1000).toISOString().slice(11, 16);
  const time = `Day ${Math.floor(seconds / 86_400) + 1}, ${hoursAndMinutes}`;
  await expect(referee.button(/Let time pass/)).toContainText(time);
  for (const { name, hp, max_hp, status, wakes_at, kit, unrested } of party) {
    const card = referee.card(name);
    const marks = [kit ? `Kit d${kit}` : "", unrested ? `Unrested ${unrested}` : ""];
    await expect(card).toContainText(`${name} ${hp}/${max_hp} HP`);
    await expect(card).toHaveAttribute("data-status", status);
    await expect(card.locator(".character-marks")).toHaveText(marks.join(" "));
    if (wakes_at) await expect(card).toContainText(`wakes in ${(wakes_at - seconds) / 600} Turn`);
  }
}

for (const evening of ["a-fight", "first-aid", "the-road-home"]) {
  test(`${evening} is played through the page`, async ({ referee }) => {
    const text = readFileSync(join(root, `tests/fixtures/scenarios/${evening}.jsonl`), "utf8");
    const lines = text
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    await referee.switch("Real dice");
    // The page does not offer what would be refused; the other tests cover what it shows instead.
    for (const { action, reply } of lines.filter(({ reply }) => reply.ok)) {
      await test.step(JSON.stringify(action), async () => {
        await hands[action.do](referee, action);
        await referee.roll(...(action.dice ?? []));
        await expect(referee.sheet).toHaveCount(0);
        await expectTable(referee, reply);
      });
    }
  });
}
