// Turns each change of HP into exactly one note, on the client that makes it.
//
// The chat menu and the token bar know the amount but lose it in clamping, so they are wrapped to
// say what is coming. The note is then added to the very update that changes the HP: the two
// arrive together or not at all, and a hit at 0 HP is no longer an empty update.
import { type Happening, leaveNote, noteFlag } from "./notes.ts";
import { OURS, oseData, usesTable } from "./sheets.ts";
import { wrapActorMethod } from "./wrap.ts";

/** For each actor, the amounts that have been announced and whose updates have not yet come. */
const coming = new Map<string, Set<Happening>>();

async function announcing(
  actor: Actor.Implementation,
  change: number,
  apply: () => Promise<unknown>,
) {
  if (!usesTable(actor) || !Number.isInteger(change) || !actor.isOwner) return apply();
  const announced = { change };
  const queue = coming.get(actor.uuid) ?? new Set();
  coming.set(actor.uuid, queue.add(announced));
  const wasDown = (oseData(actor).hp.value ?? 0) <= 0;
  try {
    const result = await apply();
    // Foundry may skip an update that would change nothing, but it was a hit all the same.
    if (queue.has(announced) && wasDown && change < 0) await leaveNote(actor, announced);
    return result;
  } finally {
    queue.delete(announced);
  }
}

function whatHappened(actor: Actor.Implementation, changes: object): Happening | undefined {
  const { value: to, max } = (foundry.utils.getProperty(changes, "system.hp") ?? {}) as {
    value?: number | null;
    max?: number;
  };
  if (to === undefined) return undefined;
  const { hp } = oseData(actor);
  const queue = coming.get(actor.uuid);
  const [announced] = queue ?? [];
  if (announced && queue?.delete(announced)) return announced;
  // A sheet sends its HP along with any other edit.
  if (to === hp.value) return undefined;
  return { to, with_max: max !== undefined && max !== hp.max };
}

/** `onNote` is told of each note that this client makes. */
export function watchHits(onNote: () => void): void {
  wrapActorMethod<[unknown?, number?]>(
    "applyDamage",
    function (wrapped, amount = 0, multiplier = 1) {
      const damage = Math.floor(Number.parseInt(String(amount), 10) * multiplier);
      return announcing(this, -damage, () => wrapped(amount, multiplier));
    },
  );

  wrapActorMethod<[string, number, boolean?]>("modifyTokenAttribute", function (wrapped, ...edit) {
    const [attribute, value, isDelta] = edit;
    if (!isDelta || !["hp", "hp.value"].includes(attribute)) return wrapped(...edit);
    return announcing(this, value, () => wrapped(...edit));
  });

  Hooks.on("preUpdateActor", (actor, changes, options) => {
    if (OURS in options || !usesTable(actor) || !actor.isOwner) return;
    const happening = whatHappened(actor, changes);
    if (!happening) return;
    const [key, note] = noteFlag(actor, happening);
    foundry.utils.setProperty(changes, `flags.bedroll.${key}`, note);
    onNote();
  });
}
