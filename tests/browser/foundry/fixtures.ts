// What the Foundry specs import in place of @playwright/test.
import { test as base, expect, type Page } from "@playwright/test";
import { act, api, GameNight } from "./game-night.mjs";

export { act, api, expect };

/** Faces for the death table. */
export const DIES = [1];
export const FALLS = [15, 3, 4];
export const NO_WORSE = [15];
export const FALL_ROLLS = ["1d20", "2d6"];

export const UNCONSCIOUS = { hp: 0, statuses: ["unconscious"] };
export const DEAD = { hp: 0, statuses: ["dead"] };
export const up = (hp: number) => ({ hp, statuses: [] });

/** Wait until the keeper has played all that this client has seen. Gives the campaign's view. */
export async function settled(page: Page) {
  const reply = await api(page, "call", { ask: "view" });
  expect(reply.error).toBeUndefined();
  return reply.view;
}

export const poll = (read: () => unknown) => expect.poll(read, { intervals: [20] });

export const cards = (page: Page) => page.locator(".chat-message");
export const notices = (page: Page) => page.locator("#notifications li");
export const dialog = (page: Page, name: string) => page.getByRole("dialog", { name });

/** A test that gets a world of its own, from `await start(switches)`. */
export const test = base.extend<{ start: (switches?: object) => Promise<GameNight> }>({
  start: async ({ browser }, use) => {
    const nights: GameNight[] = [];
    await use(async (switches) => {
      const night = await GameNight.start(browser, switches);
      nights.push(night);
      return night;
    });
    await Promise.all(nights.map((night) => night.end()));
    expect(nights.flatMap((night) => night.errors)).toEqual([]);
  },
});

/** One world for a group of tests, with a GM and two players. Each test brings its own actors. */
export function sharedWorld(switches = {}) {
  const table = {} as { night: GameNight; gm: Page; ann: Page; ben: Page };
  test.beforeAll(async ({ browser }) => {
    table.night = await GameNight.start(browser, switches);
    const joining = ["Gamemaster", "Ann", "Ben"].map((user) => table.night.join(user));
    [table.gm, table.ann, table.ben] = await Promise.all(joining);
    await settled(table.gm);
  });
  test.afterEach(async () => {
    for (const page of [table.gm, table.ann, table.ben]) {
      expect(await page.locator("#notifications .error").allTextContents()).toEqual([]);
      await page.locator("#notifications").evaluate((list) => list.replaceChildren());
    }
    expect(table.night.errors).toEqual([]);
  });
  test.afterAll(() => table.night.end());
  return table;
}
