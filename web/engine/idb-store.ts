// One campaign in IndexedDB. A write goes through only if no other tab has written since.
import { announceChange, onChangeElsewhere, type Transaction, transact } from "./database.ts";
import type { Change, Head, Store } from "./store.ts";

/** The most entries in one record. A record costs far more to write than an entry in it. */
const RUN = 100;

const runsFrom = (id: string, position: number) =>
  IDBKeyRange.bound([id, position], [id, Number.POSITIVE_INFINITY]);

/** The position at which the run that holds `position` begins. */
async function runStart(transaction: Transaction, id: string, position: number): Promise<number> {
  const upTo = IDBKeyRange.bound([id, 0], [id, position]);
  const cursor = await transaction.objectStore("entries").openKeyCursor(upTo, "prev");
  return cursor?.key[1] ?? 0;
}

async function readEntries(transaction: Transaction, id: string, from: number, to: number) {
  if (from >= to) return [];
  const start = await runStart(transaction, id, from);
  const range = IDBKeyRange.bound([id, start], [id, to - 1]);
  const runs = await transaction.objectStore("entries").getAll(range);
  return runs.flat().slice(from - start, to - start);
}

/** Put `entries` in place of all from position `from` on. */
export async function replaceEntries(
  transaction: Transaction<"readwrite">,
  { id, length }: { id: string; length: number },
  from: number,
  entries: string[],
): Promise<void> {
  const store = transaction.objectStore("entries");
  const start = from < length ? await runStart(transaction, id, from) : from;
  const all = (await readEntries(transaction, id, start, from)).concat(entries);
  const requests: Promise<unknown>[] = from < length ? [store.delete(runsFrom(id, start))] : [];
  for (let offset = 0; offset < all.length; offset += RUN) {
    requests.push(store.put(all.slice(offset, offset + RUN), [id, start + offset]));
  }
  await Promise.all(requests);
}

export async function findCampaign(transaction: Transaction, id: string) {
  const campaign = await transaction.objectStore("campaigns").get(id);
  if (!campaign) throw new Error("This campaign has been deleted.");
  return campaign;
}

export class IdbStore implements Store {
  readonly #id: string;

  constructor(id: string) {
    this.#id = id;
  }

  load(count: number): Promise<Head> {
    return transact("readonly", async (transaction) => {
      const [{ revision, length }, checkpoint = null] = await Promise.all([
        findCampaign(transaction, this.#id),
        transaction.objectStore("checkpoints").get(this.#id),
      ]);
      const entries = await readEntries(transaction, this.#id, Math.max(0, length - count), length);
      return { revision, length, entries, checkpoint };
    });
  }

  read(revision: number, from: number, to: number): Promise<string[] | undefined> {
    return transact("readonly", async (transaction) => {
      const campaign = await findCampaign(transaction, this.#id);
      if (campaign.revision !== revision) return undefined;
      return readEntries(transaction, this.#id, from, to);
    });
  }

  async write(revision: number, change: Change): Promise<boolean> {
    const { from, entries, checkpoint } = change;
    const written = await transact("readwrite", async (transaction) => {
      const campaign = await findCampaign(transaction, this.#id);
      if (campaign.revision !== revision) return false;
      const moved = { revision: revision + 1, length: from + entries.length, played: Date.now() };
      await Promise.all([
        replaceEntries(transaction, campaign, from, entries),
        transaction.objectStore("campaigns").put({ ...campaign, ...moved }),
        transaction.objectStore("checkpoints").put(checkpoint, this.#id),
      ]);
      return true;
    });
    if (written) announceChange(this.#id);
    return written;
  }

  onChange(listener: () => void): () => void {
    return onChangeElsewhere((id) => id === this.#id && listener());
  }
}
