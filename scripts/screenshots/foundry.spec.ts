// The picture of the Foundry manual, taken in the stand-in.
import { join } from "node:path";
import { act, api, cards, expect, settled, test } from "../../tests/browser/foundry/fixtures.ts";
import { root } from "../../tests/browser/support/index.ts";

test("foundry", async ({ start }) => {
  const night = await start();
  const aldric = night.actor("Aldric", { hp: 6, max: 14 });
  night.item(night.actor("Brynn", { hp: 9, max: 9, level: 2, class: "Cleric" }), "Healer's Kit");
  night.actor("Dagna", { hp: 13, max: 20, level: 4, class: "Dwarf" });
  const gm = await night.join("Gamemaster", (page) =>
    page.emulateMedia({ reducedMotion: "reduce" }),
  );
  await settled(gm);
  night.dice(7, 12, 5, 4);
  await act(gm, "applyFromChat", [aldric], 8, 1);
  await expect(cards(gm)).toHaveCount(2);
  await api(gm, "openPanel");
  await expect(gm.locator(".fate")).toBeVisible();
  await gm.screenshot({ path: join(root, "docs/images/foundry.png") });
});
