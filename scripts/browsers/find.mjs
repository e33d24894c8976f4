// Finds the browsers that this machine already has.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const { PATH = "", PROGRAMFILES = "", BEDROLL_CHROMIUM, BEDROLL_FIREFOX } = process.env;

const known = {
  chromium: { setting: BEDROLL_CHROMIUM, names: ["chromium", "google-chrome"], places: [] },
  // Chromium without its windows, which cost the tests a quarter of their time.
  shell: { setting: BEDROLL_CHROMIUM, names: ["chromium-headless-shell"], places: [] },
  firefox: {
    setting: BEDROLL_FIREFOX,
    names: ["firefox-esr", "firefox"],
    places: [
      "/Applications/Firefox.app/Contents/MacOS/firefox",
      join(PROGRAMFILES, "Mozilla Firefox", "firefox.exe"),
    ],
  },
};

/** The path of "chromium", "shell" or "firefox". With none, Playwright uses its own download. */
export function findBrowser(kind) {
  const { setting, names, places } = known[kind];
  const onPath = names.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return setting || [...onPath, ...places].find(existsSync);
}

/** Playwright's launch options. Its own Firefox is patched; a stock one speaks WebDriver BiDi. */
export function launchOptions(kind) {
  const executablePath = findBrowser(kind);
  if (kind === "shell" && !executablePath) return launchOptions("chromium");
  if (kind === "firefox") return executablePath ? { executablePath, channel: "moz-firefox" } : {};
  // Browsers trust loopback as they do https, so plain http is tested under the name table.test.
  const args = ["--disable-quic", "--host-resolver-rules=MAP table.test 127.0.0.1"];
  // The channel asks Playwright for its full Chromium, not the cut-down headless one.
  return executablePath ? { executablePath, args } : { channel: "chromium", args };
}
