// The screen of a campaign with no one in it.
import { useState } from "preact/hooks";
import type { Add } from "../../engine/core.gen.ts";
import { useGame } from "../game.ts";
import { Icon } from "../parts/icon.tsx";
import { LazySheet } from "../parts/lazy.tsx";
import { commands } from "./commands.tsx";
import { LoneRoll } from "./lone-roll.tsx";

const EXAMPLE_PARTY: Omit<Add, "do">[] = [
  { name: "Aldric", class: "Fighter", level: 3, max_hp: 14 },
  { name: "Brynn", class: "Cleric", level: 2, max_hp: 9, kit: 6 },
  { name: "Corvin", class: "Magic-User", level: 1, max_hp: 3 },
  { name: "Dagna", class: "Dwarf", level: 4, max_hp: 20 },
  { name: "Esme", class: "Thief", level: 2, max_hp: 6 },
  { name: "Fenn", class: "Halfling", level: 2, max_hp: 8 },
];

export function Welcome() {
  const game = useGame();
  const { undo, redo } = game.view.value;
  const [adding, setAdding] = useState(false);

  async function addExample() {
    setAdding(true);
    for (const character of EXAMPLE_PARTY) {
      if (!(await game.act({ do: "add", ...character }))) break;
    }
    setAdding(false);
  }

  return (
    <div class="welcome stack">
      <h2>Someone has dropped to 0 HP.</h2>
      <LoneRoll />
      <p class="hint">
        With a party, Bedroll keeps track of hits, first aid, waking and rest. It needs no account.
      </p>
      <div class="row beginnings">
        <button type="button" disabled={adding} onClick={addExample}>
          <Icon name="people" />
          Try an example party
        </button>
        <button type="button" onClick={() => commands.add.run(game)}>
          <Icon name="add" />
          Start your own
        </button>
        <button
          type="button"
          onClick={() => game.open(<LazySheet load={() => import("../tools/import-party.tsx")} />)}
        >
          <Icon name="upload" />
          Import a party
        </button>
        {undo && (
          <button type="button" onClick={() => commands.undo.run(game)}>
            Undo: {undo}
          </button>
        )}
        {redo && (
          <button type="button" onClick={() => commands.redo.run(game)}>
            Redo: {redo}
          </button>
        )}
      </div>
    </div>
  );
}
