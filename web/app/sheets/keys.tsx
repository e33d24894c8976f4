// The keyboard's shortcuts.
import { Toggle } from "../parts/controls.tsx";
import { Sheet } from "../parts/sheet.tsx";
import { commands } from "../party/commands.tsx";
import { prefs } from "../prefs.ts";

const KEYS = [
  ["1 to 9", "Pick a character, then type an amount"],
  ["Enter", "Hit, or do what the open sheet offers"],
  ["Shift+Enter", "Heal"],
  ["Esc", "Close the sheet"],
  ...Object.values(commands).map(({ key, label }) => [key.toUpperCase(), label]),
];

export default function KeysSheet() {
  return (
    <Sheet title="Keyboard">
      <Toggle
        label="Single-key shortcuts"
        value={prefs.shortcuts.value}
        onChange={(on) => {
          prefs.shortcuts.value = on;
        }}
      />
      <dl class="facts">
        {KEYS.map(([key, label]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{label}</dd>
          </div>
        ))}
      </dl>
    </Sheet>
  );
}
