// A referee and two players on a real bridge, with phones that lose their signal.
import { check } from "../app/access.ts";
import { expectOfflineReady } from "../site/visits.ts";
import { expect, status, test } from "./fixtures.ts";

test.describe.configure({ mode: "parallel" });

for (const https of [false, true]) {
  test.describe(https ? "over https" : "over http", () => {
    test.use({ https });

    test("an evening loses nothing and doubles nothing", async ({ bridge, phone }) => {
      const referee = await phone(bridge.referee);
      await expect(status(referee)).toHaveText("Live");
      expect(referee.page.url()).not.toContain("#");
      await referee.exampleParty();
      const [ann, ben] = [await phone(bridge.player), await phone(bridge.player)];
      const everyone = [referee, ann, ben];
      async function allShow(name: string, text: string) {
        for (const each of everyone) await expect(each.card(name)).toContainText(text);
      }

      await test.step("a player is in after one tap, and no one else can be them", async () => {
        await ann.pick("Aldric");
        await expect(ben.card("Aldric")).toHaveCount(0);
        await ben.pick("Brynn");
        await ann.tap("Damage", "5", "Take 5 damage");
        await allShow("Aldric", "9/14");
      });

      await test.step("the referee sees a wake time, and the players do not", async () => {
        await referee.switch("Real dice");
        await referee.hit("Corvin", 3, 15, 5, 6);
        await referee.switch("Real dice", false);
        await expect(referee.card("Corvin")).toContainText("wakes in 11 Turns");
        await allShow("Corvin", "Down");
        expect([referee, ann].map(({ heard }) => /11 Turns|wakes_at/.test(heard.join()))).toEqual([
          true,
          false,
        ]);
      });

      await test.step("a player's hit waits out the lost signal", async () => {
        ben.cable.pull();
        await expect(status(ben)).toHaveText("Offline");
        await ben.tap("Damage", "2", "Take 2 damage");
        await expect(status(ben)).toHaveText("Offline 1 waiting");
        await referee.hit("Brynn", 3);
        await expect(ann.card("Brynn")).toContainText("6/9");
        ben.cable.plug();
        await allShow("Brynn", "4/9");
      });

      await test.step("first aid is offered, and the referee allows it", async () => {
        await ben.tap("First aid", /^Corvin/);
        await referee.tap("Allow");
        await allShow("Corvin", "2/3");
      });

      await test.step("the referee plays on offline, and both sides' hits count", async () => {
        if (https) await expectOfflineReady(referee.page);
        referee.cable.pull();
        await referee.hit("Aldric", 3);
        await ann.tap("Damage", "2", "Take 2 damage");
        await expect(ben.card("Aldric")).toContainText("7/14");
        if (https) await referee.page.reload();
        await expect(status(referee)).toHaveText("Offline 1 waiting");
        referee.cable.plug();
        await allShow("Aldric", "4/14");
      });

      await test.step("a hit that would now fell someone is held for the referee", async () => {
        referee.cable.pull();
        await referee.hit("Aldric", 3);
        await ann.tap("Damage", "3", "Take 3 damage");
        await expect(ben.card("Aldric")).toContainText("1/14");
        referee.cable.plug();
        for (const each of everyone) await expect(status(each)).toHaveText("Live 1 held");
        await referee.tap("Settle");
        await expect(referee.sheet).toContainText("another device changed Aldric");
        await referee.finish("Dismiss");
        for (const each of everyone) await expect(status(each)).toHaveText("Live");
        await allShow("Aldric", "1/14");
      });

      await test.step("the falling player makes the death roll", async () => {
        await referee.tap("Live");
        await referee.option("Players make their own death roll").check();
        await referee.finish("Close");
        await referee.hit("Aldric", 6);
        await ann.tap("Roll for Aldric’s life");
        for (const { page } of everyone) {
          await expect(page.locator(".fate")).toContainText("Aldric");
        }
      });

      const titles = JSON.parse(bridge.run(["export"])).entries.map(({ title }) => title);
      expect(titles.slice(6)).toEqual([
        ...["Hit on Aldric", "Hit on Corvin", "Hit on Brynn", "Hit on Brynn"],
        ...["Held: First aid for Corvin", "First aid for Corvin"],
        ...["Hit on Aldric", "Hit on Aldric", "Hit on Aldric"],
        ...["Held: Hit on Aldric", "Dismissed: Hit on Aldric"],
        ...["Held: Hit on Aldric", "Hit on Aldric"],
      ]);
    });
  });
}

test("the players', viewer's and sharing screens are accessible", async ({ bridge, phone }) => {
  const aldric = { do: "add", name: "Aldric", class: "Fighter", max_hp: 9, kit: 6 };
  const esme = { do: "add", name: "<img src onerror=alert(1)>", class: "Thief", max_hp: 4 };
  const fall = { do: "damage", who: esme.name, amount: 4, dice: [15, 3, 4] };
  bridge.run(["play"], [aldric, esme, fall].map((action) => JSON.stringify(action)).join("\n"));
  const viewer = await phone(bridge.viewer);
  await expect(viewer.card(esme.name)).toContainText("unconscious");
  await expect(viewer.page.getByRole("button")).toHaveCount(0);
  await check(viewer.page, "viewer");

  const [player, referee] = [await phone(bridge.player), await phone(bridge.referee)];
  for (const [who, shows, ...taps] of [
    [player, "Who do you play?"],
    [player, "Take damage", /^Aldric/, "Damage"],
    [player, "Cure Light Wounds", "Close", "Potion"],
    [player, "Use the Healer’s Kit", "Close", "First aid"],
    [player, "1 held", /^<img/],
    [referee, "Aldric offers it with a kit"],
    [referee, "player online", "Live 1 held", /^This bridge/],
  ] as const) {
    await who.tap(...taps);
    await expect(who.front).toContainText(shows);
    await check(who.page, shows);
  }
});
