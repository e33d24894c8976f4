// Who keeps the campaign as GMs, tabs and Python come and go.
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
  test,
  UNCONSCIOUS,
  up,
} from "./fixtures.ts";

const cardsOn = (night, text: string) =>
  night.messages.filter(({ content }) => content.includes(text));
const rollers = (night) => [...new Set(night.world.rolls.map(({ user }) => user))];

test("with two GMs, one rolls and posts, whoever deals the hit or moves time", async ({
  start,
}) => {
  const night = await start();
  const [one, two] = [night.actor("One"), night.actor("Two")];
  const assistant = await night.join("Assistant");
  await settled(assistant);
  const gm = await night.join("Gamemaster");
  await settled(gm);

  night.dice(...FALLS);
  await act(assistant, "applyFromChat", [one], 9, 1);
  await settled(assistant);
  expect([night.rolled, rollers(night)]).toEqual([FALL_ROLLS, ["Gamemaster"]]);
  await act(assistant, "advanceTime", 7 * 600);
  await settled(assistant);
  expect([night.state(one), night.world.time]).toEqual([up(3), 7 * 600]);
  expect([cardsOn(night, "One falls").length, cardsOn(night, "One wakes with").length]).toEqual([
    1, 1,
  ]);

  await gm.close();
  night.dice(...DIES);
  await act(assistant, "applyFromChat", [two], 9, 1);
  await poll(() => night.state(two)).toEqual(DEAD);
  expect(night.world.rolls).toMatchObject([{ user: "Assistant" }]);
});

test("one GM in two tabs rolls once, also when the keeper's tab dies", async ({ start }) => {
  const night = await start({ socketReachesOwnTabs: false });
  const actor = night.actor("Aldric", { owner: "Ann" });
  const ann = await night.join("Ann");
  const [first, second] = await Promise.all([night.join("Gamemaster"), night.join("Gamemaster")]);
  night.dice(...FALLS, ...NO_WORSE, ...NO_WORSE, ...DIES);
  await act(ann, "typeInBar", actor, "-9");
  await api(ann, "furtherHit", actor);
  await settled(first);
  await api(second, "furtherHit", actor);
  expect(night.rolled).toEqual([...FALL_ROLLS, "1d20", "1d20"]);
  expect(cardsOn(night, "Hit on Aldric")).toHaveLength(3);

  // It goes silent, as when its laptop sleeps.
  await second.evaluate(() => Object.assign(person.line, { lost: true, deaf: true }));
  await api(ann, "furtherHit", actor);
  expect([night.state(actor), night.rolled.length]).toEqual([DEAD, 5]);
});

test("a reload at any point of a hit loses nothing and repeats nothing", async ({ start }) => {
  const night = await start();
  const gm = await night.join("Gamemaster");
  // The request that is the first never to reach the server.
  const points = [
    "record-head",
    "ActiveEffect",
    '"mark"',
    "-=note",
    "ChatMessage",
    "record-memory",
  ];
  for (const [index, point] of points.entries()) {
    const name = `Fighter ${index}`;
    const actor = night.actor(name);
    await settled(gm);
    await gm.evaluate((text) => {
      person.line.loses = (request) => JSON.stringify(request).includes(text);
    }, point);
    night.dice(...FALLS, ...FALLS);
    await act(gm, "applyFromChat", [actor], 9, 1);
    await gm.waitForFunction(() => person.line.lost);
    await gm.reload();
    await gm.waitForFunction(() => globalThis.game?.ready);
    const { length } = await settled(gm);

    expect(length, point).toBe(2 * (index + 1));
    expect(night.state(actor), point).toEqual(UNCONSCIOUS);
    expect([
      cardsOn(night, `${name} falls`).length,
      cardsOn(night, `${name} wakes in`).length,
    ]).toEqual([1, 1]);
    // Dice that were never stored were never shown either, so they are thrown again.
    expect(night.rolled, point).toEqual(index === 0 ? [...FALL_ROLLS, ...FALL_ROLLS] : FALL_ROLLS);
    expect(Object.keys(night.source(actor).flags.bedroll)).toEqual(["mark", "writes"]);
  }
});

