// The party panel: the app's screens and tools, inside a Foundry window.
import { readFileSync } from "node:fs";
import { Referee } from "../app/referee.ts";
import {
  act,
  api,
  cards,
  DEAD,
  dialog,
  expect,
  FALL_ROLLS,
  FALLS,
  poll,
  settled,
  test,
  UNCONSCIOUS,
  up,
} from "./fixtures.ts";
import { CONTRARY } from "./stand-in/switches.mjs";

async function openPanel(page) {
  await page.locator("#controls").getByRole("button", { name: "Bedroll" }).click();
  return Object.assign(new Referee(page), { sheet: page.locator(".sheet:visible") });
}

async function download(page, work: () => Promise<unknown>) {
  const [file] = await Promise.all([page.waitForEvent("download"), work()]);
  return readFileSync(await file.path(), "utf8");
}

test("GMs play from the panel, and a player sees it without secrets or Python", async ({
  start,
}) => {
  const night = await start({ ...CONTRARY, typedDice: false });
  const actor = night.actor("Aldric", { level: 1 });
  const stranger = night.token(night.actor("Hermit", { party: false, hp: 10 }));
  const fetched: string[] = [];
  const gm = await night.join("Gamemaster");
  const ann = await night.join("Ann", (page) =>
    page.on("request", (each) => fetched.push(each.url())),
  );
  const [referee, player] = [await openPanel(gm), await openPanel(ann)];

  await act(gm, "select", [stranger]);
  await referee.tap("Add the selected tokens");
  await expect(player.card("Hermit")).toContainText("10/10");

  // Foundry's own keys, such as the digits of the hotbar, must not hear what is typed here.
  const heard = await gm.evaluateHandle(() => {
    const keys: string[] = [];
    addEventListener("keydown", ({ key }) => keys.push(key));
    return keys;
  });
  night.dice(...FALLS);
  await referee.pick("Aldric");
  await gm.keyboard.press("9");
  await referee.finish("Hit for 9");
  expect([night.state(actor), night.rolled, await heard.jsonValue()]).toEqual([
    UNCONSCIOUS,
    FALL_ROLLS,
    [],
  ]);
  await expect(referee.card("Aldric")).toContainText("wakes in 7 Turns");
  await expect(player.card("Aldric")).toContainText("Down, unconscious");
  expect(fetched.filter((url) => /python|desk|gm-/.test(url))).toEqual([]);

  const second = await openPanel(await night.join("Assistant"));
  await second.tap("First aid");
  await second.finish(/^Give first aid/);
  expect([night.state(actor), night.world.time]).toEqual([up(1), 600]);
  await expect(referee.latest).toContainText("Aldric wakes");

  await referee.tap("Rest");
  await referee.option("Camp").check();
  await referee.finish(/^Rest /);
  expect([night.state(actor), night.world.time]).toEqual([up(2), 600 + 8 * 3600]);
  await expect(cards(ann).last()).toContainText("Aldric regains 1 HP");
});

test("odds, house rules, imports, exports and backups are in the panel", async ({ start }) => {
  const night = await start();
  const actor = night.actor("Aldric");
  const gm = await night.join("Gamemaster");
  await act(gm, "runMacro", "Party Panel");
  const referee = await openPanel(gm);
  await expect(dialog(gm, "Bedroll")).toHaveCount(1);

  await referee.pick("Aldric");
  await referee.type(5);
  await expect(referee.sheet).toContainText(/29\.8|30/);
  await referee.closeAll();

  await referee.screen("Import a party");
  await referee.fill("Or paste rows, with their headings", "Name,Class,Level,HP\nJon,Elf,2,5/9");
  await referee.tap("Read these rows");
  await referee.finish("Add 1 character");
  await referee.screen("Export and print");
  expect(await download(gm, () => referee.tap(/CSV/))).toMatch(/"Aldric".*\s+"Jon"/);
  await referee.closeAll();

  await referee.screen("Back up and restore");
  const backup = await download(gm, () => referee.tap("Save a file"));
  await referee.closeAll();

  await referee.screen("House rules");
  await referee.tap(/^Start afresh/, "OSE as written", "Use these rules");
  await poll(async () => (await settled(gm)).rules.name).toBe("OSE as written");
  await referee.closeAll();
  await api(gm, "call", { do: "wait", turns: 1 });
  await act(gm, "applyFromChat", [actor], 9, 1);
  await poll(() => night.state(actor)).toEqual(DEAD);

  await referee.screen("Back up and restore");
  const choose = (text: string) =>
    gm
      .getByLabel("Restore a file")
      .setInputFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await choose(backup.slice(0, -40));
  await expect(referee.sheet.getByRole("alert")).toBeVisible();
  await choose(backup);
  const replaced = await download(gm, () => referee.finish("Replace this world's campaign"));
  expect(replaced).toContain("Aldric falls");
  await poll(() => night.state(actor)).toEqual(up(5));
  expect([(await settled(gm)).rules.name, night.world.time]).toEqual(["House rules", 600]);
});
