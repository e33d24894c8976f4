// Works the app as a referee does: by what is written on its buttons and fields.
import type { Locator, Page } from "@playwright/test";
import { test as base, expect, ready } from "../support/index.ts";

export { expect };

/** The smallest phone that the app is made for. */
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1366, height: 768 }, hasTouch: false, isMobile: false };

export interface Newcomer {
  name: string;
  max_hp: number;
  class?: string;
  level?: number;
  hp?: number;
  save?: number;
  kit?: number;
}

const KEY_NAMES: Record<string, string> = { d: "d, for dice", "+": "plus", "-": "minus" };
const escaped = (text: string) => text.replace(/[^\w ]/g, "\\$&");

export class Referee {
  readonly page: Page;
  /** The topmost sheet. */
  readonly sheet: Locator;
  /** What can be touched: the topmost sheet, or else the party screen. */
  readonly front: Locator;
  readonly latest: Locator;
  /** What a screen reader was last told. */
  readonly announced: Locator;

  constructor(page: Page) {
    this.page = page;
    this.sheet = page.getByRole("dialog");
    this.front = page.locator(".table:not([inert]), .layer:not([hidden])");
    this.latest = page.getByRole("region", { name: "Latest step" });
    this.announced = page.getByRole("status", { name: "Result" });
  }

  async open(url: string): Promise<void> {
    await this.page.goto(url);
    await ready(this.page);
  }

  button(name: string | RegExp): Locator {
    return this.front.getByRole("button", { name, exact: true });
  }

  async tap(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) await this.button(name).click();
  }

  /** Tap the button that ends a sheet, and wait for the party screen. */
  async finish(name: string | RegExp): Promise<void> {
    await this.tap(name);
    await expect(this.sheet).toHaveCount(0);
  }

  async fill(label: string, value: string | number): Promise<void> {
    await this.sheet.getByLabel(label, { exact: true }).fill(String(value));
  }

  /** A radio button, checkbox or switch, by how its label begins. */
  option(label: string, within = this.sheet): Locator {
    const name = new RegExp(`^${escaped(label)}( |$)`);
    return within.getByRole("radio", { name }).or(within.getByRole("checkbox", { name }));
  }

  card(name: string): Locator {
    const named = this.page.locator(".character-name").getByText(name, { exact: true });
    return this.page.locator(".character").filter({ has: named });
  }

  async pick(name: string): Promise<void> {
    await this.card(name).click();
  }

  async type(amount: number | string): Promise<void> {
    await this.tap(...[...String(amount)].map((key) => KEY_NAMES[key] ?? key));
  }

  /** Answer each request for real dice. `{ total }` calls out several dice as one number. */
  async roll(...dice: (number | { total: number })[]): Promise<void> {
    for (const [given, die] of dice.entries()) {
      await expect(this.sheet).toContainText(given ? `(roll ${given + 1})` : /^Roll /);
      const oneByOne = this.option("One die at a time");
      if (await oneByOne.count()) await oneByOne.setChecked(typeof die === "number");
      await this.tap(String(typeof die === "number" ? die : die.total));
    }
  }

  /** With real dice on, give the `dice` that the hit needs. */
  async hit(name: string, amount: number | string, ...dice: (number | { total: number })[]) {
    await this.pick(name);
    await this.type(amount);
    await this.tap(`Hit for ${amount}`);
    await this.roll(...dice);
    await expect(this.sheet).toHaveCount(0);
  }

  async add({ name, max_hp, class: calling, level, hp, save, kit }: Newcomer): Promise<void> {
    await this.tap("Add a character");
    await this.fill("Name", name);
    if (calling) {
      const known = await this.option(calling).count();
      await this.option(known ? calling : "Other").check();
      if (!known) await this.fill("Name of the class", calling);
    }
    const numbers = { Level: level, "Maximum HP": max_hp, "Current HP": hp, "Save vs Death": save };
    for (const [label, number] of Object.entries(numbers)) {
      if (number !== undefined) await this.fill(label, number);
    }
    if (kit) {
      await this.tap(/^Kit/);
      await this.option(`d${kit}`).check();
    }
    await this.finish("Add to the party");
  }

  /** Aldric 14 HP, Brynn 9 and a kit, Corvin 3, Dagna 20, Esme 6 and Fenn 8. */
  async exampleParty(): Promise<void> {
    await this.tap("Try an example party");
    await expect(this.card("Fenn")).toBeVisible();
  }

  /** Open a screen of the menu. */
  async screen(title: string): Promise<void> {
    await this.tap("Menu", title);
    await expect(this.sheet.getByRole("heading", { level: 2 })).not.toHaveText("Menu");
  }

  async closeAll(): Promise<void> {
    const layers = this.page.locator(".layer");
    for (let open = await layers.count(); open > 0; open--) {
      await this.page.keyboard.press("Escape");
      await expect(layers).toHaveCount(open - 1);
    }
  }

  async switch(name: "Real dice" | "Hide secrets", on = true): Promise<void> {
    await this.tap("Menu");
    await this.option(name).setChecked(on);
    await this.finish("Close");
  }
}

/** `referee` has the app open and ready. An error on the page fails the test. */
export const test = base.extend<{ referee: Referee }>({
  referee: async ({ page, site }, use) => {
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    const referee = new Referee(page);
    await referee.open(site.url);
    await use(referee);
    expect(errors).toEqual([]);
  },
});
