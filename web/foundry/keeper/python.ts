import { startPython } from "../../engine/python.ts";

/** Python's files lie beside the module's scripts, under whatever prefix or origin those have. */
export const startModulePython = () =>
  startPython({ base: new URL(/* @vite-ignore */ "python/", import.meta.url) });
