// The clock, and the ways off the party screen.
import type { ComponentChildren } from "preact";
import { useGame } from "../game.ts";
import { Icon, IconButton } from "../parts/icon.tsx";
import { prefs } from "../prefs.ts";
import { commands } from "./commands.tsx";

export function Header({ title, badge }: { title: string; badge?: ComponentChildren }) {
  const game = useGame();
  const { time, party } = game.view.value;
  const { wait, add, log, menu } = commands;
  return (
    <header class="header">
      <div class="header-titles">
        <h1>{title}</h1>
        {party.length > 0 && (
          <button
            type="button"
            class="quiet clock"
            title={wait.label}
            onClick={() => wait.run(game)}
          >
            {time}
            <span class="unseen">. {wait.label}</span>
          </button>
        )}
      </div>
      <span class="modes">
        {prefs.realDice.value && (
          <span role="img" aria-label="Real dice" title="Real dice">
            <Icon name="die" />
          </span>
        )}
        {prefs.hideSecrets.value && (
          <span role="img" aria-label="Secrets hidden" title="Secrets hidden">
            <Icon name="hidden" />
          </span>
        )}
      </span>
      {badge}
      <IconButton icon="add" label={add.label} onClick={() => add.run(game)} />
      <IconButton icon="log" label={log.label} onClick={() => log.run(game)} />
      <IconButton icon="menu" label={menu.label} onClick={() => menu.run(game)} />
    </header>
  );
}
