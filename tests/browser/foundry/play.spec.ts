// Cards, time, kits, macros and the API, as a GM and two players use them.
import { readFileSync } from "node:fs";
import {
  act,
  api,
  cards,
  DEAD,
  DIES,
  dialog,
  expect,
  FALL_ROLLS,
  FALLS,
  NO_WORSE,
  notices,
  poll,
  settled,
  sharedWorld,
  test,
  UNCONSCIOUS,
  up,
} from "./fixtures.ts";

const TURN = 600;
const table = sharedWorld();

/** Out for 7 Turns. Gives the actor and the GM's card. */
async function fallen(name: string, more = {}) {
  const { night, gm } = table;
  const actor = night.actor(name, { owner: "Ann", ...more });
  night.dice(...FALLS);
  await act(gm, "applyFromChat", [actor], 9, 1);
  await settled(gm);
  return {
    actor,
    card: cards(gm)
      .filter({ hasText: `${name} falls` })
      .last(),
  };
}

async function advance(seconds: number) {
  await act(table.gm, "advanceTime", seconds);
  await settled(table.gm);
}

async function becomes(actor: string, state: object) {
  await poll(() => table.night.state(actor)).toEqual(state);
  await settled(table.gm);
}

const press = (within, name: string | RegExp) => within.getByRole("button", { name }).click();

test("a card's undo puts back HP, status and the tracker's mark, and redo rolls nothing", async () => {
  const { night, gm, ann } = table;
  const actor = night.actor("Undine");
  const combatant = night.combatant(night.token(actor));
  night.dice(...DIES);
  await act(gm, "applyFromChat", [actor], 9, 1);
  await becomes(actor, DEAD);
  expect(night.source(combatant).defeated).toBe(true);
  await expect(cards(ann).last()).toContainText("Dead");
  await expect(cards(ann).last().getByRole("button")).toHaveCount(0);

  await press(cards(gm).last(), "Undo");
  await becomes(actor, up(5));
  expect(night.source(combatant).defeated).toBe(false);
  await expect(ann.locator(".bedroll-undone")).toContainText("Undine falls");

  night.dice();
  await api(gm, "call", { do: "redo" });
  expect([night.state(actor), night.source(combatant).defeated, night.rolled]).toEqual([
    DEAD,
    true,
    [],
  ]);
  await expect(cards(ann).last()).toContainText("Redone");
});

test("dead outright, after which the card offers no more", async () => {
  const { actor, card } = await fallen("Lava");
  await press(card, "Dead outright");
  await becomes(actor, DEAD);
  await expect(card.getByRole("button", { name: "First aid" })).toHaveCount(0);
});

test("first aid warns, moves world time once, and its undo moves it back", async () => {
  const { night, gm } = table;
  const { actor, card } = await fallen("Patient");
  const began = night.world.time;
  await press(card, "First aid");
  await expect(dialog(gm, "First aid")).toContainText(
    "Left alone, Patient would wake later with 3 HP.",
  );
  await press(dialog(gm, "First aid"), "Treat");
  await becomes(actor, up(1));
  const { seconds } = await settled(gm);
  expect(night.world.time).toBe(began + TURN);

  await api(gm, "call", { do: "undo" });
  expect([night.state(actor), night.world.time]).toEqual([UNCONSCIOUS, began]);
  expect((await settled(gm)).seconds).toBe(seconds - TURN);
});

test("a kit is found, steps down, leaves its stack, and comes back on undo", async () => {
  const { night, gm } = table;
  const medic = night.actor("Mira", { hp: 10 });
  const kit = night.item(medic, "HEALER’S KIT (2 lb)", 2);
  const stack = () => [
    night.source(kit).flags?.bedroll.die,
    night.source(kit).system.quantity.value,
  ];
  const { actor, card } = await fallen("Bandaged");
  await press(card, "First aid");
  await expect(dialog(gm, "First aid").getByLabel("With")).toContainText("Mira's kit (d6)");
  night.dice(2);
  await press(dialog(gm, "First aid"), "Treat");
  await becomes(actor, up(2));
  await settled(gm);
  expect([stack(), night.rolled]).toEqual([[4, 2], ["1d6"]]);

  night.dice(1);
  const reply = await api(gm, "call", { do: "first_aid", who: actor, kit: medic, force: true });
  expect(reply.lines.join()).toContain("used up");
  expect(stack()).toEqual([0, 1]);
  const dieOfMira = async () => (await settled(gm)).party.find(({ name }) => name === "Mira").kit;
  expect(await dieOfMira()).toBe(6);

  await api(gm, "call", { do: "undo" });
  await api(gm, "call", { do: "undo" });
  expect([stack(), await dieOfMira()]).toEqual([[4, 2], 4]);
  await act(gm, "delete", kit);
  expect(await dieOfMira()).toBe(0);
});

