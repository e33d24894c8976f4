// Pyodide's CPython, driven through Python's C API. All that crosses is one string each way, so we
// leave out `loadPyodide` and its JavaScript bridge, which import asyncio, ssl and 100 more modules.

// @ts-expect-error: Pyodide ships no types for this file.
import createModule from "pyodide/pyodide.asm.mjs";
import type { PyodideParts } from "../interpreter.ts";

type Pointer = number;

interface Emscripten {
  ENV: Record<string, string>;
  FS: { mkdirTree(path: string): void; writeFile(path: string, data: Uint8Array): void };
  HEAPU8: Uint8Array<ArrayBuffer>;
  stringToNewUTF8(text: string): Pointer;
  UTF8ToString(text: Pointer): string;
  _free(memory: Pointer): void;
  _Py_InitializeEx(signalHandlers: 0): void;
  _Py_DecRef(object: Pointer): void;
  _PyErr_Print(): void;
  _PyImport_ImportModuleAttrString(module: Pointer, name: Pointer): Pointer;
  _PyObject_CallOneArg(callable: Pointer, argument: Pointer): Pointer;
  _PyUnicode_AsUTF8(text: Pointer): Pointer;
  _PyUnicode_FromString(text: Pointer): Pointer;
}

export class CPython {
  readonly #c: Emscripten;
  readonly #stderr: string[];

  private constructor(c: Emscripten, stderr: string[]) {
    this.#c = c;
    this.#stderr = stderr;
  }

  /** An interpreter not yet started, whose memory is the same each time. Set-up begins at once. */
  static async load(parts: Promise<PyodideParts>): Promise<CPython> {
    const stderr: string[] = [];
    const c = await new Promise<Emscripten>((resolve, reject) => {
      createModule({
        API: { config: {}, runtimeEnv: {} },
        noInitialRun: true,
        printErr: (line: string) => stderr.push(line),
        preRun: [({ ENV }: Emscripten) => Object.assign(ENV, { LANG: "C.UTF-8" })],
        instantiateWasm(imports: WebAssembly.Imports, done: (...made: unknown[]) => void) {
          parts
            .then(async ({ module }) =>
              done(await WebAssembly.instantiate(module, imports), module),
            )
            .catch(reject);
        },
      }).then(resolve, reject);
    });
    c.FS.mkdirTree("/lib/python3.14/lib-dynload");
    c.FS.writeFile("/lib/python314.zip", new Uint8Array((await parts).library));
    return new CPython(c, stderr);
  }

  get memory(): Uint8Array<ArrayBuffer> {
    return this.#c.HEAPU8;
  }

  /** Start the interpreter, unless a snapshot has been restored. */
  initialize(): void {
    this.#c._Py_InitializeEx(0);
  }

  /** Import a Python function from text to text. Its exceptions become errors. */
  importFunction(module: string, name: string): (text: string) => string {
    const c = this.#c;
    const callable = this.#withText(module, (from) =>
      this.#withText(name, (attribute) => c._PyImport_ImportModuleAttrString(from, attribute)),
    );
    return (text) => {
      const argument = this.#withText(text, c._PyUnicode_FromString);
      const result = this.#checked(c._PyObject_CallOneArg(callable, argument));
      c._Py_DecRef(argument);
      const answer = c.UTF8ToString(this.#checked(c._PyUnicode_AsUTF8(result)));
      c._Py_DecRef(result);
      return answer;
    };
  }

  #withText(text: string, use: (text: Pointer) => Pointer): Pointer {
    const copy = this.#c.stringToNewUTF8(text);
    const result = use(copy);
    this.#c._free(copy);
    return this.#checked(result);
  }

  /** The C API answers with a null pointer when Python has raised. */
  #checked(pointer: Pointer): Pointer {
    if (pointer !== 0) return pointer;
    this.#c._PyErr_Print();
    console.error(this.#stderr.join("\n"));
    throw new Error(`Python failed with ${this.#stderr.at(-1)}`);
  }
}
