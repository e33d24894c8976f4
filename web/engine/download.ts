// Fetches Pyodide's two large files. The page does this, so that it overlaps the worker's start.
import type { PyodideParts } from "./interpreter.ts";
import { reasonOf } from "./reply.ts";
import { runtime } from "./runtime.gen.ts";

/** Bytes of Python downloaded so far, as they are once unzipped. */
export interface Progress {
  loaded: number;
  total: number;
}

type RuntimeFile = typeof runtime.wasm;

/** Passes bytes on, telling how many, and fails if they do not come to `expected`. */
function counter(expected: number, onBytes: (count: number) => void) {
  let seen = 0;
  return new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      output.enqueue(chunk);
      seen += chunk.length;
      onBytes(chunk.length);
    },
    flush() {
      if (seen !== expected) throw new Error("the host sent a different file");
    },
  });
}

export async function downloadPyodide(
  base: URL,
  onProgress: (progress: Progress) => void,
): Promise<PyodideParts> {
  const total = runtime.wasm.bytes + runtime.library.bytes;
  let loaded = 0;
  let lastTold = performance.now();

  // Ten times a second is plenty, and a start from the cache then draws no progress at all.
  function onBytes(count: number) {
    loaded += count;
    if (performance.now() - lastTold < 100) return;
    lastTold = performance.now();
    onProgress({ loaded: Math.min(loaded, total), total });
  }

  async function download<T>(file: RuntimeFile, read: (response: Response) => Promise<T>) {
    const url = new URL(file.name, base);
    try {
      const { ok, status, body } = await fetch(url);
      if (!ok || !body) throw new Error(`the host answered ${status}`);
      // Compiling insists on this type, which many hosts do not know.
      const headers = { "content-type": "application/wasm" };
      return await read(new Response(body.pipeThrough(counter(file.bytes, onBytes)), { headers }));
    } catch (cause) {
      const why = navigator.onLine ? reasonOf(cause) : "this device is offline";
      throw new Error(`Could not load ${url}: ${why}.`, { cause });
    }
  }

  const [module, library] = await Promise.all([
    download(runtime.wasm, (response) => WebAssembly.compileStreaming(response)),
    download(runtime.library, (response) => response.arrayBuffer()),
  ]);
  return { module, library, build: runtime.build };
}
