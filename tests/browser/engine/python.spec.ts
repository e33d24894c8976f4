import { expect, send, start, test } from "./fixtures.ts";

const roll = { ask: "roll", expr: "20d1000" };
const add = { do: "add", name: "Aldric", class: "Fighter", max_hp: 20 };

/** Runs in the page: the size of the stored snapshot, which it first damages if asked. */
function inspectSnapshot(damage) {
  return new Promise((resolve) => {
    indexedDB.open("bedroll-python").onsuccess = ({ target: { result: database } }) => {
      const transaction = database.transaction("snapshot", "readwrite");
      const store = transaction.objectStore("snapshot");
      const request = store.get("latest");
      request.onsuccess = () => {
        if (damage)
          store.put({ ...request.result, pages: request.result.pages.fill(255) }, "latest");
      };
      transaction.oncomplete = () => resolve(request.result?.pages.length ?? 0);
    };
  });
}

async function startOnce(page, harness) {
  await start(page, harness);
  await expect.poll(() => page.evaluate(inspectSnapshot, false)).toBeGreaterThan(0);
}

test("two starts from one snapshot roll different dice and make different ids", async ({
  page,
  harness,
}) => {
  await startOnce(page, harness);
  const starts = [];
  for (const name of ["Aldric", "Brynn"]) {
    await start(page, harness);
    starts.push({ ...(await send(page, roll)), ...(await send(page, { ...add, name })) });
  }
  expect(starts[0].faces).toHaveLength(20);
  expect(starts[0].faces).not.toEqual(starts[1].faces);
  expect(starts[0].entry).not.toEqual(starts[1].entry);
});

test("a damaged snapshot costs only a slower start", async ({ page, harness }) => {
  await startOnce(page, harness);
  await page.evaluate(inspectSnapshot, true);
  const warned = page.waitForEvent("console", (message) => /snapshot/.test(message.text()));
  await start(page, harness);
  await warned;
  expect(await send(page, roll)).toMatchObject({ ok: true });
});

const crashes = {
  throws: () => {
    addEventListener("message", () => reportError(new Error("crash")));
    self.postMessage = () => {};
  },
  "dies without a word": () => {
    addEventListener("message", () => self.close());
    self.postMessage = () => {};
  },
};

for (const [how, arrange] of Object.entries(crashes)) {
  test(`a hit counts once if the worker ${how} while deciding it`, async ({ page, harness }) => {
    await start(page, harness);
    await send(page, add);
    const [worker] = page.workers();
    await worker.evaluate(arrange);
    const reply = await send(page, { do: "damage", who: "Aldric", amount: 3 });
    expect(reply).toMatchObject({ ok: true, party: [{ hp: 17 }] });
    expect(page.workers().at(-1)).not.toBe(worker);
  });
}

test("Python starts from another origin whose host knows no WebAssembly", async ({
  page,
  harness,
  serve,
}) => {
  const elsewhere = await serve(".cache/python", { cors: true });
  elsewhere.intercept = (request, response) => {
    if (!request.url.endsWith(".js")) response.setHeader("content-type", "text/plain");
    return false;
  };
  await page.goto(harness);
  const reply = await page.evaluate(
    ([base, message]) => bedroll.startPython({ base }).call(message),
    [elsewhere.url, roll],
  );
  expect(reply).toMatchObject({ ok: true });
  expect(elsewhere.requests).toHaveLength(3);
});
