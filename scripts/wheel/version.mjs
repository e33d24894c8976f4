import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../lib/run.mjs";

const source = readFileSync(join(root, "py_rules/__init__.py"), "utf8");

/** The one version number of everything that is built. */
export const version = source.match(/^__version__ = "(.+)"/m)[1];
