// Rest. It opens on the last rest, and shows what each will get before the tap.
import { useState } from "preact/hooks";
import type {
  CharacterView,
  Conditions,
  Rest,
  RestPlan,
  SleeperPlan,
} from "../../engine/core.gen.ts";
import { useAnswer, useGame } from "../game.ts";
import { Choice, Fold, NumberField, Toggle, toggled } from "../parts/controls.tsx";
import { Icon } from "../parts/icon.tsx";
import { Problem, Sheet } from "../parts/sheet.tsx";
import { RestOdds } from "../tools/odds-lines.tsx";
import { Berth, Questions, unusual } from "./rest-conditions.tsx";

const NIGHT_HOURS = 8;

interface Props {
  rest: Rest;
  change: (change: Partial<Rest>) => void;
}

function Length({ rest: { days = 1 }, change }: Props) {
  const [several, setSeveral] = useState(typeof days === "number" && days > 1);
  const lengths = { one: 1, several: 7, until_healed: "until_healed" } as const;
  return (
    <>
      <Choice<keyof typeof lengths>
        label="How long"
        bare
        options={[
          { value: "one", label: "Once" },
          { value: "several", label: "Several days" },
          { value: "until_healed", label: "Until healed" },
        ]}
        value={several ? "several" : days === "until_healed" ? days : "one"}
        onChange={(length) => {
          setSeveral(length === "several");
          change({ days: lengths[length] });
        }}
      />
      {several && <Days days={days === 1 ? undefined : Number(days)} change={change} />}
    </>
  );
}

function Days({ days, change }: { days?: number; change: Props["change"] }) {
  const [typed, setTyped] = useState(days);
  const onChange = (days?: number) => {
    setTyped(days);
    change({ days });
  };
  return (
    <NumberField label="Days" min={1} max={3650} blank={1} value={typed} onChange={onChange} />
  );
}

function Encounter({ rest, change }: Props) {
  const game = useGame();
  const [hours, setHours] = useState<number | undefined>(4);
  async function interrupt() {
    if (!hours || !(await game.submit({ do: "wait", hours }))) return;
    const slept = Math.min(24, (rest.slept ?? 0) + hours);
    // A rest is never shorter than what has been slept of it.
    const longer = slept > (rest.hours ?? NIGHT_HOURS) ? { hours: slept } : {};
    game.begin(game.brokenNight, { ...rest, ...longer, slept });
  }
  return (
    <Fold title="Night encounter" note={rest.slept ? `${rest.slept} hours slept` : undefined}>
      <p class="hint">Let the hours pass, play out the encounter, and then sleep on.</p>
      <div class="row">
        <NumberField
          label="Hours until it comes"
          min={1}
          max={24}
          value={hours}
          onChange={setHours}
        />
        <button type="button" disabled={!hours} onClick={interrupt}>
          Break the night
        </button>
      </div>
      <NumberField
        label="Hours already slept"
        max={24}
        blank={0}
        value={rest.slept}
        onChange={(slept) => change({ slept })}
      />
    </Fold>
  );
}

interface SleeperProps extends Props {
  character: CharacterView;
  who: string[];
  plan?: SleeperPlan;
}

function Sleeper({ character: { id, name, hp, max_hp }, who, plan, rest, change }: SleeperProps) {
  const { [id]: own, ...others } = rest.each ?? {};
  const resting = who.includes(id);
  const conditions = { ...rest, ...own };
  const except = (more: Conditions) => change({ each: { ...others, [id]: { ...own, ...more } } });
  const notes = resting ? [own && "an exception", ...(plan?.notes ?? [])].filter(Boolean) : [];
  const title = (
    <>
      {name}{" "}
      <small>
        {hp}/{max_hp}
      </small>{" "}
      <b class="gets" data-verdict={resting ? plan?.verdict : "no_healing"}>
        {resting ? plan?.gets : "Not resting"}
      </b>{" "}
      <small>{notes.join("; ")}</small>
    </>
  );
  return (
    <Fold title={title}>
      <Toggle
        label={`Does ${name} rest?`}
        value={resting}
        onChange={() => change({ who: toggled(who, id), each: others })}
      />
      {resting && <Berth conditions={conditions} onChange={except} />}
      {resting && <Questions conditions={conditions} onChange={except} />}
      {own && (
        <button type="button" onClick={() => change({ each: others })}>
          Make no exception
        </button>
      )}
    </Fold>
  );
}

export function RestSheet() {
  const game = useGame();
  const { party, rules, last_rest } = game.view.value;
  const plain: Rest = { do: "rest", lodging: rules.lodgings[0]?.name ?? "" };
  const [earlier, setEarlier] = useState(game.brokenNight.latest ?? (last_rest as Rest | null));
  const [rest, setRest] = useState(earlier ?? plain);
  const change = (fields: Partial<Rest> | Conditions) => setRest({ ...rest, ...fields } as Rest);
  const reply = useAnswer<RestPlan>({ ...rest, do: undefined, ask: "rest_plan" });
  const plan = reply?.ok ? reply : undefined;

  const living = party.filter(({ status }) => status !== "dead");
  const who = rest.who ? [rest.who].flat() : living.filter(({ away }) => !away).map(({ id }) => id);
  const once = (rest.days ?? 1) === 1;

  function startAfresh() {
    setEarlier(null);
    setRest(plain);
  }
  async function sleep() {
    if (await game.submit(rest)) game.brokenNight.end();
  }
  const length = once
    ? plan?.takes
    : rest.days === "until_healed"
      ? "until healed"
      : `${rest.days} days`;
  const footer = (
    <>
      {!game.problem.value && <Problem>{reply && !reply.ok && reply.error}</Problem>}
      <div class="row">
        {earlier && (
          <button type="button" class="large" onClick={startAfresh}>
            Start afresh
          </button>
        )}
        <button type="submit" class="primary large" data-first>
          <Icon name="tent" />
          Rest <small>{length}</small>
        </button>
      </div>
    </>
  );
  return (
    <Sheet
      title="Rest"
      subtitle={
        earlier &&
        (rest.slept ? "The rest of the broken night." : "As last time, unless you change it.")
      }
      wide
      footer={footer}
      onSubmit={sleep}
    >
      <div class="rest" key={earlier}>
        <div class="stack">
          <Berth conditions={rest} onChange={change} />
          <Length rest={rest} change={change} />
        </div>
        <section class="rest-plan">
          <h3>{once ? "What each will get" : "What each will get on the first day"}</h3>
          <div class="sleepers">
            {living.map((character) => (
              <Sleeper
                key={character.id}
                plan={plan?.sleepers.find(({ id }) => id === character.id)}
                {...{ character, who, rest, change }}
              />
            ))}
          </div>
          {plan?.longer && (
            <p class="hint">Good rests come once a day, so this one is {plan.longer} longer.</p>
          )}
        </section>
        <div>
          <Encounter rest={rest} change={change} />
          <Fold title="Conditions" open={game.wide.peek()} note={unusual(rest) || "all is well"}>
            <Questions conditions={rest} onChange={change} />
            <NumberField
              label="Hours in the night"
              min={1}
              max={24}
              blank={NIGHT_HOURS}
              value={rest.hours}
              onChange={(hours) => change({ hours })}
            />
          </Fold>
        </div>
        <RestOdds action={rest} />
      </div>
    </Sheet>
  );
}
