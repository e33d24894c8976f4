// WCAG 2.2 AA for whatever is on the screen, in light and in dark.
import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

const RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

/** Targets under 44 px, and whatever scrolls sideways. */
function misfits(): string[] {
  const front = document.querySelector(".table:not([inert]), .layer:not([hidden])") as Element;
  const all = [...front.querySelectorAll("*")].filter((element) => element.checkVisibility());
  const small = all.filter((element) => {
    const { width, height } = element.getBoundingClientRect();
    const isTarget = element.matches("button, a, input, select, textarea, summary");
    return isTarget && Math.min(width, height) < 43.99;
  });
  const sideways = all.filter(
    (element) =>
      element.matches(".board, .sheet-body") && element.scrollWidth > element.clientWidth,
  );
  return [...small, ...sideways].map((element) => element.outerHTML.slice(0, 150));
}

async function violations(axe: AxeBuilder): Promise<string[]> {
  // Legacy mode opens no second page, which only frames from other origins need.
  const results = await axe.setLegacyMode().analyze();
  return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

export async function check(page: Page, screen: string): Promise<void> {
  await page.emulateMedia({ colorScheme: "light" });
  expect.soft(await violations(new AxeBuilder({ page }).withTags(RULES)), screen).toEqual([]);
  expect.soft(await page.evaluate(misfits), screen).toEqual([]);
  // The dark theme changes nothing but colours.
  await page.emulateMedia({ colorScheme: "dark" });
  const colours = new AxeBuilder({ page }).withRules(["color-contrast", "link-in-text-block"]);
  expect.soft(await violations(colours), `${screen}, dark`).toEqual([]);
}
