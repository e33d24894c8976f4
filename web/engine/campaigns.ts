// The campaigns on this device. Methods reject with a message that is fit to show.
import { batch, computed, effect, signal } from "@preact/signals";
import { type CampaignFile, readFile, writeFile } from "./campaign-file.ts";
import type { View } from "./core.gen.ts";
import {
  announceChange,
  type Campaign,
  onAnyChange,
  type Transaction,
  transact,
} from "./database.ts";
import { loadGlimpse, saveGlimpse } from "./glimpse.ts";
import { findCampaign, IdbStore, replaceEntries } from "./idb-store.ts";
import { randomId } from "./ids.ts";
import { askToPersist } from "./persistence.ts";
import type { Python } from "./python.ts";
import { reasonOf } from "./reply.ts";
import { Session } from "./session.ts";
import type { Store } from "./store.ts";

export type { Campaign };

export interface Backup extends CampaignFile {
  /** The campaign on this device that the file is a copy of, if there is one. */
  existing?: Campaign;
}

const FIRST_NAME = "My campaign";
const LARGE_FILE_BYTES = 5_000_000;
const BACKUP_AFTER_STEPS = 50;
const BACKUP_AFTER_MS = 3 * 24 * 60 * 60 * 1000;

/** Whether to nudge for a backup. Safari clears a site's data after a week without a visit. */
export function backupDue({ length, created, backup }: Campaign): boolean {
  const unsaved = length - (backup?.length ?? 0);
  const age = Date.now() - (backup?.at ?? created);
  return unsaved >= BACKUP_AFTER_STEPS || (unsaved > 0 && age >= BACKUP_AFTER_MS);
}

function blank(name: string, id = randomId()): Campaign {
  return { id, name, created: Date.now(), played: Date.now(), length: 0, revision: 0 };
}

/** Stands in when there is no storage: questions are answered, and steps refused. */
const noStore = (reason: string): Store => ({
  load: async () => ({ revision: 0, checkpoint: null, length: 0, entries: [] }),
  read: async () => [],
  write: () => Promise.reject(new Error(reason)),
  onChange: () => () => {},
});

async function latestFirst(transaction: Transaction): Promise<Campaign[]> {
  const all = await transaction.objectStore("campaigns").getAll();
  return all.sort((a, b) => b.played - a.played);
}

function markReady(): void {
  if (performance.getEntriesByName("bedroll:ready").length === 0) performance.mark("bedroll:ready");
}

