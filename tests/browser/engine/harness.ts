// Runs in the page: hands the engine to tests that drive it without the app's screens.
import { wrap } from "comlink";
import { Campaigns } from "../../../web/engine/campaigns.ts";
import { downloadPyodide } from "../../../web/engine/download.ts";
import { IdbStore } from "../../../web/engine/idb-store.ts";
import type { Interpreter } from "../../../web/engine/interpreter.ts";
import { startPython } from "../../../web/engine/python.ts";
import { runtime } from "../../../web/engine/runtime.gen.ts";

/** The shipped worker with nothing between, so that a test can send it any text. */
async function startWorker(kind: "pyodide" | "brython") {
  const base = new URL("python/", location.href);
  const type = kind === "pyodide" ? "module" : "classic";
  const interpreter = wrap<Interpreter>(new Worker(new URL(runtime[kind].name, base), { type }));
  await interpreter.start(kind === "pyodide" ? await downloadPyodide(base, () => {}) : undefined);
  return { call: (text: string) => interpreter.call(text) };
}

const engine = { Campaigns, IdbStore, startPython, startWorker };

declare global {
  var bedroll: typeof engine;
  var campaigns: Campaigns;
}

globalThis.bedroll = engine;
