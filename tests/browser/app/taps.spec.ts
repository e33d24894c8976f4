// What the referee does most, counted in taps from the party screen and back to it.
import { expect, PHONE, type Referee, test } from "./referee.ts";

test.use({ ...PHONE, serviceWorkers: "block" });

/** The page counts the clicks itself, and any scrolling, which would be one more gesture. */
async function taps(referee: Referee, work: () => Promise<unknown>): Promise<number> {
  const gestures = await referee.page.evaluateHandle(() => {
    const seen: string[] = [];
    for (const type of ["click", "scroll"]) addEventListener(type, () => seen.push(type), true);
    return seen;
  });
  await work();
  await expect(referee.sheet).toHaveCount(0);
  return (await gestures.jsonValue()).length;
}

test("a first visit rolls in one tap, and has a party in one more", async ({ referee, page }) => {
  expect(await taps(referee, () => referee.tap("Roll on the death table"))).toBe(1);
  await expect(page.locator(".fate")).toContainText(/d20: \d+/);
  await expect(referee.announced).toContainText(/Death table \d+/);
  expect(await taps(referee, () => referee.exampleParty())).toBe(1);
});

test("each common step takes its few taps", async ({ referee }) => {
  const { latest } = referee;
  await referee.exampleParty();
  await referee.add({ name: "Gil", class: "Elf", max_hp: 5 });
  await referee.add({ name: "Hob", level: 0, max_hp: 3 });

  await test.step("a hit with its death roll: 3, and undo: 1", async () => {
    expect(await taps(referee, () => referee.hit("Hob", 9))).toBe(3);
    await expect(latest.locator(".fate")).toBeInViewport({ ratio: 1 });
    expect(await taps(referee, () => referee.tap("Undo"))).toBe(1);
    await expect(latest).toContainText("Undone: Hit on Hob");
    await expect(referee.card("Hob")).toContainText("3/3");
  });

  await referee.switch("Real dice");
  await referee.hit("Corvin", 3, 15, { total: 12 });
  await referee.switch("Real dice", false);

  await test.step("a further hit: 2", async () => {
    expect(await taps(referee, () => referee.tap(/^Corvin/, "Hit again"))).toBe(2);
    await expect(latest).toContainText("Corvin is hit while down. Death table");
    await referee.tap("Undo");
  });

  await test.step("next Turn: 1", async () => {
    expect(await taps(referee, () => referee.tap("Next Turn"))).toBe(1);
    await expect(referee.card("Corvin")).toContainText("wakes in 11 Turns");
  });

  await test.step("a potion, by its name or by its amount: 3", async () => {
    await referee.hit("Dagna", 19);
    expect(await taps(referee, () => referee.tap(/^Dagna/, "4", "Heal 4"))).toBe(3);
    await expect(referee.card("Dagna")).toContainText("5/20");
    expect(await taps(referee, () => referee.tap(/^Dagna/, "Heal…", /^Potion/))).toBe(3);
    await expect(latest).toContainText(/Potion of Healing heals \d \(1d6\+1: \d\): Dagna/);
  });

  await test.step("first aid for all who can have it: 2", async () => {
    expect(await taps(referee, () => referee.tap("First aid", /^Give first aid/))).toBe(2);
    await expect(referee.card("Corvin")).toContainText("2/3");
    await expect(referee.card("Dagna")).toContainText("treated");
  });

  await test.step("the same rest as last time: 2", async () => {
    await referee.tap("Rest");
    await referee.option("Lavish").check();
    await referee.option("A day in bed").check();
    await referee.finish(/^Rest /);
    await referee.tap("Next Turn");
    await expect(latest).toContainText("After 1 Turn");
    expect(await taps(referee, () => referee.tap("Rest", /^Rest /))).toBe(2);
    await expect(latest).toContainText("Bed rest in lavish lodging");
  });

  await test.step("a round in a fire: 1", async () => {
    await referee.tap(/^Aldric/, "Fire, source");
    await referee.option("Goes on burning").check();
    await referee.tap("2");
    await referee.finish("Hit for 2");
    expect(await taps(referee, () => referee.tap("Next round"))).toBe(1);
    await expect(referee.card("Aldric")).toContainText("10/14");
  });

  await test.step("the rule behind a result: 1", async () => {
    await referee.tap("Read rule R7");
    await expect(referee.sheet.locator("[aria-current=true]")).toContainText("R7");
    await expect(referee.sheet.locator("[aria-current=true]")).toBeInViewport();
  });
});
