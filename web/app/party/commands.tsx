// What can be done from the party screen, by a button or by a key.
import type { CharacterView, Damage, View } from "../../engine/core.gen.ts";
import type { Game } from "../game.ts";
import { LazySheet } from "../parts/lazy.tsx";
import { prefs } from "../prefs.ts";
import { EditSheet } from "../sheets/edit.tsx";
import { FirstAidSheet } from "../sheets/first-aid.tsx";
import { GraveSheet } from "../sheets/grave.tsx";
import { HitSheet } from "../sheets/hit.tsx";
import { LogSheet } from "../sheets/log.tsx";
import { MenuSheet } from "../sheets/menu.tsx";
import { RestSheet } from "../sheets/rest.tsx";
import { WaitSheet } from "../sheets/wait.tsx";

interface Command {
  key: string;
  label: string;
  run: (game: Game) => unknown;
}

/** The party screen's order: those who are here, with the day's dead, and then those away. */
export function seated({ party }: View): CharacterView[] {
  const shown = party.filter(({ grave }) => !grave?.days);
  return [...shown.filter(({ away }) => !away), ...shown.filter(({ away }) => away)];
}

export function pick(game: Game, { id, status }: CharacterView): void {
  game.open(status === "dead" ? <GraveSheet id={id} /> : <HitSheet id={id} />);
}

/** The fire's hit on those who are still there to burn, if any are. */
export function stillBurning({ party }: View, fire: Damage): Damage | undefined {
  const alive = (id: string) => party.some((each) => each.id === id && each.status !== "dead");
  const who = [fire.who].flat().filter(alive);
  return who.length ? { ...fire, who, half: [fire.half ?? []].flat().filter(alive) } : undefined;
}

async function burnAll(game: Game): Promise<void> {
  for (const fire of game.fires.all.peek()) {
    const hit = stillBurning(game.view.peek(), fire.action);
    if (hit && !(await game.act(hit))) return;
  }
}

const flip = (pref: { value: boolean }) => () => {
  pref.value = !pref.value;
};

export const commands = {
  nextTurn: { key: "t", label: "Next Turn", run: (game) => game.act({ do: "wait", turns: 1 }) },
  wait: { key: "w", label: "Let time pass", run: (game) => game.open(<WaitSheet />) },
  firstAid: { key: "a", label: "First aid", run: (game) => game.open(<FirstAidSheet />) },
  rest: { key: "r", label: "Rest", run: (game) => game.open(<RestSheet />) },
  burn: { key: "b", label: "Burn another round", run: burnAll },
  undo: { key: "u", label: "Undo", run: (game) => game.act({ do: "undo" }) },
  redo: { key: "y", label: "Redo", run: (game) => game.act({ do: "redo" }) },
  add: { key: "n", label: "Add a character", run: (game) => game.open(<EditSheet />) },
  log: { key: "l", label: "Log", run: (game) => game.open(<LogSheet />) },
  menu: { key: "m", label: "Menu", run: (game) => game.open(<MenuSheet />) },
  realDice: { key: "d", label: "Real dice, on or off", run: flip(prefs.realDice) },
  secrets: { key: "s", label: "Hide or show secrets", run: flip(prefs.hideSecrets) },
  keys: {
    key: "?",
    label: "This list",
    run: (game) => game.open(<LazySheet load={() => import("../sheets/keys.tsx")} />),
  },
} satisfies Record<string, Command>;

/** Answer a key. Returns whether it meant anything. */
export function pressKey(game: Game, event: KeyboardEvent): boolean {
  const key = event.key.toLowerCase();
  if (game.sheets.peek().length || game.dice.peek()) {
    if (key === "escape") game.close();
    // The Enter that opened a sheet must not, by being held, also send it.
    return key === "escape" || (key === "enter" && event.repeat);
  }
  if (event.repeat || event.altKey) return false;
  if (event.ctrlKey || event.metaKey) {
    if (key === "z") commands[event.shiftKey ? "redo" : "undo"].run(game);
    return key === "z";
  }
  const [target] = event.composedPath();
  if (!prefs.shortcuts.peek() || (target as Element).matches?.("input, textarea, select"))
    return false;
  const character = /^[1-9]$/.test(key) ? seated(game.view.peek())[Number(key) - 1] : undefined;
  const command = Object.values(commands).find((each) => each.key === key);
  if (character) pick(game, character);
  else command?.run(game);
  return Boolean(character ?? command);
}
