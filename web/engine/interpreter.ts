// What the page and a Python worker say to each other, whichever Python it runs.

export interface PyodideParts {
  module: WebAssembly.Module;
  /** A zip of bytecode: py_rules, and what it needs of the standard library. */
  library: ArrayBuffer;
  /** Changes whenever the two above or the worker do. */
  build: string;
}

export interface Interpreter {
  /** Brython's worker holds all that it needs, so it is given nothing. */
  start(parts?: PyodideParts): Promise<void>;
  /** Take a Web Lock for life, so that the page hears if the worker dies without a word. */
  holdLock(name: string): Promise<void>;
  /** `py_rules.device.Device.call`: JSON in, JSON out. */
  call(text: string): string;
}

export const holdLock: Interpreter["holdLock"] = (name) =>
  new Promise((held, refused) => {
    navigator.locks.request(name, () => new Promise(() => held())).catch(refused);
  });