export class Campaigns {
  /** The last played comes first. */
  readonly list = signal<Campaign[]>([]);
  /** The open campaign's session. It is there within moments, long before Python is ready. */
  readonly session = signal<Session | undefined>(undefined);
  /** Why this browser can keep no campaign. The session then still answers questions. */
  readonly storageProblem = signal<string | undefined>(undefined);
  readonly #currentId = signal<string | undefined>(undefined);
  readonly current = computed(() => this.list.value.find(({ id }) => id === this.#currentId.value));

  readonly #python: Python;

  /** Opens the campaign last used, or makes the first. */
  constructor(python: Python) {
    this.#python = python;
    const refresh = () => this.#refresh().catch(() => {});
    onAnyChange(refresh);
    const glimpse = loadGlimpse();
    if (glimpse) {
      this.#show(glimpse.list, glimpse.id, glimpse.view);
      refresh();
    } else this.retry();
    effect(() => {
      const id = this.current.value?.id;
      if (id) saveGlimpse({ list: this.list.value, id, view: this.session.value?.view.value });
    });
  }

  /** Open the campaign last played. Call it to try again after a `storageProblem`. */
  async retry(): Promise<Session> {
    try {
      const list = await transact("readonly", latestFirst);
      const campaign = list[0] ?? (await this.#createFirst());
      return this.#show(list.length > 0 ? list : [campaign], campaign.id);
    } catch (error) {
      this.storageProblem.value = reasonOf(error);
      return this.#use(new Session(this.#python, noStore(reasonOf(error))));
    }
  }

  async open(id: string): Promise<Session> {
    const list = await transact("readonly", latestFirst);
    const session = this.session.peek();
    return session && id === this.#currentId.peek() ? session : this.#show(list, id);
  }

  /** Make an empty campaign and open it. Give `id` to join a bridge's, which may be here already. */
  async create(name: string, id?: string): Promise<Session> {
    const campaign = blank(name, id);
    await this.#change(campaign.id, async (transaction) => {
      const campaigns = transaction.objectStore("campaigns");
      if (!(await campaigns.get(campaign.id))) await campaigns.add(campaign);
    });
    return this.open(campaign.id);
  }

  rename(id: string, name: string): Promise<void> {
    return this.#amend(id, { name });
  }

  /** If it was the open one, another opens in its place. */
  delete(id: string): Promise<void> {
    return this.#change(id, async (transaction) => {
      await replaceEntries(transaction, await findCampaign(transaction, id), 0, []);
      await transaction.objectStore("checkpoints").delete(id);
      await transaction.objectStore("campaigns").delete(id);
    });
  }

  /** The whole campaign as one file, for the caller to save. It counts as a backup. */
  async export(id: string): Promise<File> {
    const { name } = await transact("readonly", (each) => findCampaign(each, id));
    // Not through its session, so that a campaign which will not open can still be saved.
    const core = { send: (message: object) => this.#python.call(message) };
    const { file, length } = await writeFile(core, new IdbStore(id), { id, name });
    // The file matters more than the note of it, most of all when storage is full.
    await this.#amend(id, { backup: { at: Date.now(), length } }).catch(() => {});
    return file;
  }

  /** Check a campaign file. Nothing changes until it is passed to `import`. */
  async read(file: Blob): Promise<Backup> {
    const backup = await readFile(this.session.peek() ?? (await this.retry()), file);
    // WebAssembly never gives memory back, and reading takes many times the file's size.
    if (file.size > LARGE_FILE_BYTES) this.#python.stop();
    return { ...backup, existing: this.list.peek().find(({ id }) => id === backup.id) };
  }

  /** Store a backup and open it. If the campaign is here already, `clash` must say what to do. */
  async import(backup: Backup, clash?: "replace" | "keep both"): Promise<Session> {
    const copy = clash === "keep both";
    const fresh = copy ? blank(`${backup.name} (copy)`) : blank(backup.name, backup.id);
    const { id } = fresh;
    const { entries, checkpoint } = backup.store;
    await this.#change(id, async (transaction) => {
      const campaigns = transaction.objectStore("campaigns");
      const old = await campaigns.get(id);
      if (old && clash !== "replace") {
        throw new Error(`"${old.name}" is on this device already. Replace it, or keep both.`);
      }
      // The revision goes on from the old one, so that other tabs see that theirs has passed.
      const revision = (old?.revision ?? 0) + 1;
      const saved = { at: Date.now(), length: entries.length };
      await replaceEntries(transaction, old ?? fresh, 0, entries);
      await transaction.objectStore("checkpoints").put(checkpoint, id);
      await campaigns.put({ ...fresh, revision, length: entries.length, backup: saved });
    });
    askToPersist();
    const session = await this.open(id);
    await session.reload();
    return session;
  }

  /** Two tabs may both be on their first visit, so this looks again before it writes. */
  #createFirst(): Promise<Campaign> {
    return transact("readwrite", async (transaction) => {
      const campaign = (await latestFirst(transaction))[0] ?? blank(FIRST_NAME);
      await transaction.objectStore("campaigns").put(campaign);
      return campaign;
    });
  }

  #amend(id: string, fields: Partial<Campaign>): Promise<void> {
    return this.#change(id, async (transaction) => {
      const campaign = await findCampaign(transaction, id);
      await transaction.objectStore("campaigns").put({ ...campaign, ...fields });
    });
  }

  async #change(id: string, work: (transaction: Transaction<"readwrite">) => Promise<unknown>) {
    await transact("readwrite", work);
    await this.#refresh();
    announceChange(id);
  }

  async #refresh(): Promise<void> {
    const id = this.#currentId.peek();
    const list = await transact("readonly", latestFirst);
    const deleted = id !== undefined && !list.some((campaign) => campaign.id === id);
    if (deleted && id === this.#currentId.peek()) await this.retry();
    else this.list.value = list;
  }

  #show(list: Campaign[], id: string, view?: View): Session {
    const session = new Session(this.#python, new IdbStore(id));
    session.view.value = view;
    session.onStored(askToPersist);
    batch(() => {
      this.list.value = list;
      this.#currentId.value = id;
      this.storageProblem.value = undefined;
      this.#use(session);
    });
    return session;
  }

  #use(session: Session): Session {
    session.onOpened(markReady);
    this.session.peek()?.close();
    this.session.value = session;
    return session;
  }
}
