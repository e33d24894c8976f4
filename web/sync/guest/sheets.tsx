// What a player can do. The bridge checks each request, and rolls its dice.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Choice, Toggle } from "../../app/parts/controls.tsx";
import { Icon } from "../../app/parts/icon.tsx";
import { amountOf, Keypad } from "../../app/parts/keypad.tsx";
import { Panel } from "../../app/parts/sheet.tsx";
import type { Action, CharacterView, PlayerView } from "../../engine/core.gen.ts";

interface Props {
  view: PlayerView;
  own: CharacterView[];
  /** With the action to ask for, if there is one. */
  onClose: (action?: Action) => void;
}

function Sheet(props: { title: string; onClose?: () => void; children: ComponentChildren }) {
  const close = props.onClose && (() => props.onClose?.());
  return (
    <div class="layer">
      <div class="scrim" aria-hidden="true" onClick={close} />
      <Panel {...props} onClose={close} onKeyDown={({ key }) => key === "Escape" && close?.()} />
    </div>
  );
}

/** One of the player's characters, and the control to change which if they have several. */
function useOwn(own: CharacterView[]) {
  const [id, setId] = useState<string>();
  const character = own.find((each) => each.id === id) ?? own[0];
  const options = own.map((each) => ({ value: each.id, label: each.name }));
  const choice = own.length > 1 && (
    <Choice label="Who" bare options={options} value={character?.id} onChange={setId} />
  );
  return { who: character?.id ?? "", name: character?.name, kit: character?.kit, choice };
}

export function DamageSheet({ own, onClose }: Props) {
  const { who, name, choice } = useOwn(own);
  const [typed, setTyped] = useState("");
  const amount = amountOf(typed);
  function submit(event: Event) {
    event.preventDefault();
    onClose({ do: "damage", who, amount });
  }
  return (
    <Sheet title={`${name} is hit`} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        {choice}
        <Keypad
          label="Amount"
          placeholder="Amount or dice"
          dice
          value={typed}
          onChange={setTyped}
        />
        <button type="submit" class="danger large" disabled={amount === ""}>
          <Icon name="hit" />
          {amount === "" ? "Take damage" : `Take ${amount} damage`}
        </button>
      </form>
    </Sheet>
  );
}

export function PotionSheet({ view, own, onClose }: Props) {
  const { who, name, choice } = useOwn(own);
  return (
    <Sheet title={`Heal ${name}`} onClose={onClose}>
      {choice}
      {view.rules.presets.map(({ name: source, amount }) => (
        <button
          key={source}
          type="button"
          class="healing large preset"
          onClick={() => onClose({ do: "heal", who, amount, source })}
        >
          <Icon name="potion" />
          <span>{source}</span> <small>{amount}</small>
        </button>
      ))}
      {!view.rules.presets.length && <p>These rules list no potions. Ask the referee.</p>}
    </Sheet>
  );
}

export function FirstAidSheet({ view, own, onClose }: Props) {
  const { who: by, name, kit, choice } = useOwn(own.filter(({ status }) => status === "up"));
  const [withKit, setWithKit] = useState(true);
  const patients = view.party.filter(({ aid, away }) => aid.can && !away);
  const offer = (who: string) =>
    onClose({ do: "first_aid", who, by, kit: kit && withKit ? by : undefined });
  return (
    <Sheet title={`${name} offers first aid`} onClose={onClose}>
      {choice}
      <p class="hint">It takes game time, so the referee has to agree.</p>
      {Boolean(kit) && (
        <Toggle label={`Use the Healer’s Kit (d${kit})`} value={withKit} onChange={setWithKit} />
      )}
      {patients.map(({ id, name, hp, max_hp }) => (
        <button key={id} type="button" class="large preset" onClick={() => offer(id)}>
          <Icon name="aid" />
          <span>{name}</span>{" "}
          <small>
            {hp}/{max_hp} HP
          </small>
        </button>
      ))}
      {!patients.length && <p>No one can have first aid just now.</p>}
    </Sheet>
  );
}

export function DeathRoll({ name, onRoll }: { name?: string; onRoll: () => void }) {
  return (
    <Sheet title={`${name} falls`}>
      <p>The referee leaves the death roll to you.</p>
      <button type="button" class="danger death-roll" onClick={onRoll}>
        <Icon name="die" />
        Roll for {name}’s life
      </button>
    </Sheet>
  );
}