test("with no GM online, players are told, no hit is lost, and Python stays unfetched", async ({
  start,
}) => {
  const night = await start();
  const actor = night.actor("Aldric", { owner: "Ann" });
  const retainer = night.actor("Porter", {
    owner: "Ann",
    type: "monster",
    retainer: true,
    party: false,
  });
  const porter = `${night.token(retainer, { linked: false })}.${retainer}`;
  const fetched: string[] = [];
  const ann = await night.join("Ann", (page) =>
    page.on("request", (request) => fetched.push(request.url())),
  );

  await act(ann, "typeInBar", actor, "-9");
  await expect(notices(ann)).toContainText("No GM is online");
  await act(ann, "typeInBar", actor, "-1");
  expect(await api(ann, "furtherHit", actor)).toMatchObject({ ok: false, kept: true });
  expect((await api(ann, "call", { do: "wait", turns: 1 })).error).toContain("cannot do that now");
  await act(ann, "typeInBar", porter, "-2");

  night.dice(...FALLS, ...NO_WORSE, ...DIES);
  const gm = await night.join("Gamemaster");
  const { party } = await settled(gm);
  expect([night.state(actor), night.rolled.length]).toEqual([DEAD, 4]);
  expect(party.find(({ link }) => link === porter)).toMatchObject({ hp: 3, aid: { can: true } });
  await expect(cards(ann).last()).toContainText("Dead");
  expect(fetched.filter((url) => /python|desk/.test(url))).toEqual([]);
});

test("Foundry starts without Python, and a hit waits for it, even past a failure", async ({
  start,
}) => {
  const night = await start();
  const actor = night.actor("Aldric");
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  const gm = await night.join("Gamemaster", (page) =>
    page.context().route("**/python/*.js", (route) => held.then(() => route.abort())),
  );
  night.dice(...FALLS);
  await act(gm, "applyFromChat", [actor], 9, 1);
  await act(gm, "advanceTime", 7 * 600);
  release();
  await expect(notices(gm).first()).toContainText("No hit is lost");
  expect(night.rolled).toEqual([]);

  await gm.context().unrouteAll({ behavior: "wait" });
  await poll(async () => (await api(gm, "call", { ask: "view" })).ok).toBe(true);
  // The hit came before the 7 Turns, so they count towards waking.
  expect([night.state(actor), night.rolled]).toEqual([up(3), FALL_ROLLS]);
});

test("typed dice are asked for, and a GM who leaves mid-roll leaves the hit waiting", async ({
  start,
}) => {
  const night = await start({ typedDice: true });
  const actor = night.actor("Aldric", { owner: "Ann" });
  const ann = await night.join("Ann");
  let gm = await night.join("Gamemaster");
  const asking = api(ann, "deathRoll", actor);
  await expect(dialog(gm, "Roll 1d20")).toBeVisible();
  await gm.close();
  expect(await asking).toMatchObject({ kept: true });

  gm = await night.join("Gamemaster");
  for (const [formula, faces] of Object.entries({ "1d20": "12", "2d6": "6 5" })) {
    await dialog(gm, `Roll ${formula}`).getByLabel("Faces").fill(faces);
    await gm.keyboard.press("Enter");
  }
  await expect(cards(gm).last()).toContainText("Aldric wakes in 11 Turns");
  expect(night.state(actor)).toEqual(UNCONSCIOUS);
});

test("a long campaign is stored in pages, and a step writes no more for it", async ({ start }) => {
  const night = await start({ latency: 0 });
  const actor = night.actor("Aldric", { hp: 500, max: 500 });
  const gm = await night.join("Gamemaster");
  const many = (message, times) =>
    gm.evaluate(
      ([each, length]) =>
        Promise.all(Array.from({ length }, () => game.modules.get("bedroll").api.call(each))),
      [message, times],
    );
  const first = await api(gm, "call", { do: "kill", who: night.actor("Early") });
  const largestWrite = async () => {
    night.world.writes = [];
    await many({ do: "damage", who: "Aldric", amount: 1 }, 33);
    return Math.max(...night.world.writes.map(({ bytes }) => bytes));
  };
  await largestWrite();
  const early = await largestWrite();
  expect(await largestWrite()).toBeLessThan(early * 1.05);

  await gm.reload();
  await gm.waitForFunction(() => globalThis.game?.ready);
  expect((await api(gm, "call", { do: "undo", entry: first.entry })).lines).toEqual([
    "Undone: Death of Early.",
  ]);
  expect(night.state(actor)).toEqual(up(401));
});

test("a world of version 1 opens whole, and plays the hit that waited in it", async ({ start }) => {
  const fixture = new URL("../../fixtures/stores/foundry-1.json", import.meta.url);
  const { settings, records } = JSON.parse(readFileSync(fixture, "utf8"));
  const night = await start();
  night.world.settings = new Map(settings);
  for (const [uuid, data] of records) night.world.records.set(uuid, data);
  const gm = await night.join("Gamemaster");
  expect((await settled(gm)).party).toMatchObject([
    { name: "Aldric", status: "down", wakes_in: "7 Turns" },
    { name: "Brynn", hp: 5, kit: 4 },
  ]);
  const { items } = await api(gm, "call", { ask: "log", count: 100 });
  expect([items.length, items.at(-1).title, night.rolled]).toEqual([36, "Aldric joins", []]);
});
