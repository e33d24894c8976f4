// Carries a message from any client to the keeper, and its reply back.
import { randomId } from "../engine/ids.ts";
import { type Reply, reasonOf } from "../engine/reply.ts";
import type { Desk } from "./keeper/desk.ts";
import type { Seat } from "./seat.ts";
import { leaveNote } from "./vtt/notes.ts";
import { actorAt, asName, usesTable } from "./vtt/sheets.ts";
import { notify, say } from "./vtt/windows.ts";
import { activeGM, broadcast, me, onBroadcast, onUsers, type Person } from "./vtt/world.ts";

type Message = Record<string, unknown>;
type Letter = { id: string; message: Message; actors: string[] };
type Answer = { id: string; reply: Reply };

const NAMING = ["who", "by", "half", "kit"];
/** What can wait on an actor until a GM comes. */
const KEEPS = ["damage", "heal", "death_roll", "further_hit"];

const uuidsIn = (names: unknown): string[] =>
  [names]
    .flat()
    .flatMap((name) => (name instanceof Object && "uuid" in name ? `${name.uuid}` : []));

/** Actors and tokens, alone or in any collection, become names that can cross the socket. */
function withNames(message: Message): Message {
  const named = { ...message };
  for (const key of NAMING.filter((each) => each in message)) {
    const value = message[key];
    const many = value instanceof Object && Symbol.iterator in value;
    const names = many ? Array.from(value as Iterable<unknown>, asName) : [];
    // Two linked tokens of one actor are one character.
    const distinct = new Map(names.map((name, index) => [uuidsIn(name)[0] ?? index, name]));
    named[key] = many ? [...distinct.values()] : asName(value);
  }
  return JSON.parse(JSON.stringify(named));
}

export class Relay {
  readonly #seat: Seat;
  readonly #waiting = new Map<string, Letter & { resolve: (reply: Reply) => void }>();
  #desk?: Promise<Desk>;

  constructor(seat: Seat) {
    this.#seat = seat;
    seat.beforeLeaving = async () => (await this.#desk)?.stop();
    seat.onChange(() => this.#seatChanged());
    onUsers(() => activeGM() || this.#postAll());
    onBroadcast<Letter | Answer>((note, sender) => {
      if ("message" in note) void this.#receive(note, sender);
      else if (sender.isGM) this.#settle(note);
    });
  }

  /** The keeper's desk, if this tab has the seat. Only then are its code and Python fetched. */
  desk(): Promise<Desk> | undefined {
    if (!this.#seat.isMine) return undefined;
    this.#desk ??= import("./keeper/desk.ts").then(({ Desk }) => new Desk(() => this.#seat.isMine));
    return this.#desk;
  }

  /** The keeper's desk, brought to this tab if it is elsewhere. */
  async takeDesk(): Promise<Desk> {
    await this.send({ ask: "view" });
    const desk = this.desk();
    if (!desk) throw new Error(say("errors.activeGMOnly", { name: activeGM()?.name ?? "" }));
    return desk;
  }

  send(given: Message): Promise<Reply> {
    const message = withNames(given);
    const actors = NAMING.flatMap((key) => uuidsIn(message[key]));
    const letter = { id: randomId(), message, actors };
    return new Promise((resolve) => {
      this.#waiting.set(letter.id, { ...letter, resolve });
      void this.#post(letter);
    });
  }

  #seatChanged(): void {
    if (this.#seat.isMine) {
      this.desk()?.catch((error) =>
        notify("error", say("errors.trouble", { reason: reasonOf(error) })),
      );
    } else {
      this.#desk?.then((desk) => desk.stop()).catch(() => {});
      this.#desk = undefined;
    }
    this.#postAll();
  }

  #postAll(): void {
    for (const { id, message, actors } of this.#waiting.values())
      void this.#post({ id, message, actors });
  }

  async #post(letter: Letter): Promise<void> {
    const { id } = letter;
    if (this.#seat.isMine) {
      const reply = await this.#answer(letter, me());
      if (reply) this.#settle({ id, reply });
    } else if (this.#seat.canBeMine) this.#seat.knock(true);
    else if (activeGM()) broadcast(letter);
    else this.#settle({ id, reply: await keepForLater(letter) });
  }

  async #receive(letter: Letter, sender: Person): Promise<void> {
    if (!this.#seat.isMine) return this.#seat.knock();
    const reply = await this.#answer(letter, sender);
    if (reply) broadcast({ id: letter.id, reply: reply });
  }

  async #answer(letter: Letter, sender: Person): Promise<Reply | undefined> {
    try {
      return await (await this.desk())?.answer({ ...letter, sender });
    } catch (error) {
      return { ok: false, error: reasonOf(error) };
    }
  }

  #settle({ id, reply }: Answer): void {
    this.#waiting.get(id)?.resolve(reply);
    this.#waiting.delete(id);
  }
}

/** With no GM online, a hit or healing is left as a note on each of the player's own actors. */
async function keepForLater({ id, message }: Letter): Promise<Reply> {
  const uuids = uuidsIn(message.who);
  const actors = (await Promise.all(uuids.map(actorAt))).filter((actor) => actor !== undefined);
  const own = actors.filter((actor) => actor.isOwner && usesTable(actor));
  const keeps = KEEPS.includes(String(message.do)) && own.length === [message.who].flat().length;
  if (!keeps) return { ok: false, error: say("errors.noGM") };
  for (const actor of own) {
    await leaveNote(actor, { action: { ...message, who: undefined }, request: id });
  }
  return { ok: false, kept: true, error: say("errors.noGMKept") } as Reply;
}
