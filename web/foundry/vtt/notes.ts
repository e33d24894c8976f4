// Notes: what happened to an actor's HP, kept on the actor until the keeper has played it.
// Whoever can change an actor's HP can write one, so none is lost while no GM is there.
import { randomId } from "../../engine/ids.ts";
import { worldTime } from "./world.ts";

export interface Happening {
  /** Damage (negative) or healing, before Foundry clamped it. */
  change?: number;
  /** HP that were typed in. */
  to?: number | null;
  /** The maximum was changed in the same edit. */
  with_max?: boolean;
  /** An action that no GM was there to take, and the id of its request. */
  action?: object;
  request?: string;
}

export interface Note extends Happening {
  id: string;
  /** Copies of an actor, and its unlinked tokens, inherit its flags. This tells whose it is. */
  uuid: string;
  /** The last note on the actor when this one was made, or else how often it had been written. */
  after: string | number;
  /** The HP that stood there. */
  from: unknown;
  time: number;
  by_gm: boolean;
}

const PREFIX = "note-";

export const timesWritten = (actor: Actor.Implementation): number =>
  Number(actor.getFlag("bedroll", "writes")) || 0;

export function notesOn(actor: Actor.Implementation): Note[] {
  return Object.entries(actor.flags.bedroll ?? {})
    .filter(([key]) => key.startsWith(PREFIX))
    .flatMap(([key, text]) => {
      // A player can write anything to their own flags, and that must not stop the table.
      try {
        return { ...JSON.parse(String(text)), id: key.slice(PREFIX.length) };
      } catch {
        return [];
      }
    })
    .filter((note) => note.uuid === actor.uuid);
}

/** The key and value of a new note's flag. Each has its own key, so two at once both survive. */
export function noteFlag(actor: Actor.Implementation, happening: Happening): [string, string] {
  const after = notesOn(actor).at(-1)?.id ?? timesWritten(actor);
  const from = foundry.utils.getProperty(actor, "system.hp.value");
  const note = {
    ...happening,
    uuid: actor.uuid,
    after,
    from,
    time: worldTime(),
    by_gm: game.user.isGM,
  };
  return [PREFIX + randomId(), JSON.stringify(note)];
}

export const leaveNote = (actor: Actor.Implementation, happening: Happening) =>
  actor.setFlag("bedroll", ...noteFlag(actor, happening));

export const clearNote = (actor: Actor.Implementation, id: string) =>
  actor.unsetFlag("bedroll", PREFIX + id);
