// Runs the project's tools the same way on Linux, macOS and Windows.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

const venvBin = join(root, ".venv", process.platform === "win32" ? "Scripts" : "bin");

/** The path of a program in the checkout's `.venv`. */
export const venv = (program) => join(venvBin, program);

/** Run a program in the checkout, and end this process if it fails. */
export function run(program, args, options = {}) {
  const result = spawnSync(program, args, { cwd: root, stdio: "inherit", ...options });
  if (result.status !== 0) {
    console.error(`Failed: ${program} ${args.join(" ")}`, result.error?.message ?? "");
    process.exit(result.status ?? 1);
  }
  return result.stdout;
}

/** Run npm. On Windows it is a batch file, which only a shell can start. */
export const npm = (...args) => run("npm", args, { shell: process.platform === "win32" });

/** Run a program of an installed Node package. */
export const npx = (...args) => npm("exec", "--no", "--", ...args);
