// The roller that other sites embed in a frame. docs/hosting.md has the line to paste.
import { signal } from "@preact/signals";
import { render } from "preact";
import { Option } from "./controls.tsx";
import { failure, rules, start } from "./core.ts";
import { DeathTable, FirstAid, Rest } from "./panels.tsx";

const TABS = [
  { id: "death", title: "At 0 HP", draw: () => <DeathTable down={false} /> },
  { id: "hit", title: "Further hit", draw: () => <DeathTable down /> },
  { id: "aid", title: "First aid", draw: () => <FirstAid /> },
  { id: "rest", title: "Rest", draw: () => <Rest /> },
] as const;

const options = new URLSearchParams(location.search);
const tab = signal(TABS.find(({ id }) => id === options.get("show")) ?? TABS[0]);

function Body() {
  if (failure.value) {
    return (
      <div class="notice" role="alert">
        <p>{failure.value}</p>
        <button type="button" class="roll" onClick={start}>
          Try again
        </button>
      </div>
    );
  }
  return rules.value ? tab.value.draw() : <p class="notice">Unrolling the rules…</p>;
}

function Widget() {
  return (
    <>
      <fieldset class="keys tabs" aria-label="What to roll">
        {TABS.map((each) => (
          <Option
            key={each.id}
            group="tab"
            checked={each === tab.value}
            onPick={() => (tab.value = each)}
          >
            {each.title}
          </Option>
        ))}
      </fieldset>
      <Body />
      <div class="credit">
        <h1>Bedroll</h1> House rules from industrialpotato.net
      </div>
    </>
  );
}

const main = document.querySelector("main") as HTMLElement;
const prefersDark = matchMedia("(prefers-color-scheme: dark)").matches;
main.classList.toggle("dark", options.has("theme") ? options.get("theme") === "dark" : prefersDark);
render(<Widget />, main);

// A lazy frame is loaded well before it is seen. Python waits until it really is.
const watcher = new IntersectionObserver((changes) => {
  if (!changes.some((change) => change.isIntersecting)) return;
  watcher.disconnect();
  start();
});
watcher.observe(main);
