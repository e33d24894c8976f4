// What the page and a Python worker say to each other, whichever Python it runs.

/** Bytes of Python downloaded so far. */
export interface Progress {
  loaded: number;
  total: number;
}

export interface RuntimeFile {
  url: string;
  /** Its size once unzipped, which a host that compresses does not tell. */
  bytes: number;
}

export interface PyodideFiles {
  wasm: RuntimeFile;
  library: RuntimeFile;
}

export interface Interpreter {
  start(files: PyodideFiles, onProgress: (progress: Progress) => void): Promise<void>;
  /** Take a Web Lock for life, so that the page hears if the worker dies without a word. */
  holdLock(name: string): Promise<void>;
  /** `py_rules.device.Device.call`: JSON in, JSON out. */
  call(text: string): string;
}

export const holdLock: Interpreter["holdLock"] = (name) =>
  new Promise((held, refused) => {
    navigator.locks.request(name, () => new Promise(() => held())).catch(refused);
  });
