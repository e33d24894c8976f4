// Makes the pictures in docs/images from the built site and module:
//   node scripts/build.mjs site foundry
//   npx playwright test -c scripts/screenshots
import base from "../../playwright.config.mjs";

export default { ...base, testDir: ".", workers: 1, projects: undefined };
