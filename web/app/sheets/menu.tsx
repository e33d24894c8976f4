// The switches, and the way to every other screen.
import type { Signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { useGame } from "../game.ts";
import { Choice, Toggle } from "../parts/controls.tsx";
import { Icon } from "../parts/icon.tsx";
import { LazySheet } from "../parts/lazy.tsx";
import { Sheet } from "../parts/sheet.tsx";
import { prefs, type Theme } from "../prefs.ts";
import { type ScreenGroup, tableScreens } from "../screens.ts";

/** The screens that the table's host adds. */
export const MoreScreens = createContext<ScreenGroup[]>([]);

const bind = <T,>(pref: Signal<T>) => ({
  value: pref.value,
  onChange: (value: T) => {
    pref.value = value;
  },
});

export function MenuSheet() {
  const game = useGame();
  const groups = [...tableScreens, ...useContext(MoreScreens)];
  return (
    <Sheet title="Menu">
      <div>
        <Toggle
          label="Real dice"
          hint="Every roll asks what the dice showed"
          {...bind(prefs.realDice)}
        />
        <Toggle
          label="Hide secrets"
          hint="For a screen that players can see"
          {...bind(prefs.hideSecrets)}
        />
      </div>
      {groups.map(({ title, screens }) => (
        <section key={title} class="menu">
          <h3>{title}</h3>
          {screens.map(({ title, icon = "book", load }) => (
            <button key={title} type="button" onClick={() => game.open(<LazySheet load={load} />)}>
              <Icon name={icon} />
              {title}
            </button>
          ))}
        </section>
      ))}
      <Choice<Theme>
        label="Look"
        options={[
          { value: "auto", label: "Automatic" },
          { value: "light", label: "Light" },
          { value: "dark", label: "Dark" },
        ]}
        {...bind(prefs.theme)}
      />
    </Sheet>
  );
}
