// The campaign, kept in the world's settings.
//
// A step rewrites only the head, which holds the checkpoint and the latest entries. Older entries
// are sealed in pages, each of which names the one before. A page has two slots, and is written to
// the one not in use, so nothing counts until the head, written last, points at it.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { View } from "../../engine/core.gen.ts";
import type { Change, Head, Store } from "../../engine/store.ts";
import { headRecord, type PageName, type StoredHead } from "../head.ts";
import { worldRecord } from "../vtt/settings.ts";
import { say } from "../vtt/windows.ts";

interface Page {
  before: PageName | null;
  packed: string;
}

const PAGE_SIZE = 32;
/** How many receipts are kept. One is needed only until its note is cleared, or its sender told. */
const RECEIPTS = 32;

const EMPTY: StoredHead = { revision: 0, checkpoint: null, last: null, tail: [], receipts: [] };

const NOTHING = { from: 0, entries: [], checkpoint: null };

const pack = (entries: string[]) =>
  btoa(strFromU8(deflateSync(strToU8(JSON.stringify(entries))), true));
const unpack = (packed: string): string[] =>
  JSON.parse(strFromU8(inflateSync(strToU8(atob(packed), true))));

const pageRecord = ({ index, slot }: PageName) => worldRecord<Page>(`page-${index}${slot}`);
const sealed = ({ last }: StoredHead) => (last ? (last.index + 1) * PAGE_SIZE : 0);

/** The pages in use, from the one that holds position `from` to the last. */
function pagesFrom(head: StoredHead, from: number): (PageName & Page)[] {
  const pages = [];
  for (let name = head.last; name && (name.index + 1) * PAGE_SIZE > from; ) {
    const page = pageRecord(name).read();
    if (!page) throw new Error(say("errors.missingPage", { page: name.index }));
    pages.push({ ...name, ...page });
    name = page.before;
  }
  return pages.reverse();
}

function entriesBetween(head: StoredHead, from: number, to: number): string[] {
  const pages = pagesFrom(head, from);
  const start = sealed(head) - pages.length * PAGE_SIZE;
  const needed = pages.filter(({ index }) => index * PAGE_SIZE < to);
  return [...needed.flatMap(({ packed }) => unpack(packed)), ...head.tail].slice(
    from - start,
    to - start,
  );
}

export class WorldStore implements Store {
  /** Kept with the next write, as proof that a note or a request has been played. */
  receipt?: string;
  readonly #record = headRecord();
  readonly #mayWrite: () => boolean;
  #head = this.#record.read() ?? EMPTY;

  constructor(mayWrite: () => boolean) {
    this.#mayWrite = mayWrite;
  }

  get receipts(): string[] {
    return this.#record.read()?.receipts ?? [];
  }

  async load(count: number): Promise<Head> {
    this.#head = this.#record.read() ?? EMPTY;
    const { revision, checkpoint, view, tail } = this.#head;
    const length = sealed(this.#head) + tail.length;
    const entries = entriesBetween(this.#head, Math.max(0, length - count), length);
    return { revision, checkpoint, length, entries, view };
  }

  async read(revision: number, from: number, to: number): Promise<string[] | undefined> {
    return this.#stands(revision) ? entriesBetween(this.#head, from, to) : undefined;
  }

  async write(revision: number, change: Change | typeof NOTHING, view?: View): Promise<boolean> {
    const { from, entries, checkpoint } = change;
    if (!this.#mayWriteAt(revision)) return false;
    const head = this.#head;
    const replaced = pagesFrom(head, from);
    let last = replaced[0] ? replaced[0].before : head.last;
    const kept = entriesBetween(head, sealed({ ...head, last }), from);
    const loose = [...kept, ...entries];

    const writes = [];
    const full = Math.floor(loose.length / PAGE_SIZE);
    for (let n = 0; n < full; n++) {
      const packed = pack(loose.slice(n * PAGE_SIZE, (n + 1) * PAGE_SIZE));
      const page = { before: last, packed };
      last = { index: (last?.index ?? -1) + 1, slot: replaced[n]?.slot === "a" ? "b" : "a" };
      writes.push(pageRecord(last).write(page));
    }
    await Promise.all(writes);

    if (!this.#mayWriteAt(revision)) return false;
    const receipts = this.receipt
      ? [...head.receipts, this.receipt].slice(-RECEIPTS)
      : head.receipts;
    const tail = loose.slice(full * PAGE_SIZE);
    this.#head = { revision: revision + 1, checkpoint, last, tail, receipts, view };
    await this.#record.write(this.#head);
    return true;
  }

  /** Store a whole campaign, or none, in place of what is there. */
  async replace(whole: Change | typeof NOTHING = NOTHING): Promise<void> {
    const { revision } = await this.load(0);
    if (!(await this.write(revision, whole))) throw new Error(say("errors.notKeeper"));
  }

  /** Clients without Python draw the stored view, so there must be one from the start. */
  async keepView(revision: number, view: View): Promise<void> {
    if (!this.#mayWrite() || !this.#stands(revision)) return;
    this.#head = { ...this.#head, view };
    await this.#record.write(this.#head);
  }

  onChange(listener: () => void): () => void {
    return this.#record.onChange(() => {
      if (this.#record.read()?.revision !== this.#head.revision) listener();
    });
  }

  #mayWriteAt(revision: number): boolean {
    if (!this.#mayWrite()) throw new Error(say("errors.notKeeper"));
    return this.#stands(revision);
  }

  #stands(revision: number): boolean {
    return (this.#record.read()?.revision ?? 0) === revision;
  }
}
