// One character at a glance. It needs no context, so that players' pages can draw it too.
import type { ComponentChildren } from "preact";
import type { CharacterView } from "../../engine/core.gen.ts";
import { Icon, type IconName, Shortcut } from "./icon.tsx";

/** More hit points than this are drawn as one bar, not as a pip each. */
const MOST_PIPS = 30;

export const calling = ({ class_name, level }: CharacterView): string =>
  class_name ? `${class_name} ${level}` : `Level ${level}`;

function Tag(props: { icon: IconName; tone?: string; children: ComponentChildren }) {
  return (
    <span class="tag" data-tone={props.tone}>
      <Icon name={props.icon} />
      {props.children}{" "}
    </span>
  );
}

function State({ character, secrets }: { character: CharacterView; secrets: boolean }) {
  const { status, wakes_in, aid, grave, away } = character;
  if (status === "dead") {
    return (
      <Tag icon="skull" tone="dead">
        Dead{grave?.cause && `: ${grave.cause}`}
      </Tag>
    );
  }
  return (
    <>
      {status === "up" && !away && (
        <span class="calling">{[calling(character), aid.note].filter(Boolean).join(" · ")} </span>
      )}
      {away && <Tag icon="away">Away</Tag>}
      {status === "down" && (
        <Tag icon="moon" tone="down">
          {secrets && wakes_in ? `Down, wakes in ${wakes_in}` : "Down, unconscious"}
        </Tag>
      )}
      {aid.can && (
        <Tag icon="aid" tone="aid">
          {aid.left ? `Aid: ${aid.left}` : "Aid"}
        </Tag>
      )}
    </>
  );
}

interface Props {
  character: CharacterView;
  /** Show the time until waking. */
  secrets?: boolean;
  /** The key that picks this character. */
  shortcut?: string;
  /** Makes the card a button. */
  onPick?: () => void;
}

export function CharacterCard({ character, secrets = false, shortcut, onPick }: Props) {
  const { name, hp, max_hp, status, kit, unrested, away } = character;
  // With both marks a row is short of room, and the kit's icon says enough.
  const isUnrested = unrested > 0 && status !== "dead";
  const content = (
    <>
      <span class="character-name">{name} </span>
      <span class="character-hp">
        <b>{hp}</b>/{max_hp}
        <span class="unseen"> HP </span>
      </span>
      <span class="character-state">
        <State character={character} secrets={secrets} />
      </span>
      <span class="character-marks">
        {kit > 0 && (
          <Tag icon="kit">
            <span>
              <span class={isUnrested ? "unseen" : undefined}>Kit </span>d{kit}
            </span>
          </Tag>
        )}
        {isUnrested && (
          <Tag icon="tent" tone="save">
            Unrested {unrested}
          </Tag>
        )}
      </span>
      <span
        class="pips"
        style={{ "--share": hp / max_hp, "--pips": max_hp > MOST_PIPS ? 1 : max_hp }}
      />
      {shortcut && <Shortcut>{shortcut}</Shortcut>}
    </>
  );
  const look = { class: "character", "data-status": status, "data-away": away || undefined };
  return onPick ? (
    <button type="button" {...look} aria-keyshortcuts={shortcut} onClick={onPick}>
      {content}
    </button>
  ) : (
    <div {...look}>{content}</div>
  );
}