test("world time wakes at the very second or in a lump, and a rewind counts for nothing", async () => {
  const { night } = table;
  const { actor } = await fallen("Sleeper");
  await advance(5 * TURN);
  await advance(-5 * TURN);
  await advance(7 * TURN - 1);
  expect(night.state(actor)).toEqual(UNCONSCIOUS);
  await advance(1);
  expect(night.state(actor)).toEqual(up(3));

  await advance(-400 * 86_400);
  expect(night.state(actor)).toEqual(up(3));
  const late = await fallen("After the rewind");
  await advance(50 * TURN);
  expect(night.state(late.actor)).toEqual(up(3));
});

test("rounds that tick by fill no log, and leave a card's undo working", async () => {
  const { actor, card } = await fallen("Ticking");
  const { length } = await settled(table.gm);
  for (let round = 0; round < 3; round++) await advance(10);
  expect((await settled(table.gm)).length).toBe(length);
  await press(card, "Undo");
  await becomes(actor, up(5));
});

test("an unset save comes from the class table, or is asked for while others play on", async () => {
  const { night, gm } = table;
  const dwarf = night.actor("Dain", { save: 0, class: "dwarf", level: 4 });
  const stranger = night.actor("Conn", { save: 0, class: "Barbarian" });
  night.dice(5, 6, 3, 4);
  await act(gm, "applyFromChat", [stranger, dwarf], 9, 1);
  await becomes(dwarf, UNCONSCIOUS);
  await expect(cards(gm).filter({ hasText: "Dain falls" })).toContainText("6 against 6, passed");

  night.dice(5, 9);
  await dialog(gm, "Save vs Death").getByRole("spinbutton").fill("10");
  await press(dialog(gm, "Save vs Death"), "Write it");
  await becomes(stranger, DEAD);
  expect(night.source(stranger).system.saves.death.value).toBe(10);
});

test("with ask first, the GM may roll, rule death, call it no hit, or put it off", async () => {
  const { night, gm, ann } = table;
  await act(gm, "set", "bedroll", "askFirst", true);
  const actor = night.actor("Asked", { owner: "Ann" });
  const asking = dialog(gm, "Death table");
  night.dice(...FALLS);
  await act(ann, "typeInBar", actor, "-1");
  await act(ann, "typeInBar", actor, "-9");
  await press(asking, "Not a hit");
  await becomes(actor, up(4));

  await act(ann, "typeInBar", actor, "-9");
  await press(asking, "Close");
  await expect(notices(gm)).toContainText("Asked is waiting");
  expect(night.rolled).toEqual([]);
  await settled(gm);
  await press(asking, "Roll");
  await becomes(actor, UNCONSCIOUS);

  await act(ann, "typeInBar", actor, "-1");
  await press(asking, "Dead outright");
  await becomes(actor, DEAD);
  expect(night.rolled).toEqual(FALL_ROLLS);
  await act(gm, "set", "bedroll", "askFirst", false);
});

test("the compendium's macros act on the selected tokens", async () => {
  const { night, gm } = table;
  const names = [
    "Death Roll",
    "First Aid",
    "Further Hit",
    "Magical Healing",
    "Next Turn",
    "Party Panel",
    "Rest",
  ];
  expect(night.macros.map(({ name }) => name).sort()).toEqual(names);
  await act(gm, "runMacro", "Death Roll");
  await expect(notices(gm)).toContainText("Select one or more tokens first.");

  const actor = night.actor("Macro", { level: 1 });
  await act(gm, "select", [night.token(actor), night.token(actor)]);
  await act(gm, "runMacro", "Further Hit");
  await expect(notices(gm).last()).toContainText("A further hit is for the unconscious");
  night.dice(...FALLS, ...NO_WORSE, 2, 3);
  await act(gm, "runMacro", "Death Roll");
  await act(gm, "runMacro", "Further Hit");
  expect(night.state(actor)).toEqual(UNCONSCIOUS);

  const began = night.world.time;
  await act(gm, "runMacro", "Next Turn");
  await act(gm, "runMacro", "First Aid");
  expect([night.state(actor), night.world.time]).toEqual([up(1), began + 2 * TURN]);

  await Promise.all([
    act(gm, "runMacro", "Magical Healing"),
    press(dialog(gm, "Magical healing"), "Heal"),
  ]);
  expect(night.state(actor)).toEqual(up(4));

  const resting = act(gm, "runMacro", "Rest");
  await dialog(gm, "Rest").getByLabel("Lodging").selectOption("comfortable");
  await Promise.all([resting, press(dialog(gm, "Rest"), /^Rest$/)]);
  expect([night.state(actor), night.world.time]).toEqual([up(8), began + 2 * TURN + 8 * 3600]);
  expect(night.rolled).toEqual([...FALL_ROLLS, "1d20", "1d6", "1d3"]);
});

