import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { version } from "../../scripts/wheel/version.mjs";
import { expect, root, test } from "../browser/support/index.ts";

const manual = readFileSync(join(root, "docs/hosting.md"), "utf8");
const [, example] = manual.match(/```js\n(await pyodide.loadPackage.+?)```/s);

// The compiled wheel is there only if the build found Python 3.14.
const compiled = readdirSync(join(root, "dist")).filter((name) =>
  name.startsWith(`py_rules-${version}-cp`),
);

for (const wheel of [`py_rules-${version}-py3-none-any.whl`, ...compiled]) {
  test(`the manual's example runs ${wheel} in stock Pyodide`, async ({ page, serve }) => {
    const [stock, dist] = [
      await serve("node_modules/pyodide"),
      await serve("dist", { cors: true }),
    ];
    await page.goto(`${stock.url}package.json`);
    const answer = await page.evaluate(`(async () => {
      const pyodide = await (await import("${stock.url}pyodide.mjs")).loadPyodide();
      const wheelUrl = "${dist.url}${wheel}";
      ${example}
      const about = "import importlib.metadata as m; [m.version('py_rules'), m.requires('py_rules')]";
      return { reply, about: pyodide.runPython(about).toJs() };
    })()`);
    expect(answer).toMatchObject({
      reply: { ok: true, lines: [expect.stringContaining("Death table")] },
      about: [version, undefined],
    });
  });
}
