// Makes the pictures in docs/images from the built site:
//   node scripts/build.mjs site
//   npx playwright test -c scripts/screenshots
import base from "../../playwright.config.mjs";

export default { ...base, testDir: ".", workers: 1 };
