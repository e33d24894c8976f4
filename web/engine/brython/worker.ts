// The classic worker that runs py_rules under Brython. The build puts Brython and MODULES above it.
import { expose } from "comlink";
import { holdLock, type Interpreter } from "../interpreter.ts";
import { brython, type PyObject } from "./brython.ts";
import { native } from "./native.ts";

/** Python sources by module name, in the form of Brython's virtual file system. */
declare const MODULES: object;

let call: PyObject;

function explained<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    const trace =
      error instanceof Error && !("ob_type" in error) ? `${error}` : brython.error_trace(error);
    console.error(trace);
    throw new Error(`Python failed with ${trace.trim().split("\n").at(-1)}`);
  }
}

expose({
  async start() {
    brython.loadBrythonPackage(MODULES);
    brython.imported._browser = brython.module.$factory("_browser");
    brython.addToImported("_browser", native);
    call = explained(() =>
      brython.module_getattr(brython.runPythonSource("from worker import call"), "call"),
    );
  },
  holdLock,
  call: (text) => explained(() => String(brython.$call(call, brython.String(text)))),
} satisfies Interpreter);
