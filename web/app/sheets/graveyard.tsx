// All of the campaign's dead, the latest first.
import { useGame } from "../game.ts";
import { Sheet } from "../parts/sheet.tsx";
import { Epitaph, GraveSheet } from "./grave.tsx";

export default function Graveyard() {
  const game = useGame();
  const dead = game.view.value.party.filter(({ grave }) => grave);
  dead.sort((a, b) => (a.grave?.days ?? 0) - (b.grave?.days ?? 0));
  return (
    <Sheet title="Graveyard" wide={dead.length > 4}>
      {!dead.length && <p class="hint">No one has died. Yet.</p>}
      <ul class="graveyard">
        {dead.map((character) => (
          <li key={character.id}>
            <button
              type="button"
              class="stone"
              onClick={() => game.open(<GraveSheet id={character.id} />)}
            >
              <Epitaph character={character} />
            </button>
          </li>
        ))}
      </ul>
    </Sheet>
  );
}
