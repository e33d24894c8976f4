// Foundry as one more referee device of a real bridge.
import { type Bridge, startBridge, startCable } from "../bridge/serve.ts";
import {
  act,
  api,
  cards,
  dialog,
  expect,
  FALL_ROLLS,
  FALLS,
  notices,
  poll,
  settled,
  test,
  UNCONSCIOUS,
  up,
} from "./fixtures.ts";

let bridge: Bridge;
test.beforeEach(async () => {
  bridge = await startBridge();
});
test.afterEach(() => bridge.stop());

/** Act on the bridge's campaign as another referee would. */
const elsewhere = (...actions: object[]) =>
  bridge.run(["play"], actions.map((action) => JSON.stringify(action)).join("\n"));

async function connect(gm, link: string, whose: string) {
  await act(gm, "set", "bedroll", "bridgeAddress", link);
  await dialog(gm, "Connect to the bridge").getByRole("button", { name: whose }).click();
}

test("a hit shows on the phone, and its potion on the actor, once each", async ({
  start,
  page: phone,
}) => {
  // More than one message's worth, so that the campaign arrives in parts.
  const waits = Array(230).fill({ do: "wait", turns: 1 });
  elsewhere(...waits, { do: "add", name: "Aldric", class: "Fighter", max_hp: 4 });
  const night = await start();
  const actor = night.actor("Aldric", { hp: 10, max: 20 });
  const gm = await night.join("Gamemaster");
  const cable = await startCable(bridge);
  await settled(gm);
  await Promise.all([
    gm.waitForEvent("download"),
    connect(gm, cable.via(bridge.referee), "The bridge's"),
  ]);

  await phone.goto(bridge.player);
  const card = phone.locator(".character");
  await expect(card).toContainText("10/20");
  await card.click();
  expect([night.world.time, night.messages]).toEqual([0, []]);
  const token = new URL(bridge.referee).hash.match(/referee=([\w-]+)/)[1];
  expect([...night.world.settings.values()].join()).not.toContain(token);

  await act(gm, "applyFromChat", [actor], 7, 1);
  await expect(card).toContainText("3/20");
  await phone.getByRole("button", { name: "Potion", exact: true }).click();
  await phone.getByRole("button", { name: /^Potion of Healing/ }).click();
  await expect(cards(gm)).toHaveText([/Potion of Healing heals/]);
  const { hp } = night.state(actor);
  expect(hp).toBeGreaterThan(4);
  await expect(card).toContainText(`${hp}/20`);

  await test.step("hits on both sides of a broken line both count, past a reload", async () => {
    cable.pull();
    await act(gm, "applyFromChat", [actor], 1, 1);
    await settled(gm);
    elsewhere({ do: "damage", who: "Aldric", amount: 2 });
    await gm.reload();
    cable.plug();
    await expect(card).toContainText(`${hp - 3}/20`);
    await poll(() => night.state(actor)).toEqual(up(hp - 3));
  });

  await test.step("a fall rolls in Foundry alone, and time passed elsewhere moves the world", async () => {
    night.dice(...FALLS);
    await act(gm, "applyFromChat", [actor], 20, 1);
    await expect(card).toContainText("unconscious");
    await poll(() => night.state(actor)).toEqual(UNCONSCIOUS);
    elsewhere({ do: "wait", turns: 7 });
    await expect(cards(gm).last()).toContainText("Aldric wakes with");
    await settled(gm);
    expect([night.state(actor), night.world.time, night.rolled]).toEqual([
      up(3),
      7 * 600,
      FALL_ROLLS,
    ]);
  });

  await test.step("a night slept on both sides is held, and settled in the panel", async () => {
    cable.pull();
    await api(gm, "call", { do: "rest", lodging: "camp" });
    elsewhere({ do: "rest", lodging: "camp" });
    cable.plug();
    await expect(notices(gm)).toContainText("is waiting for you in the Bedroll panel");
    await api(gm, "openPanel");
    for (const name of ["Settle", "Dismiss"]) await gm.getByRole("button", { name }).click();
    await expect(gm.getByRole("button", { name: "Live", exact: true })).toBeVisible();
    await expect(phone.locator(".sync-status")).toHaveText("Live");
    await settled(gm);
    expect([night.state(actor), night.world.time]).toEqual([up(4), 7 * 600 + 8 * 3600]);
  });
  cable.close();
});

test("a world's own campaign goes onto the bridge, and a bad token is named", async ({
  start,
  page: phone,
}) => {
  const night = await start();
  night.actor("Aldric");
  const gm = await night.join("Gamemaster");
  const { origin, hash } = new URL(bridge.referee);
  await settled(gm);
  await act(gm, "set", "bedroll", "bridgeToken", "wrong");
  await connect(gm, origin, "This world's");
  await expect(notices(gm)).toContainText("Bedroll cannot use the bridge.");

  await act(gm, "set", "bedroll", "bridgeToken", new URLSearchParams(hash.slice(1)).get("referee"));
  await api(gm, "openPanel");
  await gm.getByRole("button", { name: "Live" }).click();
  await phone.goto(await gm.getByRole("textbox", { name: "Link" }).inputValue());
  await expect(phone.locator(".character")).toContainText("Aldric 5/10");
  expect(bridge.run(["campaigns"])).toContain("The Caves");
});
