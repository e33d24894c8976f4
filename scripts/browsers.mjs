// Installs a Chromium and a Firefox for the tests, where the machine has none.
import { existsSync, readFileSync } from "node:fs";
import { chromium, firefox } from "@playwright/test";
import { findBrowser } from "./browsers/find.mjs";
import { npx, run } from "./lib/run.mjs";

const debianPackages = {
  chromium: ["chromium", "chromium-headless-shell"],
  firefox: ["firefox-esr"],
};

const missing = [chromium, firefox]
  .filter((browser) => !findBrowser(browser.name()) && !existsSync(browser.executablePath()))
  .map((browser) => browser.name());

// Ubuntu has apt too, but its browsers are snaps, which containers cannot run.
const isDebian =
  existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));

if (missing.length > 0) {
  console.log(`Installing ${missing.join(" and ")} for the tests…`);
  if (isDebian && process.getuid?.() === 0) {
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    const packages = [...missing.flatMap((name) => debianPackages[name]), "fonts-dejavu-core"];
    run("apt-get", ["update", "-qq"], { env });
    run("apt-get", ["install", "-qq", "--yes", "--no-install-recommends", ...packages], { env });
  } else {
    npx("playwright", "install", ...missing);
  }
}
