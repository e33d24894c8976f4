// Every way that damage and healing arrive, on v13 and in a world where every switch is the other way.
import {
  act,
  api,
  cards,
  DEAD,
  DIES,
  expect,
  FALL_ROLLS,
  FALLS,
  NO_WORSE,
  notices,
  settled,
  sharedWorld,
  test,
  UNCONSCIOUS,
  up,
} from "./fixtures.ts";
import { CONTRARY, DEFAULTS } from "./stand-in/switches.mjs";

const HP = "system.hp.value";
const worlds = { v13: DEFAULTS, "v14, every switch turned": { ...CONTRARY, typedDice: false } };

for (const [title, switches] of Object.entries(worlds)) {
  test.describe(title, () => {
    const table = sharedWorld(switches);

    /** Load the dice, do something, and wait until it is played. */
    async function play(faces: number[], page, ...deed: [string, ...unknown[]]) {
      table.night.dice(...faces);
      await act(page, ...deed);
      await settled(table.gm);
      return table.night.rolled;
    }

    async function fallen(name: string) {
      const actor = table.night.actor(name, { owner: "Ann" });
      await play(FALLS, table.gm, "applyFromChat", [actor], 9, 1);
      return actor;
    }

    test("chat damage to 0 rolls once, and so does chat damage at 0", async () => {
      const { night, gm } = table;
      const actor = night.actor("Aldric");
      expect(await play(FALLS, gm, "applyFromChat", [actor], 5, 1)).toEqual(FALL_ROLLS);
      expect(night.state(actor)).toEqual(UNCONSCIOUS);
      expect(await play([5, 11], gm, "applyFromChat", [actor], 2, 1)).toEqual(["1d20", "1d20"]);
      expect(night.state(actor)).toEqual(DEAD);
      await expect(cards(gm).last()).toContainText("Save vs Death 11 against 12, failed");
      expect(await play([], gm, "applyFromChat", [actor], 2, 1)).toEqual([]);
    });

    for (const user of ["gm", "ann"] as const) {
      test(`the token bar rolls once to 0 and once at 0, for ${user}`, async () => {
        const actor = table.night.actor(`Bar ${user}`, { hp: 2, owner: "Ann" });
        expect(await play(FALLS, table[user], "typeInBar", actor, "-3")).toEqual(FALL_ROLLS);
        expect(await play(NO_WORSE, table[user], "typeInBar", actor, "-3")).toEqual(["1d20"]);
        expect(await play([], table[user], "typeInBar", actor, "0")).toEqual([]);
        expect(table.night.state(actor)).toEqual(UNCONSCIOUS);
      });
    }

    for (const hp of [0, -2]) {
      test(`a sheet set to ${hp} rolls once, and other edits at 0 never`, async () => {
        const { night, ann, gm } = table;
        const actor = night.actor(`Sheet ${hp}`, { owner: "Ann" });
        expect(await play(FALLS, ann, "editSheet", actor, { [HP]: hp })).toEqual(FALL_ROLLS);
        expect(await play([], ann, "editSheet", actor, { "system.details.level": 4 })).toEqual([]);
        expect(night.state(actor)).toEqual(UNCONSCIOUS);
        expect((await settled(gm)).party.at(-1)).toMatchObject({ level: 4, status: "down" });
      });
    }

    test("a sheet that submits one edit twice is one hit", async () => {
      const { night, ann, gm } = table;
      const actor = night.actor("Twice", { owner: "Ann" });
      night.dice(...FALLS);
      await act(ann, "catchUp");
      const submit = (uuid) =>
        Promise.all([1, 2].map(() => person.editSheet(uuid, { "system.hp.value": 0 })));
      await ann.evaluate(submit, actor);
      await settled(gm);
      expect(night.rolled).toEqual(FALL_ROLLS);
    });

    test("a macro's update rolls once, even when it skips the hooks", async () => {
      const { night, gm } = table;
      const actor = night.actor("Unhooked");
      await settled(gm);
      expect(await play(FALLS, gm, "update", actor, { [HP]: 0 }, { noHook: true })).toEqual(
        FALL_ROLLS,
      );
      expect(await play(NO_WORSE, gm, "update", actor, { [HP]: -4 })).toEqual(["1d20"]);
      expect(night.state(actor)).toEqual(UNCONSCIOUS);
    });

    test("several victims at once each roll, and hits at once all count", async () => {
      const { night, gm, ann } = table;
      const [one, two] = [night.actor("One"), night.actor("Two")];
      const rolled = await play([...FALLS, ...FALLS], gm, "applyFromChat", [one, two], 6, 1);
      expect(rolled).toEqual([...FALL_ROLLS, ...FALL_ROLLS]);

      // Foundry alone would leave 7 HP, since all of these read the same 10.
      const actor = night.actor("Mobbed", { hp: 10, owner: "Ann" });
      night.dice(...FALLS, ...NO_WORSE);
      const thrice = [actor, actor, actor];
      await Promise.all([
        act(gm, "applyFromChat", thrice, 3, 1),
        act(ann, "typeInBar", actor, "-3"),
        act(gm, "typeInBar", actor, "-3"),
      ]);
      await settled(gm);
      expect(night.rolled).toEqual([...FALL_ROLLS, "1d20"]);
      expect(night.state(actor)).toEqual(UNCONSCIOUS);
    });

    test("healing by any route wakes, clears every marker, and is no hit", async () => {
      const { night, gm, ann } = table;
      const actor = await fallen("Healed");
      const combatant = night.combatant(night.token(actor));
      const routes = [
        [gm, "applyFromChat", [actor], 4, -1],
        [ann, "typeInBar", actor, "+4"],
        [ann, "typeInBar", actor, "4"],
        [ann, "editSheet", actor, { [HP]: 4 }],
        [gm, "update", actor, { [HP]: 4 }, { noHook: true }],
      ] as const;
      for (const [page, ...deed] of routes) {
        await expect.poll(() => night.source(combatant).defeated, { intervals: [20] }).toBe(true);
        expect(await play([], page, ...deed)).toEqual([]);
        expect(night.state(actor)).toEqual(up(4));
        expect(night.source(combatant).defeated).toBe(false);
        await play(FALLS, gm, "applyFromChat", [actor], 9, 1);
      }
    });

    test("a hit that lifts a typed -3 to 0 is a hit, and a first roll", async () => {
      const actor = table.night.actor("Below", { hp: -3 });
      expect(await play(FALLS, table.gm, "applyFromChat", [actor], 1, 1)).toEqual(FALL_ROLLS);
    });

    test("a 20 puts the rolled HP on the actor", async () => {
      const actor = table.night.actor("Lucky");
      await play([20, 4], table.gm, "applyFromChat", [actor], 9, 1);
      expect(table.night.state(actor)).toEqual(up(4));
    });

    test("nothing heals the dead, but the GM may type their HP back", async () => {
      const { night, gm, ann } = table;
      const actor = night.actor("Lost", { owner: "Ann" });
      await play(DIES, gm, "applyFromChat", [actor], 9, 1);
      await play([], ann, "editSheet", actor, { [HP]: 3 });
      expect(night.state(actor)).toEqual(DEAD);
      await expect(notices(gm).filter({ hasText: "Lost is dead" })).toBeVisible();
      await play([], gm, "editSheet", actor, { [HP]: 3 });
      expect(night.state(actor)).toEqual(up(3));
    });

    test("retainers use the table and monsters do not", async () => {
      const { night, gm } = table;
      const goblin = night.actor("Goblin", { type: "monster", party: false });
      const porter = night.actor("Porter", { type: "monster", party: false, retainer: true });
      expect(await play(FALLS, gm, "applyFromChat", [goblin, porter], 9, 1)).toEqual(FALL_ROLLS);
      expect([night.state(goblin), night.state(porter)]).toEqual([up(0), UNCONSCIOUS]);
      expect(night.source(goblin).flags).toEqual({});
      expect((await api(gm, "deathRoll", goblin)).error).toContain("Only characters and retainers");
    });

    test("one unlinked token's death spreads to no other", async () => {
      const { night, gm } = table;
      const base = night.actor("Guard", { type: "monster", party: false, retainer: true });
      const tokens = [1, 2].map(() => night.token(base, { linked: false }));
      const [first, second] = tokens.map((token) => `${token}.${base}`);
      const combatants = tokens.map((token) => night.combatant(token));
      await play([], gm, "applyFromChat", [base, second], 1, 1);
      expect(await play(DIES, gm, "applyFromChat", [first], 9, 1)).toEqual(["1d20"]);
      expect([first, second, base].map((actor) => night.state(actor))).toEqual([
        DEAD,
        up(4),
        up(4),
      ]);
      expect(combatants.map((each) => night.source(each).defeated === true)).toEqual([true, false]);

      // Foundry throws for the UUID of a token that has since been linked.
      await play([], gm, "update", tokens[1], { actorLink: true });
      const guards = (await settled(gm)).party.filter(({ name }) => name.startsWith("Guard"));
      expect(guards.map(({ link }) => link).sort()).toEqual([base, first, null].sort());
    });

    test("a deleted actor leaves the party, and time goes on", async () => {
      const { night, gm } = table;
      const actor = await fallen("Deleted");
      await play([], gm, "delete", actor);
      await play([], gm, "advanceTime", 7 * 600);
      const character = (await settled(gm)).party.find(({ name }) => name === "Deleted");
      expect(character).toMatchObject({ away: true, link: null, status: "up" });
      expect(night.source(actor)).toBeUndefined();
    });

    test("a bystander's attempt changes nothing", async () => {
      const { night, ben, gm } = table;
      const actor = await fallen("Not Ben's");
      night.dice();
      await act(ben, "typeInBar", actor, "-3").catch(() => {});
      expect((await api(ben, "furtherHit", actor)).error).toContain("not your character");
      await settled(gm);
      expect(night.rolled).toEqual([]);
      await ben.locator("#notifications").evaluate((list) => list.replaceChildren());
    });

    test("wake times go to the GM alone, and cards follow the GM's roll mode", async () => {
      const { night, gm, ann } = table;
      await fallen("Secret");
      await expect(cards(gm).last()).toContainText("Secret wakes in 7 Turns (rolled 3, 4).");
      await expect(cards(ann).filter({ hasText: "Secret falls" })).toContainText("Unconscious.");
      await expect(ann.locator("#chat-log")).not.toContainText("wakes in");
      const [open, secret] = night.messages.slice(-2);
      expect([open, secret].map(({ rolls }) => rolls.map((roll) => roll.formula))).toEqual([
        ["1d20"],
        ["2d6"],
      ]);
      expect(open.content).not.toContain("dice-total");
      if (switches.diceSoNice) {
        expect(await gm.evaluate(() => game.dice3d.shown.slice(-2))).toEqual(FALL_ROLLS);
        expect(await ann.evaluate(() => game.dice3d.shown)).not.toContain("2d6");
      }

      const [setting, hidden, shown] =
        switches.generation >= 14
          ? ["messageMode", "gm", "public"]
          : ["rollMode", "gmroll", "publicroll"];
      await act(gm, "set", "core", setting, hidden);
      await fallen("Hushed");
      await act(gm, "set", "core", setting, shown);
      await act(ann, "catchUp");
      await expect(gm.locator("#chat-log")).toContainText("Hushed falls");
      await expect(ann.locator("#chat-log")).not.toContainText("Hushed falls");
    });

    test("methods are wrapped through libWrapper where there is one", async () => {
      const wrapped = await table.gm.evaluate(() => globalThis.libWrapper?.registered.length ?? 0);
      expect(wrapped).toBe(switches.libWrapper ? 2 : 0);
    });
  });
}
