// The party as players see it: no secrets, and what they may ask the GM for.
import { useEffect, useState } from "preact/hooks";
import { CharacterCard } from "../../app/parts/character.tsx";
import { Icon } from "../../app/parts/icon.tsx";
import type { Api } from "../api.ts";
import { headRecord } from "../head.ts";
import { say, theme } from "../vtt/windows.ts";
import { worldTitle } from "../vtt/world.ts";

export default function PlayerPanel({ api }: { api: Api }) {
  const [view, setView] = useState(() => headRecord().read()?.view);
  useEffect(() => headRecord().onChange(() => setView(headRecord().read()?.view)), []);
  const party = view?.party.filter(({ away }) => !away) ?? [];
  return (
    <div class="bedroll" data-theme={theme()}>
      <div class="table">
        <header class="header">
          <div class="header-titles">
            <h1>{worldTitle()}</h1>
          </div>
          <button type="button" class="quiet" onClick={() => api.rest()}>
            <Icon name="tent" />
            {say("panel.askRest")}
          </button>
        </header>
        <main class="board">
          <ul class="party" aria-label={say("panel.party")}>
            {party.map((character) => (
              <li key={character.id}>
                <CharacterCard
                  character={character}
                  onPick={character.aid.can ? () => api.firstAid(character.id) : undefined}
                />
              </li>
            ))}
          </ul>
          <p class="hint">{say(party.length > 0 ? "panel.offerAid" : "panel.empty")}</p>
        </main>
      </div>
    </div>
  );
}
