// One campaign in play: carries messages to the core, and what they change to the store.
import { batch, signal } from "@preact/signals";
import type { View } from "./core.gen.ts";
import type { Instance, Progress, Python } from "./python.ts";
import { type Changed, type Done, type Reply, reasonOf } from "./reply.ts";
import { type Head, MISSING_ENTRIES, type Store } from "./store.ts";

export type Status =
  | { state: "starting"; progress?: Progress }
  | { state: "ready" }
  | { state: "failed"; reason: string };

/** How many entries the core is given at first. It asks for more when it needs them. */
const FIRST_PAGE = 50;

/** What a worker's `Device` has open. */
interface Opened {
  session: Session;
  instance: Instance;
  revision: number;
  /** The position of the oldest entry that it has been given. */
  oldest: number;
  page: number;
}

/** A `Device` holds one campaign at a time, so the sessions of one Python take turns at it. */
interface Desk {
  queue: Promise<unknown>;
  opened?: Opened;
}
const desks = new WeakMap<Python, Desk>();

const isChange = (reply: Done): reply is Changed => "view" in reply && "store" in reply;

export class Session {
  /** What the party screen draws. The stored copy comes first, before Python is ready. */
  readonly view = signal<View | undefined>(undefined);
  readonly status = signal<Status>({ state: "starting" });

  readonly #python: Python;
  readonly #store: Store;
  readonly #desk: Desk;
  readonly #storedListeners = new Set<(reply: Changed) => void>();
  readonly #openListeners = new Set<(view: View) => void>();
  readonly #subscriptions: (() => void)[];

  constructor(python: Python, store: Store) {
    this.#python = python;
    this.#store = store;
    this.#desk = desks.get(python) ?? { queue: Promise.resolve() };
    desks.set(python, this.#desk);
    this.#subscriptions = [
      store.onChange(() => this.reload()),
      python.onProgress((progress) => {
        if (this.status.peek().state === "starting") {
          this.status.value = { state: "starting", progress };
        }
      }),
    ];
    this.reload();
  }

  /** Send any action, question or host message. A change is stored before this resolves. */
  send<Fields = object>(message: object): Promise<Reply<Fields>> {
    return this.#inTurn(async () => {
      try {
        return (await this.#outlastCrash(() => this.#exchange(message))) as Reply<Fields>;
      } catch (error) {
        return { ok: false, error: reasonOf(error), trouble: true };
      }
    });
  }

  /** Read the campaign from the store again. A failure shows in `status`. */
  reload(): Promise<void> {
    return this.#inTurn(async () => {
      if (this.#desk.opened?.session === this) this.#desk.opened = undefined;
      await this.#open().catch(() => {});
    });
  }

  /** Try again after `status` has said "failed". */
  retry(): Promise<void> {
    this.status.value = { state: "starting" };
    return this.reload();
  }

  /** Hear each reply that this session has stored. Returns a function that stops listening. */
  onStored(listener: (reply: Changed) => void): () => void {
    this.#storedListeners.add(listener);
    return () => this.#storedListeners.delete(listener);
  }

  /**
   * Hear each time the core reads the campaign afresh: at the start, after another tab's write,
   * and after a crash. Whatever it held only in memory is gone by then.
   */
  onOpened(listener: (view: View) => void): () => void {
    this.#openListeners.add(listener);
    return () => this.#openListeners.delete(listener);
  }

  /** Stop following the store. Messages already sent still finish. */
  close(): void {
    for (const unsubscribe of this.#subscriptions) unsubscribe();
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#desk.queue.then(work);
    this.#desk.queue = done.catch(() => {});
    return done;
  }

  /** A crash comes before anything is stored or shown, so it is safe to ask a new worker. */
  async #outlastCrash(work: () => Promise<Reply>): Promise<Reply> {
    const instance = this.#python.instance();
    await instance.ready.catch((error) => this.#failed(error));
    try {
      return await work();
    } catch (error) {
      if (!instance.stopped) throw error;
      return work();
    }
  }

  async #exchange(message: object): Promise<Reply> {
    for (;;) {
      const opened = await this.#open();
      const reply = await opened.instance.call(message);
      if (!reply.ok && reply.older) await this.#giveOlder(opened);
      else if (!reply.ok || !isChange(reply) || (await this.#keep(opened, reply))) return reply;
    }
  }

  async #open(): Promise<Opened> {
    const { opened } = this.#desk;
    if (opened?.session === this && !opened.instance.stopped) return opened;
    this.#desk.opened = undefined;
    try {
      const instance = this.#python.instance();
      const head = await this.#store.load(FIRST_PAGE);
      if (head.view && !this.view.peek()) this.view.value = head.view;
      return await this.#openAt(head, instance);
    } catch (error) {
      return this.#failed(error);
    }
  }

  async #openAt(head: Head, instance: Instance): Promise<Opened> {
    const { revision, checkpoint, entries, length } = head;
    const reply = await instance.call({ host: "open", checkpoint, entries });
    if (!reply.ok) throw new Error(reply.error);
    const view = reply.view as View;
    const oldest = length - entries.length;
    const opened = { session: this, instance, revision, oldest, page: FIRST_PAGE };
    this.#desk.opened = opened;
    batch(() => {
      this.view.value = view;
      if (this.status.peek().state !== "ready") this.status.value = { state: "ready" };
    });
    // The copy only speeds the next start, so a failure to keep it is no loss.
    if (!head.view) this.#store.keepView?.(revision, view).catch(() => {});
    announce(this.#openListeners, view);
    return opened;
  }

  #failed(error: unknown): never {
    this.status.value = { state: "failed", reason: reasonOf(error) };
    throw error;
  }

  async #giveOlder(opened: Opened): Promise<void> {
    if (opened.oldest === 0) throw new Error(MISSING_ENTRIES);
    opened.page *= 2;
    const from = Math.max(0, opened.oldest - opened.page);
    const entries = await this.#store.read(opened.revision, from, opened.oldest);
    if (!entries) {
      this.#desk.opened = undefined;
      return;
    }
    const reply = await opened.instance.call({ host: "older", entries });
    if (!reply.ok) throw new Error(reply.error);
    opened.oldest = from;
  }

  /** Store a change. False means that another tab wrote first, so it must be decided again. */
  async #keep(opened: Opened, reply: Changed): Promise<boolean> {
    // Until the write is done, the core is ahead of the store.
    this.#desk.opened = undefined;
    if (!(await this.#store.write(opened.revision, reply.store, reply.view))) return false;
    opened.revision += 1;
    opened.oldest = Math.min(opened.oldest, reply.store.from);
    this.#desk.opened = opened;
    this.view.value = reply.view;
    announce(this.#storedListeners, reply);
    return true;
  }
}

/** A listener's own mistake must not make a stored step look refused. */
function announce<News>(listeners: Set<(news: News) => void>, news: News): void {
  for (const listener of listeners) {
    try {
      listener(news);
    } catch (error) {
      reportError(error);
    }
  }
}
