// The few moves through the app's screens that these tests need.
import type { Page } from "@playwright/test";
import { expect, ready } from "../support/index.ts";

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });

export const card = (page: Page, name: string) =>
  page.getByRole("list", { name: "Party" }).getByRole("button").filter({ hasText: name });

/** Visit for the first time, and take the example party: Aldric has 14 HP and Dagna 20. */
export async function begin(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await button(page, "Try an example party").click();
  await expect(card(page, "Fenn")).toBeVisible();
}

export async function hit(page: Page, name: string, amount: number): Promise<void> {
  await card(page, name).click();
  await page.getByLabel("Amount").fill(String(amount));
  await button(page, `Hit for ${amount}`).click();
}

export async function openScreen(page: Page, title: string): Promise<void> {
  await button(page, "Menu").click();
  await page.getByRole("dialog").getByRole("button", { name: title }).click();
  await expect(page.getByRole("heading", { name: title })).toBeVisible();
}

/** Wait for About to say this, and close it again. */
export async function expectAbout(page: Page, text: string | RegExp): Promise<void> {
  await openScreen(page, "About");
  await expect(page.getByRole("dialog", { name: "About" })).toContainText(text);
  await page.reload();
  await ready(page);
}

export const expectOfflineReady = (page: Page) => expectAbout(page, "works here with no signal");

/** A roll with no party, a fight, first aid, a mistake undone and a night's rest, all kept. */
export async function playAnEvening(page: Page, url: string): Promise<void> {
  const latest = page.getByRole("status", { name: "Result" });
  await page.goto(url);
  await button(page, "Roll on the death table").click();
  await expect(latest).toContainText(/Death table \d+/);
  await button(page, "Try an example party").click();
  await expect(card(page, "Fenn")).toBeVisible();

  await hit(page, "Corvin", 9);
  await expect(latest).toContainText("Corvin falls");
  await button(page, /^Undo/).first().click();
  await expect(card(page, "Corvin")).toContainText("3/3");

  await hit(page, "Aldric", 8);
  await expect(card(page, "Aldric")).toContainText("6/14");
  const dock = page.getByRole("navigation", { name: "Actions" });
  for (const action of ["First aid", "Rest"]) {
    const before = await card(page, "Aldric").locator("b").innerText();
    await dock.getByRole("button", { name: action }).click();
    await page.getByRole("dialog").locator("[type=submit]").click();
    await expect(card(page, "Aldric").locator("b")).not.toHaveText(before);
  }

  const party = await page.getByRole("list", { name: "Party" }).innerText();
  await page.reload();
  await ready(page);
  await expect(page.getByRole("list", { name: "Party" })).toHaveText(party, { useInnerText: true });
}
