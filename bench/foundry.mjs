// The Foundry module in its stand-in: every action and question through the macro API, a hit from
// the chat menu, and opening, restoring and saving, at three sizes of campaign. A time runs until
// the campaign, the actors, the clock and the chat have all been written, over loopback.
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/browsers/find.mjs";
import { GameNight } from "../tests/browser/foundry/game-night.mjs";
import { timeTo } from "./lib/browser.mjs";
import { campaignFile, EVERY_REQUEST, SIZES } from "./lib/campaign.mjs";
import { median, report } from "./lib/figures.mjs";

const ROUNDS = 7;
const PARTY = ["Aldric", "Brynn", "Corvin", "Dagna", "Esme", "Faelan", "Gus", "Hild"];

/** Runs in the page: one of each request, as pairs of its name and its milliseconds. */
async function play({ requests, victim }) {
  const { api } = game.modules.get("bedroll");
  const times = [];
  async function timed(name, work) {
    const start = performance.now();
    const reply = await work();
    if (!reply.ok) throw new Error(`${name}: ${reply.error}`);
    times.push([name, performance.now() - start]);
  }
  for (const request of requests) {
    await timed(request.do ?? `ask ${request.ask}`, () => api.call(request));
  }
  await api.call({ do: "edit", who: fromUuidSync(victim), status: "up", hp: 5 });
  await timed("a fall from the chat menu", async () => {
    await person.applyFromChat([victim], 9, 1);
    return api.call({ ask: "view" });
  });
  return times;
}

async function timed(work) {
  const start = performance.now();
  await work();
  return [performance.now() - start];
}

/** A world that holds a campaign of this size, and how long that took to restore, save and open. */
async function prepare(browser, size) {
  const file = campaignFile(size);
  const night = await GameNight.start(browser, { latency: 0 });
  const gm = await night.join("Gamemaster");
  gm.setDefaultTimeout(600_000);
  const press = (name) => gm.getByRole("button", { name }).click();

  for (const name of ["Bedroll", "Menu", "Back up and restore"]) await press(name);
  const restore = await timed(async () => {
    await gm.getByLabel("Restore a file").setInputFiles(file);
    await press("Replace this world's campaign");
    await gm.getByRole("list", { name: "Party" }).waitFor();
  });
  const actors = PARTY.map((name) => night.actor(name, { hp: 12, max: 20 }));
  for (const actor of actors) {
    for (let n = 0; n < 20; n++) night.item(actor, n === 0 ? "Healer's Kit" : `Torch ${n}`);
  }

  for (const name of ["Menu", "Back up and restore"]) await press(name);
  const save = await timed(() => Promise.all([gm.waitForEvent("download"), press("Save a file")]));

  const [start, open] = [[], []];
  for (let round = 0; round < 3; round++) {
    await gm.reload();
    start.push(await timeTo(gm, "foundry:ready"));
    open.push(
      await gm.evaluate(async () => {
        await game.modules.get("bedroll").api.call({ ask: "view" });
        return performance.now();
      }),
    );
  }

  const stored = [...night.world.settings.values()].reduce((sum, json) => sum + json.length, 0);
  const whole = {
    restore,
    save,
    "page load to Foundry's ready": start,
    "page load to the first answer": open,
  };
  return { night, gm, victim: actors.at(-1), steps: {}, whole, stored };
}

const browser = await chromium.launch(launchOptions("chromium"));
const results = [];
try {
  for (const size of SIZES) results.push(await prepare(browser, size));
  // The sizes take turns, so that a busy moment on the machine falls on them all.
  for (let round = 0; round < ROUNDS; round++) {
    for (const { gm, victim, steps } of results) {
      for (const [name, time] of await gm.evaluate(play, { requests: EVERY_REQUEST, victim })) {
        steps[name] = [...(steps[name] ?? []), time];
      }
    }
  }
} finally {
  for (const { night } of results) await night.end();
  await browser.close();
}

const entries = (index) => `${SIZES[index].toLocaleString("en")} entries`;
for (const [index, { steps, whole, stored }] of results.entries()) {
  report({
    what: `Foundry: stored in the world, ${entries(index)}`,
    ours: stored / 1e6,
    unit: "MB",
  });
  for (const [name, times] of Object.entries(whole)) {
    report({ what: `Foundry: ${name}, ${entries(index)}`, ours: median(times) });
  }
  if (index === 0) continue;
  const beside = entries(0);
  const [ours, other] = [steps, results[0].steps].map((each) =>
    Object.values(each).reduce((sum, times) => sum + median(times), 0),
  );
  const what = `Foundry: one of every request, ${entries(index)}`;
  report({ what, ours, other, beside, ratio: ours / other, target: "<= 1.25" });
  for (const [name, times] of Object.entries(steps)) {
    const other = median(results[0].steps[name]);
    report({ what: `Foundry: ${name}, ${entries(index)}`, ours: median(times), other, beside });
  }
}
