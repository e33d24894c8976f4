// Each question that the widget asks, on Brython. It keeps no campaign, so there is one size.
import { visit, withBrowser } from "./lib/browser.mjs";
import { median, report } from "./lib/figures.mjs";
import { filesOf, startHost } from "./lib/host.mjs";

const ROLLS = 20;

/** Runs in the page: notes how long the worker takes over each question, by name. */
function timeQuestions() {
  globalThis.times = {};
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, transfer) {
    const [text] = message.argumentList;
    const start = performance.now();
    this.addEventListener("message", ({ data }) => {
      if (data.id !== message.id || !text?.value) return;
      const { ask } = JSON.parse(text.value);
      times[ask] = [...(times[ask] ?? []), performance.now() - start];
    });
    postMessage.call(this, message, transfer);
  };
}

const { url } = await startHost(filesOf("dist/widget"));
const times = await withBrowser(async (browser) => {
  await browser.addInitScript(timeQuestions);
  const { page } = await visit(browser, url);
  const tabs = await page.locator("[name=tab]").all();
  for (let roll = 0; roll < ROLLS; roll++) {
    await tabs[roll % tabs.length].check();
    await page.locator(".roll").click();
    await page.locator(".outcome strong").waitFor();
  }
  return page.evaluate("times");
});

// Brython compiles a question's modules when it is first asked.
for (const [name, [first, ...later]] of Object.entries(times)) {
  if (later.length === 0) report({ what: `Widget: ask ${name}, once`, ours: first });
  else {
    const what = `Widget: ask ${name}`;
    report({ what, ours: median(later), other: first, beside: "its first use", target: "< 50" });
  }
}
