// What players and viewers both see: the clock, the party, and what has just happened.
import type { ComponentChildren } from "preact";
import { CharacterCard } from "../../app/parts/character.tsx";
import { Notice, ProblemNotice } from "../../app/parts/notice.tsx";
import { Lines, Result } from "../../app/parts/told.tsx";
import { StatusWords, sentence } from "../status.tsx";
import type { Guest } from "./guest.ts";

interface PageProps {
  guest: Guest;
  kind: "player" | "viewer";
  /** For the header. */
  buttons?: ComponentChildren;
  dock?: ComponentChildren;
  sheet?: ComponentChildren;
  children: ComponentChildren;
}

export function Page({ guest, kind, buttons, dock, sheet, children }: PageProps) {
  const view = guest.view.value;
  const status = guest.wire.status.value;
  const standing = { status, waiting: guest.waiting.value.length, held: view?.pending.length };
  return (
    <div class={`bedroll guest ${kind}`}>
      <div class="table" inert={Boolean(sheet)}>
        <header class="header">
          <div class="guest-titles">
            <h1>{guest.name}</h1>
            <p>{view?.time}</p>
          </div>
          <StatusWords {...standing} />
          {buttons}
        </header>
        <main class="board">
          {children}
          <div class="notices foot">
            {(status.state === "offline" || status.state === "blocked") && (
              <Notice icon="warning" urgent={status.state === "blocked"}>
                {status.state === "blocked" ? status.reason : sentence(standing)}
              </Notice>
            )}
            <ProblemNotice problem={guest.problem} />
          </div>
        </main>
        {dock}
      </div>
      {sheet}
    </div>
  );
}

export function Board({ guest }: { guest: Guest }) {
  const view = guest.view.value;
  if (!view) return null;
  const { mine } = guest.seats.value;
  const own = view.party.filter(({ id }) => mine.includes(id));
  const others = view.party.filter(
    ({ id, away, grave }) => !mine.includes(id) && !away && !grave?.days,
  );
  const [latest, ...earlier] = view.log;
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <ul class="party" aria-label="Party" tabIndex={0}>
        {[...own, ...others].map((character) => (
          <li key={character.id} aria-current={own.includes(character) || undefined}>
            <CharacterCard character={character} />
          </li>
        ))}
      </ul>
      {!view.party.length && <p class="hint">The referee has not added anyone yet.</p>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="latest" aria-label="Latest steps" tabIndex={0}>
        <div role="status">
          {latest && <Result key={latest.id} told={latest.told} view={view} />}
        </div>
        <div class="earlier">
          {earlier.map(({ id, told, undone }) => undone || <Lines key={id} told={told} />)}
        </div>
      </section>
    </>
  );
}
