// Whole visits, for tests in which the app's screens are only the means.
import type { Page } from "@playwright/test";
import { Referee } from "../app/referee.ts";
import { expect, ready } from "../support/index.ts";

export const button = (page: Page, name: string | RegExp) => new Referee(page).button(name);
export const card = (page: Page, name: string) => new Referee(page).card(name);
export const hit = (page: Page, name: string, amount: number) =>
  new Referee(page).hit(name, amount);
export const openScreen = (page: Page, title: string) => new Referee(page).screen(title);

/** Visit for the first time, and take the example party. */
export async function begin(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await new Referee(page).exampleParty();
}

export async function expectAbout(page: Page, text: string | RegExp): Promise<void> {
  const referee = new Referee(page);
  await referee.screen("About");
  await expect(referee.sheet).toContainText(text);
  await referee.closeAll();
}

export const expectOfflineReady = (page: Page) => expectAbout(page, "works here with no signal");

/** A roll with no party, a fall that is undone, a hit, first aid and a night's rest, all kept. */
export async function playAnEvening(page: Page, url: string): Promise<void> {
  const referee = new Referee(page);
  await page.goto(url);
  await referee.tap("Roll on the death table");
  await expect(referee.announced).toContainText(/Death table \d+/);
  await referee.exampleParty();

  await referee.hit("Corvin", 9);
  await expect(referee.announced).toContainText("Corvin falls");
  await referee.tap("Undo");
  await expect(referee.card("Corvin")).toContainText("3/3");

  await referee.hit("Aldric", 8);
  const hp = referee.card("Aldric").locator("b");
  await expect(hp).toHaveText("6");
  for (const action of ["First aid", "Rest"]) {
    const before = await hp.innerText();
    await referee.tap(action);
    await referee.sheet.locator("[type=submit]").click();
    await expect(hp).not.toHaveText(before);
  }

  const party = page.getByRole("list", { name: "Party" });
  const before = await party.innerText();
  await page.reload();
  await ready(page);
  await expect(party).toHaveText(before, { useInnerText: true });
}
