// What the table is told. It needs no context, so that players' pages can draw it too.
import type { Line, PartyView } from "../../engine/core.gen.ts";
import { FateCard } from "./fate.tsx";
import { Icon } from "./icon.tsx";

const EVENTS = {
  fell: { icon: "moon", tone: "down" },
  died: { icon: "skull", tone: "dead" },
  woke: { icon: "sun", tone: "up" },
} as const;

/** Past this many rolls in one step, only those that changed something get a card. */
const MOST_CARDS = 8;

export const wording = (line: Line, secrets: boolean): string =>
  secrets ? line.text : (line.public ?? line.text);

interface Props {
  told: Line[];
  secrets?: boolean;
  /** Gives each line a button to the rules behind it. */
  onRules?: (ids: string[]) => void;
}

function Cite({ line: { rules = [] }, onRules }: { line: Line; onRules: Props["onRules"] }) {
  if (!onRules || !rules.length) return null;
  return (
    <button
      type="button"
      class="quiet cite"
      aria-label={`Read rule ${rules.join(", ")}`}
      onClick={() => onRules(rules)}
    >
      {rules[0]}
    </button>
  );
}

export function Lines({ told, secrets = false, onRules }: Props) {
  return (
    <ul class="lines">
      {told.map((line, position) => {
        const event = line.event ? EVENTS[line.event] : undefined;
        return (
          <li key={position} class={line.fate ? "rolled" : undefined} data-tone={event?.tone}>
            {event && <Icon name={event.icon} />}
            <span>{wording(line, secrets)}</span>
            <Cite line={line} onRules={onRules} />
          </li>
        );
      })}
    </ul>
  );
}

/** A step's lines, under a card for each roll on the death table and a banner for each waking. */
export function Result({ view, ...props }: Props & { view?: Pick<PartyView, "party" | "rules"> }) {
  const nameOf = (line: Line) => view?.party.find(({ id }) => id === line.who)?.name;
  const rolls = props.told.filter((line) => line.fate);
  const cards = rolls.length > MOST_CARDS ? rolls.filter((line) => line.event) : rolls;
  const woken = props.told
    .filter((line) => line.event === "woke" && !line.fate)
    .flatMap((line) => nameOf(line) ?? []);
  return (
    <div class="result">
      {cards.length > 0 && (
        <div class="fates">
          {cards.slice(0, MOST_CARDS).map(
            (line, position) =>
              line.fate && (
                <FateCard key={position} fate={line.fate} name={nameOf(line)} rules={view?.rules}>
                  <Cite line={line} onRules={props.onRules} />
                </FateCard>
              ),
          )}
        </div>
      )}
      {woken.length > 0 && (
        <p class="waking">
          <Icon name="sun" />
          <span>
            {new Intl.ListFormat("en-GB").format(woken)} {woken.length > 1 ? "wake" : "wakes"}
          </span>
        </p>
      )}
      <Lines {...props} />
    </div>
  );
}
