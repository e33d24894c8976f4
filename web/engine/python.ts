// Runs py_rules in a worker: Pyodide, or Brython where the browser has no WebAssembly.
import { type Remote, wrap } from "comlink";
import { downloadPyodide, type Progress } from "./download.ts";
import { randomId } from "./ids.ts";
import type { Interpreter, PyodideParts } from "./interpreter.ts";
import type { Reply } from "./reply.ts";
import { runtime } from "./runtime.gen.ts";

export type { Progress };

export interface PythonOptions {
  /** The folder that holds the runtime's files. By default, `python/` beside the page. */
  base?: string | URL;
  onProgress?: (progress: Progress) => void;
}

/** A worker with a `Device` in it. Once stopped it stays stopped, and its memory is gone. */
export interface Instance {
  readonly ready: Promise<void>;
  /** Rejects if the worker stops first. */
  call(message: object): Promise<Reply>;
  readonly stopped: boolean;
  stop(): void;
}

/** A browser starts workers only from the page's own origin, so a foreign one gets a stand-in. */
function spawn(url: URL, type: WorkerType): Worker {
  if (url.origin === location.origin) return new Worker(url, { type });
  const address = JSON.stringify(url.href);
  const source = type === "module" ? `import ${address}` : `importScripts(${address})`;
  return new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })), { type });
}

async function whenGone(interpreter: Remote<Interpreter>): Promise<void> {
  const name = `bedroll-python-${randomId()}`;
  await interpreter.holdLock(name);
  await navigator.locks.request(name, () => {});
}

export class Python {
  engine: "pyodide" | "brython" = "WebAssembly" in globalThis ? "pyodide" : "brython";
  readonly #base: URL;
  readonly #listeners = new Set<(progress: Progress) => void>();
  #instance: Instance;

  constructor({ base = "python/", onProgress }: PythonOptions) {
    this.#base = new URL(base, document.baseURI);
    if (onProgress) this.onProgress(onProgress);
    this.#instance = this.#launch();
  }

  /** The running worker, or a new one if the last has stopped. */
  instance(): Instance {
    if (this.#instance.stopped) this.#instance = this.#launch();
    return this.#instance;
  }

  /** Ask the `Device` directly. With a stored campaign, go through its `Session`. */
  call(message: object): Promise<Reply> {
    return this.instance().call(message);
  }

  /** Hear how the download goes. Returns a function that stops listening. */
  onProgress(listener: (progress: Progress) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  stop(): void {
    this.#instance.stop();
  }

  async #fetchParts(): Promise<PyodideParts | undefined> {
    if (this.engine === "brython") return undefined;
    try {
      return await downloadPyodide(this.#base, (progress) => {
        for (const listener of this.#listeners) listener(progress);
      });
    } catch (error) {
      // A browser too old for Pyodide's WebAssembly can still run Brython, on the next try.
      if ((error as Error).cause instanceof WebAssembly.CompileError) this.engine = "brython";
      throw error;
    }
  }

  #launch(): Instance {
    const script = new URL(runtime[this.engine].name, this.#base);
    const worker = spawn(script, this.engine === "pyodide" ? "module" : "classic");
    const interpreter = wrap<Interpreter>(worker);

    const waiting = new Set<(reason: Error) => void>();
    let failure: Error | undefined;
    function fail(reason: Error) {
      failure ??= reason;
      worker.terminate();
      for (const reject of waiting) reject(failure);
    }
    // After an exception nobody knows what state Python is in, so any failure ends the worker.
    function watch<T>(answer: Promise<T>): Promise<T> {
      return new Promise((resolve, reject) => {
        if (failure) return reject(failure);
        waiting.add(reject);
        answer.then(resolve, fail).finally(() => waiting.delete(reject));
      });
    }

    worker.addEventListener("error", (event) => {
      event.preventDefault();
      fail(new Error(event.message || `Could not load ${script.href}.`));
    });
    const ready = watch(this.#fetchParts().then((parts) => interpreter.start(parts)));
    ready.catch(() => {}); // Whoever calls hears of it.
    // Plain-http pages have no locks, and blocked storage refuses them. They rely on `error`.
    whenGone(interpreter).then(
      () => fail(new Error("The browser stopped Python.")),
      () => {},
    );

    return {
      ready,
      async call(message) {
        await ready;
        return JSON.parse(await watch(interpreter.call(JSON.stringify(message))));
      },
      get stopped() {
        return failure !== undefined;
      },
      stop: () => fail(new Error("Python was stopped.")),
    };
  }
}

/** Begin loading Python at once. Calls wait until it is ready. */
export const startPython = (options: PythonOptions = {}): Python => new Python(options);
