// The party, and what last happened to it.
import { useGame } from "../game.ts";
import { CharacterCard } from "../parts/character.tsx";
import { Icon } from "../parts/icon.tsx";
import { Result } from "../parts/told.tsx";
import { prefs } from "../prefs.ts";
import { openRules } from "../sheets/open-rules.tsx";
import { commands, pick, seated } from "./commands.tsx";

export function Party() {
  const game = useGame();
  return (
    <ul class="party" aria-label="Party">
      {seated(game.view.value).map((character, seat) => (
        <li key={character.id}>
          <CharacterCard
            character={character}
            secrets={!prefs.hideSecrets.value}
            shortcut={seat < 9 && prefs.shortcuts.value ? String(seat + 1) : undefined}
            onPick={() => pick(game, character)}
          />
        </li>
      ))}
    </ul>
  );
}

export function LatestStep() {
  const game = useGame();
  const latest = game.latest.value;
  const view = game.view.value;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section key={latest?.entry} class="latest" aria-label="Latest step" tabIndex={0}>
      {latest && (
        <Result
          told={latest.told}
          view={view}
          secrets={!prefs.hideSecrets.value}
          onRules={(ids) => openRules(game, ids)}
        />
      )}
      {view.seconds === 0 && view.party.every(({ hp, max_hp }) => hp === max_hp) && (
        <p class="hint">Pick a character to hit or heal them.</p>
      )}
      {view.redo && (
        <button type="button" class="redo" onClick={() => commands.redo.run(game)}>
          <Icon name="redo" />
          Redo: {view.redo}
        </button>
      )}
    </section>
  );
}
