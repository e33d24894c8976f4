import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../support/index.ts";
import { expect, send, start, test } from "./fixtures.ts";

const add = { do: "add", name: "Aldric", class: "Fighter", max_hp: 1000 };
const hits = (count) => Array(count).fill({ do: "damage", who: "Aldric", amount: 1 });
const withHp = (hp) => ({ ok: true, party: [{ hp }] });

test("the store keeps what a list would, however writes cut into earlier ones", async ({
  page,
  harness,
}) => {
  await start(page, harness);
  const mismatches = await page.evaluate(async () => {
    await campaigns.create("Neighbour", "b");
    await campaigns.create("Model", "a");
    const [store, neighbour] = [new bedroll.IdbStore("a"), new bedroll.IdbStore("b")];
    await neighbour.write(0, { from: 0, entries: ["kept"], checkpoint: "" });
    let seed = 7;
    const below = (limit) => {
      seed = (seed * 48271) % 2147483647;
      return seed % limit;
    };
    const found = [];
    const check = (got, wanted) => `${got}` === `${wanted}` || found.push({ got, wanted });
    let model = [];
    for (let revision = 0; revision < 80; revision++) {
      const from = Math.max(0, model.length - [0, 0, 1, 100, below(300)][below(5)]);
      const count = [0, 1, 1, 100, below(350)][below(5)];
      const entries = Array.from({ length: count }, (_, index) => `${revision}.${index}`);
      model = model.slice(0, from).concat(entries);
      const change = { from, entries, checkpoint: `${revision}` };
      check(await store.write(revision, change), true);
      check(await store.write(revision, { ...change, from: 0 }), false);
      const head = await store.load(50);
      check(
        [head.checkpoint, head.length, head.entries],
        [revision, model.length, model.slice(-50)],
      );
      const [low, high] = [below(model.length + 1), below(model.length + 1)].sort((a, b) => a - b);
      check(await store.read(revision + 1, low, high), model.slice(low, high));
      check(await store.read(revision, low, high), undefined);
    }
    check((await neighbour.load(50)).entries, ["kept"]);
    return found;
  });
  expect(mismatches).toEqual([]);
});

test("undo reaches back past the entries that were loaded at the start", async ({
  page,
  harness,
}) => {
  await start(page, harness);
  await send(page, add, ...hits(130));
  await start(page, harness);
  expect(await send(page, ...Array(130).fill({ do: "undo" }))).toMatchObject(withHp(1000));
});

test("two tabs that act at the same moment lose no hit", async ({ page, context, harness }) => {
  const other = await context.newPage();
  await Promise.all([start(page, harness), start(other, harness)]);
  await send(page, add);
  await Promise.all([send(page, ...hits(25)), send(other, ...hits(25))]);
  expect(await send(other, ...hits(1))).toMatchObject(withHp(949));
  expect(await page.evaluate(() => campaigns.list.value.length)).toBe(1);
});

test("a backup replaces its campaign in every tab, and only when told to", async ({
  page,
  context,
  harness,
}) => {
  const other = await context.newPage();
  await Promise.all([start(page, harness), start(other, harness)]);
  await send(page, add, ...hits(120));
  const file = await page.evaluateHandle(() => campaigns.export(campaigns.current.value.id));
  await send(other, ...hits(5));
  const backup = await file.evaluateHandle((chosen) => campaigns.read(chosen));

  await expect(backup.evaluate((read) => campaigns.import(read))).rejects.toThrow(/already/);
  expect(await send(page, ...hits(1))).toMatchObject(withHp(874));

  await backup.evaluate((read) => campaigns.import(read, "keep both").then(() => {}));
  expect(await send(page, ...hits(1))).toMatchObject(withHp(879));
  expect(await send(other, ...hits(1))).toMatchObject(withHp(873));

  await backup.evaluate((read) => campaigns.import(read, "replace").then(() => {}));
  expect(await send(other, ...hits(2))).toMatchObject(withHp(878));
});

test("exporting another campaign leaves the open one as it was", async ({ page, harness }) => {
  await start(page, harness);
  await send(page, add, ...hits(1));
  const first = await page.evaluate(() => campaigns.current.value.id);
  await page.evaluate(() => campaigns.create("Second").then(() => {}));
  await send(page, { ...add, name: "Brynn", max_hp: 5 });

  const text = await page.evaluate(async (id) => (await campaigns.export(id)).text(), first);
  expect(text).toContain("Aldric");
  expect(text).not.toContain("Brynn");
  expect(await send(page, { do: "damage", who: "Brynn", amount: 1 })).toMatchObject(withHp(4));
});

test("deleting the open campaign moves every tab to another", async ({
  page,
  context,
  harness,
}) => {
  const other = await context.newPage();
  await start(page, harness);
  await send(page, add);
  await page.evaluate(() => campaigns.create("Doomed").then(() => {}));
  await start(other, harness);
  await page.evaluate(() => campaigns.delete(campaigns.current.value.id));
  for (const tab of [page, other]) {
    await expect.poll(() => tab.evaluate(() => campaigns.current.value?.name)).toBe("My campaign");
  }
  expect(await send(other, ...hits(1))).toMatchObject(withHp(999));
});

test("the manual's campaign file can be restored", async ({ page, harness }) => {
  const manual = readFileSync(join(root, "docs/formats.md"), "utf8");
  const [, example] = manual.match(/```json\n(.+?)```/s);
  await start(page, harness);
  const view = await page.evaluate(async (text) => {
    const session = await campaigns.import(await campaigns.read(new Blob([text])));
    return { name: campaigns.current.value.name, seconds: session.view.value.seconds };
  }, example);
  expect(view).toEqual({ name: "The Barrow", seconds: 600 });
});

test("a database of version 1 opens whole, and plays on", async ({ page, harness }) => {
  const fixture = (name) => JSON.parse(readFileSync(join(root, "tests/fixtures", name), "utf8"));
  await page.goto(harness);
  await page.evaluate(async (stores) => {
    const opening = indexedDB.open("bedroll", 1);
    opening.onupgradeneeded = () => {
      for (const [name, rows] of Object.entries(stores)) {
        const keyPath = name === "campaigns" ? "id" : undefined;
        const store = opening.result.createObjectStore(name, { keyPath });
        for (const [key, value] of rows) store.put(value, keyPath ? undefined : key);
      }
    };
    await new Promise((opened) => opening.addEventListener("success", opened));
  }, fixture("stores/browser-1.json"));
  await start(page, harness);
  expect(await send(page, { do: "damage", who: "Aldric", amount: 1 })).toMatchObject({
    party: [{ hp: 13 }, { status: "down" }, { status: "dead" }],
  });
  const text = await page.evaluate(async () => (await campaigns.export("format1")).text());
  expect(JSON.parse(text).entries.slice(0, -2)).toEqual(fixture("campaigns/format-1.json").entries);
});
