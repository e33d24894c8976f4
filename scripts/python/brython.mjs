// One classic worker script that holds Brython, the Python it is to run, and our glue.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createContext, runInContext } from "node:vm";
import { root } from "../lib/run.mjs";
import { bundle } from "./bundle.mjs";

const read = (path) => readFileSync(join(root, path), "utf8");

/** Brython's own stand-in for this is broken, and Safari 16 and Node 20 lack the real one. */
const SET_DIFFERENCE = `Set.prototype.difference ??= function (other) {
  return new Set([...this].filter((item) => !other.has(item)));
};`;

const runtime = () => `${SET_DIFFERENCE}\n${read("node_modules/brython/brython.min.js")}`;

/** The Python files under a folder, as entries of Brython's virtual file system. */
function modulesIn(folder, prefix) {
  const files = readdirSync(join(root, folder), { recursive: true }).sort();
  const entry = (file) => {
    const name = prefix + file.replaceAll(/[\\/]/g, ".").replace(/\.py$/, "");
    const isPackage = name.endsWith(".__init__");
    return [name.replace(/\.__init__$/, ""), [".py", read(join(folder, file)), [], isPackage]];
  };
  return Object.fromEntries(files.filter((file) => file.endsWith(".py")).map(entry));
}

/** Brython under Node, with all of its library, and just enough of a page to be content. */
function startBrython() {
  const page = createContext({
    ...{ console, crypto, Event, CustomEvent, URL, queueMicrotask, addEventListener() {} },
    location: new URL("http://localhost/"),
    document: {
      currentScript: { src: "http://localhost/" },
      getElementsByTagName: () => [],
      querySelectorAll: () => [],
      dispatchEvent() {},
    },
  });
  runInContext(`var self = this, window = this; ${runtime()}`, page);
  runInContext(read("node_modules/brython/brython_stdlib.js"), page);
  return page.__BRYTHON__;
}

/** The modules of Brython's own library that importing `names` brings in. */
function libraryFor(names) {
  const brython = startBrython();
  brython.runPythonSource(`import ${names.join(", ")}`);
  const used = Object.keys(brython.imported).filter((name) => name in brython.VFS);
  return Object.fromEntries(used.map((name) => [name, brython.VFS[name]]));
}

/** `engine` names the class whose `call` it serves. `library` is what it takes of Brython's own. */
export async function buildBrythonWorker({ engine, library }) {
  const from = engine.slice(0, engine.lastIndexOf("."));
  const modules = {
    ...libraryFor(["__future__", "math", ...library]),
    ...modulesIn("web/engine/brython/lib", ""),
    ...modulesIn("py_rules", "py_rules."),
    worker: [".py", `import ${from}\ncall = ${engine}().call`, []],
  };
  const glue = await bundle("web/engine/brython/worker.ts", "iife");
  return [runtime(), `const MODULES = ${JSON.stringify(modules)}`, glue].join(";\n");
}
