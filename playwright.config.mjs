import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/browsers/find.mjs";

export default defineConfig({
  testDir: "tests",
  testMatch: "**/*.spec.ts",
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Generous, since a busy machine is no failure. Speed is measured in bench/.
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: { browserName: "chromium", launchOptions: launchOptions("shell") },
  projects: [
    { name: "screens", testIgnore: "**/site/*" },
    // Installing, storage and updates are tested in the whole browser.
    {
      name: "site",
      testMatch: "**/site/*.spec.ts",
      use: { launchOptions: launchOptions("chromium") },
    },
  ],
});
