// Reads actors, and writes to them what the core decides.
import type { ActorWrite } from "../../engine/core.gen.ts";
import { clearNote, type Note, notesOn, timesWritten } from "./notes.ts";
import { hear } from "./world.ts";

/** The parts of the OSE system's data that this layer looks at. The core reads the rest. */
interface OseData {
  hp: { value: number | null; max: number | null };
  saves: object;
  details: { level?: unknown; class?: unknown };
  retainer?: { enabled: boolean };
}

export const oseData = (actor: Actor.Implementation) => actor.system as unknown as OseData;

/** Characters and retainers use the death table. Monsters do not. */
export const usesTable = (actor: Actor.Implementation): boolean =>
  !actor.pack && (String(actor.type) === "character" || oseData(actor).retainer?.enabled === true);

const inParty = (actor: Actor.Implementation): boolean =>
  foundry.utils.getProperty(actor.flags, `${game.system.id}.party`) === true;

/** An actor in the shape of Foundry's export, cut down, with what only a live world knows. */
export interface Sheet {
  uuid: string;
  name: string;
  type: string;
  system: object;
  items: object[];
  statuses: string[];
  is_token: boolean;
  is_retainer: boolean;
  in_party: boolean;
  has_player: boolean;
  /** The core's record of this actor when both sides last agreed. */
  mark: unknown;
  writes: number;
  notes: Note[];
}

/** Nothing for an actor that is gone. Foundry throws for one whose token has since been linked. */
export async function actorAt(uuid: string): Promise<Actor.Implementation | undefined> {
  const found = await fromUuid(uuid).catch(() => null);
  return found instanceof Actor ? found : undefined;
}

export async function readSheet(uuid: string): Promise<Sheet | undefined> {
  const actor = await actorAt(uuid);
  if (!actor || !usesTable(actor)) return undefined;
  const { hp, saves, details, retainer } = oseData(actor);
  const gear = actor.items.filter((item) => String(item.type) === "item");
  return {
    uuid,
    name: actor.token?.name ?? actor.name,
    type: actor.type,
    system: { hp, saves, details: { level: details.level, class: details.class } },
    items: gear.map((item) => ({
      _id: item.id,
      name: item.name,
      type: item.type,
      system: { quantity: Reflect.get(item.system, "quantity") },
      flags: { bedroll: { die: item.getFlag("bedroll", "die") } },
    })),
    statuses: [...actor.statuses],
    is_token: actor.isToken,
    is_retainer: retainer?.enabled === true,
    in_party: inParty(actor),
    has_player: actor.hasPlayerOwner,
    mark: actor.getFlag("bedroll", "mark") ?? null,
    writes: timesWritten(actor),
    notes: notesOn(actor),
  };
}

const matters = (actor: Actor.Implementation): boolean =>
  usesTable(actor) && ("bedroll" in actor.flags || inParty(actor) || actor.hasPlayerOwner);

/** The UUIDs of all the actors that Bedroll has to do with. */
export function findActors(): string[] {
  // A token's own actor is built on first use, so only those that carry our flags are touched.
  const tokens = game.scenes.contents
    .flatMap((scene) => scene.tokens.contents)
    .filter(
      (token) =>
        !token.actorLink && foundry.utils.getProperty(token._source, "delta.flags.bedroll"),
    );
  const actors = [...game.actors, ...tokens.flatMap((token) => token.actor ?? [])];
  return actors.filter(matters).map((actor) => actor.uuid);
}

/** Hear of anything that may change a sheet. Without a UUID, any actor may be gone. */
export function onSheets(listener: (uuid?: string) => void): () => void {
  const changed = (actor: unknown) => {
    if (actor instanceof Actor && matters(actor)) listener(actor.uuid);
  };
  const itemChanged = (item: Item.Implementation) => changed(item.parent);
  const deleted = () => listener();
  const subscriptions = [
    hear("createActor", changed),
    hear("updateActor", changed),
    hear("createItem", itemChanged),
    hear("updateItem", itemChanged),
    hear("deleteItem", itemChanged),
    hear("deleteActor", deleted),
    hear("deleteToken", deleted),
    hear("deleteScene", deleted),
    hear("updateToken", (_, changes) => void ("actorLink" in changes && deleted())),
  ];
  return () => {
    for (const unsubscribe of subscriptions) unsubscribe();
  };
}

export async function isOwner(uuid: string, userId: string): Promise<boolean> {
  const user = game.users.get(userId);
  return Boolean(user && (await actorAt(uuid))?.testUserPermission(user, "OWNER"));
}

/** An actor, a token or a token's document, as it stands in a message. Anything else is given back. */
export function asName(thing: unknown): unknown {
  const actor = thing instanceof Object && "actor" in thing ? thing.actor : thing;
  return actor instanceof Actor
    ? { uuid: actor.uuid, name: actor.token?.name ?? actor.name }
    : thing;
}

/** The option that tells our own updates from hits. */
export const OURS = "bedroll";

async function writeMarkers(actor: Actor.Implementation, { statuses, defeated, kit }: ActorWrite) {
  const writes: unknown[] = Object.entries(statuses).map(([id, active]) =>
    actor.toggleStatusEffect(id, { active, overlay: true }),
  );
  const combatants = game.combats.contents.flatMap((combat) => combat.combatants.contents);
  for (const combatant of defeated === undefined ? [] : combatants) {
    if (combatant.actor?.uuid === actor.uuid) writes.push(combatant.update({ defeated }));
  }
  if (kit) {
    const changes: object = { "system.quantity.value": kit.quantity, "flags.bedroll.die": kit.die };
    writes.push(actor.items.get(kit.id)?.update(changes));
  }
  await Promise.all(writes);
}

/** In this order, so that if the tab closes half way, the next keeper writes the rest. */
export async function writeSheet(write: ActorWrite): Promise<void> {
  const actor = await actorAt(write.uuid);
  if (!actor) return;
  await writeMarkers(actor, write);
  if (write.mark !== undefined) {
    const bedroll = { mark: write.mark, writes: timesWritten(actor) + 1 };
    const changes: object = { ...write.fields, flags: { bedroll } };
    // Sent whole, since Foundry would drop HP that a token merely shares with its base actor.
    const options = { diff: false, [OURS]: true };
    await actor.update(changes, options);
  }
  for (const id of write.clear) await clearNote(actor, id);
}

/** Someone who joins a fight while down or dead is marked as defeated, by the GM who adds them. */
export function markFallenCombatants(): void {
  Hooks.on("createCombatant", (combatant, _, userId) => {
    const { actor } = combatant;
    if (userId !== game.user.id || !game.user.isGM || !actor || !usesTable(actor)) return;
    const fallen = actor.statuses.has("dead") || actor.statuses.has("unconscious");
    if (fallen && oseData(actor).hp.value === 0) void combatant.update({ defeated: true });
  });
}

export async function writeSave(uuid: string, target: number): Promise<void> {
  const changes: object = { "system.saves.death.value": target };
  await (await actorAt(uuid))?.update(changes);
}
