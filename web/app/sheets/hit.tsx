// A living character's sheet: an amount, and whether it hurts or heals.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { CharacterView, Damage } from "../../engine/core.gen.ts";
import { useGame } from "../game.ts";
import { calling } from "../parts/character.tsx";
import { Chip, NumberField, TextField, Toggle, toggled } from "../parts/controls.tsx";
import { Icon, type IconName } from "../parts/icon.tsx";
import { amountOf, focusReadout, Keypad } from "../parts/keypad.tsx";
import { Sheet } from "../parts/sheet.tsx";
import { HitOdds } from "../tools/odds-lines.tsx";
import { EditSheet } from "./edit.tsx";
import { FirstAidSheet } from "./first-aid.tsx";
import { HealSheet } from "./heal.tsx";
import { KillSheet } from "./kill.tsx";

/** The table rolls the same for the unconscious whatever the amount, so none need be typed. */
const ANY_HIT = 1;

type Panel = "Targets" | "Fire, source";

interface TargetsProps {
  living: CharacterView[];
  who: string[];
  half: string[];
  setWho: (who: string[]) => void;
  setHalf: (half: string[]) => void;
}

function Targets({ living, who, half, setWho, setHalf }: TargetsProps) {
  return (
    <ul class="targets">
      {living.map(({ id, name }) => (
        <li key={id}>
          <Chip
            label={name}
            checked={who.includes(id)}
            onChange={() => {
              setWho(toggled(who, id));
              setHalf(half.filter((other) => other !== id));
            }}
          />
          <Chip
            label="½"
            name={`½ damage for ${name}`}
            checked={half.includes(id)}
            onChange={() => {
              if (who.includes(id)) return setHalf(toggled(half, id));
              setWho([...who, id]);
              setHalf([...half, id]);
            }}
          />
        </li>
      ))}
    </ul>
  );
}

export function HitSheet({ id }: { id: string }) {
  const game = useGame();
  const { party, rules } = game.view.value;
  const [typed, setTyped] = useState("");
  const [who, setWho] = useState([id]);
  const [half, setHalf] = useState<string[]>([]);
  const [source, setSource] = useState("");
  const [times, setTimes] = useState<number>();
  const [modifier, setModifier] = useState<number>();
  const [burns, setBurns] = useState(false);
  const [panel, setPanel] = useState<Panel | undefined>(game.wide.peek() ? "Targets" : undefined);

  const targets = who.flatMap((each) => party.find((character) => character.id === each) ?? []);
  const only = targets.length === 1 ? targets[0] : undefined;
  const allDown = targets.length > 0 && targets.every(({ status }) => status === "down");
  const amount = typed.trim() ? amountOf(typed) : undefined;
  const damage = amount ?? (allDown ? ANY_HIT : undefined);
  const common = { who, source: source.trim() || undefined };
  const hit: Damage | undefined =
    damage === undefined || !targets.length
      ? undefined
      : {
          do: "damage",
          ...common,
          amount: damage,
          half,
          times,
          save_modifier: modifier,
        };

  async function strike() {
    if (!hit || !(await game.submit(hit)) || !burns) return;
    game.begin(game.fires, { ...hit, times: undefined });
  }
  function heal() {
    if (amount === undefined) game.open(<HealSheet who={who} />);
    else game.submit({ do: "heal", ...common, amount });
  }
  function onKeyDown(event: KeyboardEvent) {
    const target = event.target as Element;
    if (/^\d$/.test(event.key) && !target.matches(":read-write")) focusReadout(target);
    if (event.key !== "Enter" || !event.shiftKey) return;
    event.preventDefault();
    if (targets.length && !event.repeat) heal();
  }

  const tool = (label: string, icon: IconName, enabled: boolean, sheet: VNode) => (
    <button type="button" disabled={!enabled} onClick={() => game.open(sheet)}>
      <Icon name={icon} />
      {label}
    </button>
  );
  const tab = (label: Panel, icon: IconName) => (
    <button
      type="button"
      aria-expanded={panel === label}
      onClick={() => setPanel(panel === label ? undefined : label)}
    >
      <Icon name={icon} />
      {label}
    </button>
  );
  const footer = (
    <>
      <HitOdds action={hit} />
      <Keypad label="Amount" placeholder="Amount or dice" dice value={typed} onChange={setTyped} />
      <div class="row">
        <button type="button" class="healing large" disabled={!targets.length} onClick={heal}>
          <Icon name="potion" />
          {amount === undefined ? "Heal…" : `Heal ${amount}`}
        </button>
        <button type="submit" class="danger large" disabled={!hit}>
          <Icon name={burns ? "fire" : "hit"} />
          {amount !== undefined ? `Hit for ${amount}` : allDown ? "Hit again" : "Hit"}
        </button>
      </div>
    </>
  );
  const facts = [
    only && `${only.hp}/${only.max_hp} HP · ${calling(only)} · Save vs Death ${only.save}`,
    common.source,
    times && `${times} times`,
    modifier && `${modifier > 0 ? "+" : ""}${modifier} to saves`,
  ];
  return (
    <Sheet
      title={
        targets.map(({ id, name }) => (half.includes(id) ? `${name} (½)` : name)).join(", ") ||
        "No one"
      }
      subtitle={facts.filter(Boolean).join(" · ")}
      footer={footer}
      onSubmit={strike}
      onKeyDown={onKeyDown}
    >
      <div class="tools">
        {tab("Targets", "people")}
        {tab("Fire, source", "fire")}
        {rules.first_aid &&
          tool(
            "First aid",
            "aid",
            targets.some(({ aid }) => aid.can_force),
            <FirstAidSheet patients={who} />,
          )}
        {tool(
          "Dead outright",
          "skull",
          targets.length > 0,
          <KillSheet who={who} source={source} />,
        )}
        {tool("Edit", "edit", only !== undefined, <EditSheet id={only?.id} />)}
      </div>
      {panel === "Targets" && (
        <Targets
          living={party.filter((each) => each.status !== "dead" && (!each.away || each.id === id))}
          {...{ who, half, setWho, setHalf }}
        />
      )}
      {panel === "Fire, source" && (
        <>
          <Toggle
            label="Goes on burning"
            hint="One tap for each further round"
            value={burns}
            onChange={setBurns}
          />
          <TextField
            label="Source"
            placeholder="goblin, burning oil…"
            value={source}
            onChange={setSource}
          />
          <div class="row">
            <NumberField
              label="Times"
              min={1}
              max={1000}
              blank={1}
              value={times}
              onChange={setTimes}
            />
            <NumberField
              label="Save modifier"
              min={-30}
              blank={0}
              value={modifier}
              onChange={setModifier}
            />
          </div>
        </>
      )}
    </Sheet>
  );
}
