import { readFileSync } from "node:fs";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, ready, root } from "../support/index.ts";

const manual = readFileSync(join(root, "docs/hosting.md"), "utf8");
const [, line, example] = manual.match(/```html\n(<iframe src="(.+?)".+)\n```/);

const test = base.extend({
  widget: async ({ serve }, use) => use(await serve("dist/widget", { path: "/tools/roller/" })),
  // A wiki on another origin, with loud styles and a policy that allows it no script at all.
  wiki: async ({ serve, widget, page }, use) => {
    const host = await serve("docs");
    await use(async (body) => {
      host.intercept = (_request, response) => {
        response.setHeader("content-type", "text/html");
        response.setHeader("content-security-policy", "script-src 'none'");
        const style = "<style>* { color: lime !important; font-size: 40px !important }</style>";
        response.end(style + body((query = "") => line.replace(example, widget.url + query)));
        return true;
      };
      await page.goto(host.url);
    });
  },
});

test("two widgets on another site's page load when seen, and roll apart", async ({
  page,
  context,
  wiki,
  widget,
}) => {
  await wiki((embed) => `${embed()}<p style="height: 600px"></p>${embed("?show=rest")}`);
  const [first, second] = [0, 1].map((index) => page.frameLocator("iframe").nth(index));

  await first.getByRole("button", { name: "Roll on the death table" }).click();
  await expect(first.locator(".outcome")).toContainText(/The character falls. Death table \d+/);
  await expect(second.getByText("Unrolling the rules")).toBeAttached();
  expect(page.workers()).toHaveLength(1);

  await page.locator("iframe").last().scrollIntoViewIfNeeded();
  await second.getByRole("button", { name: "Roll for the rest" }).click();
  await expect(second.locator(".outcome")).toContainText(/Regains [1-3] HP/);
  await expect(first.locator(".outcome")).toContainText("Death table");

  await expect(first.locator("main")).toHaveCSS("font-size", "14px");
  await expect(page.locator("body")).toHaveCSS("margin-top", "8px");
  expect(await context.storageState({ indexedDB: true })).toEqual({ cookies: [], origins: [] });
  expect(widget.requests.filter((path) => !path.startsWith("/tools/roller/"))).toEqual([]);
});

test("each roll shows its odds and its result", async ({ page, widget }) => {
  await page.goto(widget.url);
  await ready(page);
  const [odds, outcome] = [page.locator(".odds"), page.locator(".outcome")];
  const roll = () => page.locator(".roll").click();
  // Bytes of zero make every die show 1.
  await page.workers()[0].evaluate("crypto.getRandomValues = (bytes) => bytes.fill(0)");

  await expect(odds).toHaveText("29.8% chance of dying (119/400)");
  await page.getByRole("button", { name: "Raise Save" }).click();
  await expect(odds).toHaveText("32% chance of dying (8/25)");
  await roll();
  await expect(outcome).toContainText("Death table 1: Dead.");
  await expect(page.locator("[aria-current=true]")).toHaveText("1Dead.5%");

  await page.getByLabel("Further hit").check();
  await expect(page.getByRole("table")).toContainText("No change");
  await roll();
  await expect(outcome).toContainText("is hit while down");

  await page.getByLabel("First aid").check();
  await page.getByLabel("d4").check();
  await expect(odds).toHaveText("2 uses left in a d4, on average");
  await page.getByLabel("d6").check();
  await expect(odds).toHaveText("5 uses left in a d6, on average");
  await roll();
  await expect(outcome).toContainText(/restores 2 HP.+rolls 1 on its d6.+d4/);

  await page.getByLabel("Rest", { exact: true }).check();
  await page.getByLabel("A day in bed, lavish").check();
  await expect(odds).toHaveText("5 HP 33.3% 6 HP 33.3% 7 HP 33.3%");
  await roll();
  await expect(outcome).toContainText("Regains 5 HP");
});

for (const theme of ["light", "dark"]) {
  test(`every roll is accessible on a phone, in the ${theme} theme`, async ({ page, widget }) => {
    await page.setViewportSize({ width: 320, height: 560 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto(`${widget.url}?theme=${theme}`);
    for (const tab of await page.locator("[name=tab]").all()) {
      await tab.check();
      await page.locator(".roll").click();
      await expect(page.locator(".outcome strong")).toBeVisible();
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(320);
    }
  });
}

test("a failed download says so, and can be tried again", async ({ page, widget }) => {
  widget.intercept = (request, response) =>
    request.url.includes("brython") && Boolean(response.writeHead(503).end());
  await page.goto(widget.url);
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  widget.intercept = undefined;
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByRole("button", { name: "Roll on the death table" })).toBeVisible();
});
