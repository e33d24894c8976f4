import { execFileSync } from "node:child_process";
import { root, venv } from "../../../scripts/lib/run.mjs";
import { expect, test } from "./fixtures.ts";

let transcript: [request: string, reply: string][];

test.beforeAll(() => {
  const options = { cwd: root, encoding: "utf8", maxBuffer: 2 ** 30 } as const;
  const lines = execFileSync(venv("python"), ["-m", "tests.browser.engine.transcript"], options);
  transcript = lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
});

/** Runs in the worker: the same stream of bytes as `Entropy` in transcript.py. */
function seedEntropy() {
  let state = 1;
  crypto.getRandomValues = (bytes) => {
    for (let index = 0; index < bytes.length; index++) {
      state = (state * 48271) % 2147483647;
      bytes[index] = state % 256;
    }
    return bytes;
  };
}

for (const kind of ["pyodide", "brython"] as const) {
  test(`${kind} gives every reply that CPython gives`, async ({ page, harness }) => {
    await page.goto(harness);
    const python = await page.evaluateHandle((which) => bedroll.startWorker(which), kind);
    await page.workers()[0].evaluate(seedEntropy);
    // One string crosses far sooner than a long list does.
    const answered = await python.evaluate(
      async ({ call }, requests) => {
        const failed = (error) => JSON.stringify({ raised: error.message });
        const replies = JSON.parse(requests).map((request) => call(request).catch(failed));
        return (await Promise.all(replies)).join("\n");
      },
      JSON.stringify(transcript.map(([request]) => request)),
    );

    const replies = answered.split("\n");
    expect(replies).toHaveLength(transcript.length);
    for (const [index, [request, wanted]] of transcript.entries()) {
      if (replies[index] === wanted) continue;
      expect(JSON.parse(replies[index]), `request ${index}: ${request}`).toEqual(
        JSON.parse(wanted),
      );
    }
  });
}
