import type { Page } from "@playwright/test";
import { bundle } from "../../../scripts/python/bundle.mjs";
import { test as base, ready } from "../support/index.ts";
import type {} from "./harness.ts";

export { expect } from "../support/index.ts";

/** `harness` is the address of a blank page beside the built Python, with the engine loaded. */
export const test = base.extend<{ harness: string }, { script: string }>({
  script: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
    async ({}, use) => use(await bundle("tests/browser/engine/harness.ts", "iife")),
    { scope: "worker" },
  ],
  harness: async ({ serve, script }, use) => {
    const host = await serve(".cache/python", { path: "/python/" });
    host.intercept = (request, response) => {
      if (!request.url?.endsWith("/harness")) return false;
      response.setHeader("content-type", "text/html; charset=utf-8");
      response.end(`<!doctype html><script>${script}</script>`);
      return true;
    };
    await use(new URL("/harness", host.url).href);
  },
});

/** Open the harness with the device's campaigns, as the app does. */
export async function start(page: Page, harness: string): Promise<void> {
  await page.goto(harness);
  await page.evaluate(() => {
    globalThis.campaigns = new bedroll.Campaigns(bedroll.startPython());
  });
  await ready(page);
}

/** Send all of these at once to the open campaign, and give the last reply. */
export function send(page: Page, ...messages: object[]) {
  return page.evaluate(async (all) => {
    const replies = await Promise.all(all.map((each) => campaigns.session.value?.send(each)));
    return replies.at(-1);
  }, messages);
}

export const withoutWebAssembly = (page: Pick<Page, "addInitScript">) =>
  page.addInitScript("delete globalThis.WebAssembly");
