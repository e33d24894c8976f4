import { loadPyodide, type PyodideAPI, type PyodideConfig } from "pyodide";
// @ts-expect-error: Pyodide ships no types for its Emscripten half.
import createModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

/** An address whose every file is empty, to keep Pyodide from fetching what we hand it. */
const NOWHERE = "data:,#/";

/** Start Pyodide from a compiled module and a library that are already at hand. */
export function boot(module: WebAssembly.Module, library: ArrayBuffer): Promise<PyodideAPI> {
  return new Promise((resolve, reject) => {
    function instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
    ) {
      // Pyodide leaves these two to whoever instantiates it: they mark a failed JavaScript call.
      const failure = Symbol("failure");
      Object.assign(imports.env ?? {}, {
        Jsv_GetError_import: () => failure,
        JsvError_Check: (value: unknown) => value === failure,
      });
      WebAssembly.instantiate(module, imports)
        .then((instance) => done(instance, module))
        .catch(reject);
    }

    loadPyodide({
      indexURL: NOWHERE,
      stdLibURL: URL.createObjectURL(new Blob([library])),
      lockFileContents: { info, packages: {} } as PyodideConfig["lockFileContents"],
      createPyodideModule: (settings) => createModule({ ...settings, instantiateWasm }),
    }).then(resolve, reject);
  });
}
