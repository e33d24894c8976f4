// The module worker that runs py_rules under Pyodide.
import { expose } from "comlink";
import { holdLock, type Interpreter, type PyodideParts } from "../interpreter.ts";
import { CPython } from "./cpython.ts";
import {
  loadSnapshot,
  restoreSnapshot,
  type Snapshot,
  saveSnapshot,
  takeSnapshot,
} from "./snapshot.ts";

/** scripts/python/library.py writes this module. It imports all of py_rules. */
const device = (python: CPython) => python.importFunction("worker", "call");

function resume(python: CPython, snapshot: Snapshot) {
  try {
    restoreSnapshot(snapshot, python.memory);
    return device(python);
  } catch (error) {
    console.warn("Python's snapshot is damaged, so it starts afresh.", error);
    return undefined;
  }
}

function begin(python: CPython, key: string) {
  const before = python.memory.slice();
  python.initialize();
  const call = device(python);
  const snapshot = takeSnapshot(key, before, python.memory);
  if (snapshot) saveSnapshot(snapshot);
  return call;
}

// Both of these get on while the page is still compiling the WebAssembly.
let deliver: (parts: PyodideParts) => void;
const parts = new Promise<PyodideParts>((resolve) => {
  deliver = resolve;
});
const kept = loadSnapshot();
const loading = CPython.load(parts);

let call: (text: string) => string;

expose({
  async start(delivered: PyodideParts) {
    deliver(delivered);
    // The browser's features decide how Python calls its own C, so an update of it counts too.
    const key = `${delivered.build} ${navigator.userAgent}`;
    const [python, snapshot] = await Promise.all([loading, kept]);
    if (snapshot?.key !== key) call = begin(python, key);
    else call = resume(python, snapshot) ?? begin(await CPython.load(parts), key);
  },
  holdLock,
  call: (text) => call(text),
} satisfies Interpreter);