test("a player's macro goes through the GM, and its reply holds no secret", async () => {
  const { night, gm, ann } = table;
  const actor = night.actor("Annika", { owner: "Ann" });
  night.dice(...FALLS);
  const reply = await api(ann, "call", { do: "damage", who: night.token(actor), amount: 7 });
  expect(reply.lines).toEqual([expect.stringContaining("Annika falls")]);
  expect(JSON.stringify([reply, await settled(ann)])).not.toMatch(/3, 4|7 Turns|"wakes_at":\d/);
  expect(night.world.rolls.map(({ user }) => user)).toEqual(["Gamemaster", "Gamemaster"]);

  const refused = async (message) => (await api(ann, "call", message)).error;
  expect(await refused({ do: "damage", who: actor, amount: 1, dice: [20] })).toContain(
    "Only the referee",
  );
  expect(await refused({ do: "heal", who: "Mira", amount: 1 })).toBeDefined();
  expect(await refused({ do: "undo" })).toContain("Players may");
  for (const message of [{ ask: "log" }, { host: "open" }, { ask: "roll", host: "open" }]) {
    expect(await refused(message)).toBe("Only the GM can do that.");
  }
  expect((await settled(gm)).party.at(-1).status).toBe("down");
});

test("a player's first aid moves the clock only if the GM agrees", async () => {
  const { night, gm, ben } = table;
  night.actor("Benno", { owner: "Ben" });
  const { actor } = await fallen("Helped", { level: 1 });
  const card = cards(ben).filter({ hasText: "Helped falls" });
  const began = night.world.time;
  await press(card, "First aid");
  await expect(dialog(gm, "A player asks")).toContainText("Ben asks for: First aid for Helped.");
  await press(dialog(gm, "A player asks"), "Decline");
  await expect(notices(ben)).toContainText("The GM declined.");
  expect(night.world.time).toBe(began);

  await press(card, "First aid");
  await press(dialog(gm, "A player asks"), "Allow");
  await becomes(actor, up(1));
  await expect(cards(ben).last()).toContainText("With Benno's first aid");
});

test("hooks tell other modules, and let them cancel", async () => {
  const { night, gm } = table;
  await gm.evaluate(() => {
    globalThis.heard = [];
    for (const event of ["fell", "died", "woke"]) {
      Hooks.on(`bedroll.${event}`, (actor) => actor.name === "Hooked" && heard.push(event));
    }
    Hooks.on("bedroll.step", ({ title }) => title === "Death of Hooked" && heard.push(title));
    Hooks.on("bedroll.preAction", (action) => action.source !== "forbidden");
  });
  const { actor } = await fallen("Hooked");
  await api(gm, "call", { do: "heal", who: actor, amount: 1 });
  expect((await api(gm, "call", { do: "kill", who: actor, source: "forbidden" })).ok).toBe(false);
  expect(night.state(actor)).toEqual(up(1));
  await api(gm, "call", { do: "kill", who: actor });
  expect(await gm.evaluate(() => heard)).toEqual(["fell", "woke", "Death of Hooked", "died"]);
});

test("names stay text in cards, dialogs and notices", async () => {
  const { gm } = table;
  const name = '<img src=x onerror="throw 1">__proto__';
  const { actor, card } = await fallen(name);
  await api(gm, "call", { do: "revive", who: actor });
  await expect(notices(gm)).toContainText(`${name} is not dead`);
  await press(card, "First aid");
  await expect(dialog(gm, "First aid")).toContainText(name);
  await expect(gm.locator("img")).toHaveCount(0);
  await press(dialog(gm, "First aid"), "Close");
});

test("a sleep spell's marker is left alone, and the fallen join a fight defeated", async () => {
  const { night, gm } = table;
  const asleep = night.actor("Charmed");
  night.world.create("ActiveEffect", { statuses: ["unconscious"] }, asleep);
  await api(gm, "call", { do: "damage", who: asleep, amount: 1 });
  expect(night.state(asleep)).toEqual({ hp: 4, statuses: ["unconscious"] });
  const combatant = night.combatant(night.token((await fallen("Latecomer")).actor));
  await expect.poll(() => night.source(combatant).defeated).toBe(true);
});

test("odds, house rules and a long rest are there for macros", async () => {
  const { night, gm } = table;
  const actor = night.actor("Odds", { hp: 1, max: 40 });
  expect((await api(gm, "call", { ask: "death", who: actor })).chance).toBe("119/400");

  night.dice();
  await api(gm, "call", { do: "rest", who: actor, lodging: "poor", days: "until_healed" });
  expect([night.state(actor), night.rolled]).toEqual([up(40), []]);

  expect((await api(gm, "call", { do: "rules", use: "ose" })).error).toBeUndefined();
  await act(gm, "applyFromChat", [actor], 40, 1);
  await becomes(actor, DEAD);
  expect(night.rolled).toEqual([]);
  await api(gm, "call", { do: "rules", use: "house" });
});

test("the manual's macro runs", async () => {
  const { night, gm } = table;
  const manual = readFileSync(new URL("../../../docs/foundry.md", import.meta.url), "utf8");
  const actor = night.actor("Reader");
  await act(gm, "select", [night.token(actor)]);
  night.dice(3);
  await gm.evaluate(`(async () => { ${manual.match(/```js\n(.+?)```/s)[1]} })()`);
  expect(night.state(actor)).toEqual(up(2));
  await expect(notices(gm)).toHaveText("The trap springs.");
});
