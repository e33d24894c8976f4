import type { Progress, RuntimeFile } from "../interpreter.ts";

/** Fetches files that are counted towards one progress bar. */
export function downloader(files: RuntimeFile[], onProgress: (progress: Progress) => void) {
  const total = files.reduce((sum, file) => sum + file.bytes, 0);
  let loaded = 0;
  let told = 0;

  const count = new Map<RuntimeFile, number>();
  const counter = (file: RuntimeFile) =>
    new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, output) {
        output.enqueue(chunk);
        count.set(file, (count.get(file) ?? 0) + chunk.length);
        loaded += chunk.length;
        if (loaded - told < total / 50 && loaded < total) return;
        told = loaded;
        onProgress({ loaded: Math.min(loaded, total), total });
      },
      flush() {
        if (count.get(file) !== file.bytes) throw new Error("the host sent a different file");
      },
    });

  /** Stream `file` into `read`. Any failure names the file. */
  return async function download<T>(
    file: RuntimeFile,
    type: string,
    read: (response: Response) => Promise<T>,
  ): Promise<T> {
    try {
      const response = await fetch(file.url);
      if (!response.ok || !response.body) throw new Error(`the host answered ${response.status}`);
      // We state the type ourselves, since many hosts do not know application/wasm.
      const headers = { "content-type": type };
      return await read(new Response(response.body.pipeThrough(counter(file)), { headers }));
    } catch (error) {
      throw new Error(`Could not load ${file.url}: ${(error as Error).message}.`);
    }
  };
}
