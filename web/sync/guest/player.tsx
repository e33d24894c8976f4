// A player's phone: pick a character, then play them.
import { useState } from "preact/hooks";
import { CharacterCard } from "../../app/parts/character.tsx";
import { Icon, IconButton, type IconName } from "../../app/parts/icon.tsx";
import type { CharacterView } from "../../engine/core.gen.ts";
import { Board, Page } from "./board.tsx";
import type { Guest } from "./guest.ts";
import { DamageSheet, DeathRoll, FirstAidSheet, PotionSheet } from "./sheets.tsx";

const SHEETS = { Damage: DamageSheet, Potion: PotionSheet, "First aid": FirstAidSheet };

function Picking({ guest, onPicked }: { guest: Guest; onPicked: () => void }) {
  const { taken, mine } = guest.seats.value;
  const party = guest.view.value?.party ?? [];
  const free = party.filter(({ id, status }) => status !== "dead" && !taken.includes(id));
  const own = party.filter(({ id }) => mine.includes(id));
  function pick({ id }: CharacterView) {
    guest.sit("pick", id);
    onPicked();
  }
  return (
    <div class="stack picking">
      <h2>{own.length ? "Play another as well?" : "Who do you play?"}</h2>
      <ul class="party" aria-label="Free characters">
        {free.map((character) => (
          <li key={character.id}>
            <CharacterCard character={character} onPick={() => pick(character)} />
          </li>
        ))}
      </ul>
      {own.map(({ id, name }) => (
        <button key={id} type="button" onClick={() => guest.sit("free", id)}>
          Give up {name}
        </button>
      ))}
      <p class="hint">If yours is not here, ask the referee to add or free them.</p>
      <button type="button" class="quiet" onClick={onPicked}>
        {own.length ? "Back to the party" : "Just watch"}
      </button>
    </div>
  );
}

export function Player({ guest }: { guest: Guest }) {
  const [open, setOpen] = useState<keyof typeof SHEETS>();
  const [picking, setPicking] = useState<boolean>();
  const view = guest.view.value;
  const { mine } = guest.seats.value;
  const own = view?.party.filter(({ id }) => mine.includes(id)) ?? [];
  const living = own.filter(({ status }) => status !== "dead");
  const asked = guest.waiting.value.map(({ id }) => id);
  const toRoll = view?.pending.find(
    ({ id, roller }) => living.some((each) => each.id === roller) && !asked.includes(id),
  );
  const choosing = view && (picking ?? !own.length);

  const button = (name: keyof typeof SHEETS, icon: IconName, enabled = true) => (
    <button type="button" disabled={!enabled} onClick={() => setOpen(name)}>
      <Icon name={icon} />
      {name}
    </button>
  );
  const dock = !choosing && living.length > 0 && (
    <nav class="dock" aria-label="Actions">
      {button("Damage", "hit")}
      {button("Potion", "potion")}
      {view?.rules.first_aid &&
        button(
          "First aid",
          "aid",
          living.some(({ status }) => status === "up"),
        )}
    </nav>
  );
  const Open = open && SHEETS[open];
  const sheet = toRoll ? (
    <DeathRoll
      name={own.find(({ id }) => id === toRoll.roller)?.name}
      onRoll={() => guest.roll(toRoll.id)}
    />
  ) : (
    Open &&
    view &&
    living.length > 0 && (
      <Open
        view={view}
        own={living}
        onClose={(action) => {
          if (action) guest.ask(action);
          setOpen(undefined);
        }}
      />
    )
  );
  const change = <IconButton icon="people" label="Characters" onClick={() => setPicking(true)} />;
  return (
    <Page guest={guest} kind="player" buttons={change} dock={dock} sheet={sheet}>
      {choosing ? (
        <Picking guest={guest} onPicked={() => setPicking(false)} />
      ) : (
        <Board guest={guest} />
      )}
    </Page>
  );
}
