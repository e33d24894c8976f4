// The module worker that runs py_rules under Pyodide.
import { expose } from "comlink";
import { holdLock, type Interpreter } from "../interpreter.ts";
import { boot } from "./boot.ts";
import { downloader } from "./download.ts";

let call: (text: string) => string;

expose({
  async start({ wasm, library }, onProgress) {
    const download = downloader([wasm, library], onProgress);
    const [module, zip] = await Promise.all([
      download(wasm, "application/wasm", (response) => WebAssembly.compileStreaming(response)),
      download(library, "application/zip", (response) => response.arrayBuffer()),
    ]);
    const pyodide = await boot(module, zip);
    call = pyodide.runPython("from py_rules.device import Device; Device().call");
  },
  holdLock,
  call: (text) => call(text),
} satisfies Interpreter);
