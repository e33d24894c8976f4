import { readFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { join } from "node:path";
import { Referee } from "../app/referee.ts";
import { expect, ready, root, test } from "../support/index.ts";
import { begin, button, card, expectAbout, hit, playAnEvening } from "./visits.ts";

test("under a sub-path, it asks only its own host and keeps to its policy", async ({
  page,
  context,
  site,
}) => {
  const [asked, errors] = [[], []];
  context.on("request", (request) => asked.push(request.url()));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  await playAnEvening(page, site.url);
  expect(asked.filter((url) => !url.startsWith(site.url))).toEqual([]);
  expect(errors).toEqual([]);
});

test("its policy refuses inline scripts and other origins", async ({ page, site, serve }) => {
  const other = await serve("docs", { cors: true });
  await page.goto(site.url);
  await expect(page.addScriptTag({ content: "globalThis.ran = true" })).rejects.toThrow(/Policy/);
  await expect(page.evaluate((url) => fetch(url), `${other.url}hosting.md`)).rejects.toThrow();
  expect(other.requests).toEqual([]);
});

test("the browser finds it fit to install, and its icons are as stated", async ({
  page,
  context,
  site,
}) => {
  await page.goto(site.url);
  const devtools = await context.newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  const apple = await page.locator("[rel=apple-touch-icon]").getAttribute("href");
  const icons = [...JSON.parse(data).icons, { src: apple, sizes: "180x180" }];
  expect(icons).toHaveLength(4);
  for (const { src, sizes } of icons) {
    const png = readFileSync(join(root, "dist/site", src));
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test("the first download shows progress, says why it failed, and can be tried again", async ({
  page,
  site,
}) => {
  const answerWasm = (answer) => {
    site.intercept = ({ url }, response) => {
      if (url.endsWith(".wasm")) answer(response, url.slice(url.indexOf("python/")));
      return url.endsWith(".wasm");
    };
  };
  let download: ServerResponse;
  answerWasm((response, path) => {
    download = response;
    const file = readFileSync(join(root, "dist/site", path));
    let sent = 5_000_000;
    response.write(file.subarray(0, sent));
    const drip = setInterval(() => response.write(file.subarray(sent, ++sent)), 20);
    response.on("close", () => clearInterval(drip));
  });
  await page.goto(site.url);
  await expect(page.getByRole("progressbar", { name: /: 5\d%/ })).toBeVisible();
  answerWasm((response) => response.writeHead(404).end());
  download.destroy();
  await expect(page.getByRole("alert")).toContainText(/Could not load .+\.wasm/);

  await button(page, "Try again").click();
  await expect(page.getByRole("alert")).toContainText("the host answered 404");

  site.intercept = undefined;
  await button(page, "Try again").click();
  await button(page, "Roll on the death table").click();
  await expect(page.getByRole("status", { name: "Result" })).toContainText("Death table");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("on plain http it plays, and says that it cannot work offline", async ({ page, site }) => {
  await playAnEvening(page, site.url.replace("127.0.0.1", "table.test"));
  expect(await page.evaluate("[isSecureContext, typeof crypto.randomUUID]")).toEqual([
    false,
    "undefined",
  ]);
  await expectAbout(page, /Unavailable.+https/);
});

test("with no WebAssembly, Brython takes over the same campaign", async ({ page, site }) => {
  await begin(page, site.url);
  await hit(page, "Dagna", 1);
  await expect(card(page, "Dagna")).toContainText("19/20");

  await page.addInitScript("delete globalThis.WebAssembly");
  await page.reload();
  await ready(page);
  expect(page.workers().map((worker) => worker.url())).toEqual([expect.stringMatching(/brython/)]);
  await hit(page, "Dagna", 2);
  await expect(card(page, "Dagna")).toContainText("17/20");
});

test("with no WebAssembly from the start, a whole evening plays", async ({ page, site }) => {
  await page.addInitScript("delete globalThis.WebAssembly");
  await playAnEvening(page, site.url);
});

test("names stay text, on screen and in storage", async ({ page, site }) => {
  const names = ['<img src=x onerror="document.title=1">', "__proto__", "007"];
  await page.goto(site.url);
  for (const name of names) {
    await new Referee(page).add({ name, max_hp: 9, save: 12 });
    await hit(page, name, 2);
    await expect(page.getByRole("status", { name: "Result" })).toContainText(`wears ${name} down`);
  }
  await page.reload();
  await ready(page);
  for (const name of names) await expect(card(page, name)).toContainText("7/9");
  await expect(page.locator("img[src=x]")).toHaveCount(0);
});
