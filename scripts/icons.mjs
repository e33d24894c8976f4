// Draws the PNG icons from icon.svg. Run it after changing that file, and commit the results.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { findBrowser } from "./browsers/find.mjs";
import { root } from "./lib/run.mjs";

const folder = join(root, "web/site/public");
const svg = readFileSync(join(folder, "icon.svg"), "utf8");

// Phones cut their own shape from the last two, so those fill the square and keep a margin.
const icons = [
  { name: "icon-192", size: 192 },
  { name: "icon-512", size: 512 },
  { name: "icon-maskable", size: 512, margin: 10 },
  { name: "apple-touch-icon", size: 180, margin: 2 },
];

const browser = await chromium.launch({ executablePath: findBrowser("chromium") });
for (const { name, size, margin } of icons) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  const fill = margin ? "#1c1814" : "none";
  const style = `body { margin: ${margin ?? 0}vw; background: ${fill} } svg { display: block }`;
  await page.setContent(`<style>${style}</style>${svg}`);
  await page.screenshot({ path: join(folder, `${name}.png`), omitBackground: true });
}
await browser.close();
