// The one serial writer. It shows the core the world, does the job that it is given, and asks again.
import type { Granting, Job, Mirroring, Playing } from "../../engine/core.gen.ts";
import { type Reply, reasonOf } from "../../engine/reply.ts";
import type { Change } from "../../engine/store.ts";
import { inTurns } from "../in-turns.ts";
import { onSetting, readChoices, worldRecord } from "../vtt/settings.ts";
import { findActors, isOwner, onSheets, readSheet, writeSheet } from "../vtt/sheets.ts";
import { notify, say } from "../vtt/windows.ts";
import { advanceWorld, allowed, onWorldTime, type Person, worldTime } from "../vtt/world.ts";
import { type Identity, identity, saveCampaign } from "./campaign.ts";
import { Doubts } from "./doubts.ts";
import { startModulePython } from "./python.ts";
import { tell } from "./tell.ts";
import { type Throw, WorldSession } from "./world-session.ts";
import { WorldStore } from "./world-store.ts";

/** A message for the core, with the actors that it names and the user who sent it. */
export interface Request {
  id: string;
  message: Record<string, unknown>;
  actors: string[];
  sender: Person;
}

export class Keeper {
  readonly session: WorldSession;
  readonly doubts = new Doubts(() => this.wake());
  readonly inTurn = inTurns();
  readonly #python = startModulePython();
  readonly #store: WorldStore;
  readonly #memory = worldRecord<object>("memory");
  readonly #watched = new Set(findActors());
  /** What was played to no effect, and so has no receipt. */
  readonly #spent: string[] = [];
  /** By entry, the dice that wait for their card. */
  readonly #throws = new Map<string, Throw[]>();
  readonly #subscriptions: (() => void)[];
  /** Set by the bridge, whose link is for one campaign only. */
  beforeReplacing = () => {};
  #stopped = false;
  #waking = false;
  #lastTrouble?: string;

  constructor(isKeeper: () => boolean) {
    this.#store = new WorldStore(isKeeper);
    this.session = new WorldSession(this.#python, this.#store);
    this.#subscriptions = [
      onSheets((uuid) => {
        if (uuid) this.#watched.add(uuid);
        this.wake();
      }),
      onWorldTime(() => this.wake()),
      onSetting("kitName", () => this.wake()),
      onSetting("askFirst", () => this.wake()),
      this.session.onStored(() => this.wake()),
    ];
    this.wake();
  }

  get stopped(): boolean {
    return this.#stopped;
  }

  /** Finish the job in hand, and take no more. */
  async stop(): Promise<void> {
    this.#stopped = true;
    for (const unsubscribe of this.#subscriptions) unsubscribe();
    await this.inTurn(async () => this.session.close());
    this.#python.stop();
  }

  /** Something may have changed. Whatever fails here is still there for the next try. */
  wake(): void {
    if (this.#waking) return;
    this.#waking = true;
    void this.inTurn(async () => {
      this.#waking = false;
      await this.catchUpOrSay();
    });
  }

  async catchUpOrSay(): Promise<void> {
    try {
      await this.catchUp();
      this.#lastTrouble = undefined;
    } catch (error) {
      const reason = reasonOf(error);
      if (!this.#stopped && reason !== this.#lastTrouble)
        notify("error", say("errors.trouble", { reason }));
      this.#lastTrouble = reason;
    }
  }

  /** Work until both sides are in step. Then a request, if there is one, gets its answer. */
  async catchUp(request?: Request): Promise<Granting> {
    for (const uuid of request?.actors ?? []) this.#watched.add(uuid);
    let last = "";
    for (;;) {
      const job = await this.#nextJob(request);
      if (this.#stopped) throw new Error(say("errors.notKeeper"));
      // Another module that cancels our updates would otherwise keep this loop going for ever.
      if (last === JSON.stringify(job)) throw new Error(say("errors.stuck"));
      last = JSON.stringify(job);
      for (const doubt of job.doubts) void this.doubts.raise(doubt);
      if (job.mirror) await this.#mirror(job.mirror);
      else if (job.play) await this.#playJob(job.play);
      else return job.grant ?? {};
    }
  }

  hasPlayed = (key: string): boolean => this.#store.receipts.includes(key);

  /** Play an action, unless another module cancels it. */
  async play(action: object, receipt: string, throwing = false): Promise<Reply> {
    if (!allowed("preAction", action)) return { ok: false, error: say("errors.cancelled") };
    if (!throwing) return this.session.send(action, receipt);
    const [reply, throws] = await this.session.sendThrowing(action, receipt);
    if (reply.ok) this.#throws.set(String(reply.entry), throws);
    return reply;
  }

  /** Put another campaign, or an empty one, in place of the world's, which is first downloaded. */
  replaceCampaign(next: Identity, stored?: Change): Promise<void> {
    return this.inTurn(async () => {
      if (this.session.view.peek()?.length !== 0) await saveCampaign(this.session);
      this.beforeReplacing();
      await identity().write(next);
      // The other campaign's clock and past are not news to this world.
      await this.#memory.write(undefined);
      await this.#store.replace(stored);
      await this.session.reload();
      this.wake();
    });
  }

  async #nextJob(request?: Request): Promise<Job> {
    if (this.#stopped) return { doubts: [] };
    // Actors would be given new characters just as their own were arriving.
    if (identity().read()?.bridge === "joining" && readChoices().bridgeAddress) {
      return { doubts: [], grant: { error: say("bridge.joining") } };
    }
    const uuids = [...this.#watched];
    const sheets = await Promise.all(uuids.map(readSheet));
    const { askFirst, kitName } = readChoices();
    const { settled } = this.doubts;
    const player = request?.sender.isGM === false ? request.sender.id : undefined;
    const owns = player && (await Promise.all(uuids.map((uuid) => isOwner(uuid, player))));
    const reply = await this.session.ask<Job>({
      ask: "next_job",
      time: worldTime(),
      sheets: sheets.filter(Boolean),
      gone: uuids.filter((_, index) => !sheets[index]),
      memory: this.#memory.read(),
      played: [...this.#store.receipts, ...this.#spent, ...settled.drop],
      to_roll: settled.roll,
      to_kill: settled.kill,
      ask_first: askFirst,
      kit_name: kitName,
      request: request?.message,
      owned: owns ? uuids.filter((_, index) => owns[index]) : undefined,
    });
    if (!reply.ok) throw new Error(reply.error);
    return reply;
  }

  async #playJob({ key, action, error, throw: throwing }: Playing): Promise<void> {
    const reply: Reply = action ? await this.play(action, key, throwing) : { ok: false, error };
    if (reply.ok) return;
    if (reply.trouble) throw new Error(reply.error);
    if (reply.error) notify("warn", reply.error);
    this.#spent.push(key);
  }

  async #mirror({ writes, advance, tellings, memory }: Mirroring): Promise<void> {
    await Promise.all(writes.map(writeSheet));
    if (advance !== 0) await advanceWorld(advance);
    for (const telling of tellings) {
      const party = this.session.view.peek()?.party ?? [];
      await tell(telling, party, this.#throws.get(telling.entry) ?? []);
      this.#throws.delete(telling.entry);
    }
    await this.#memory.write(memory);
  }
}
