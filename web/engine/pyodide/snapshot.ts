// Python's memory just after its imports, kept on the device so that later starts skip them.
// It is taken before any campaign is opened. `random` is frozen in it; `secrets` is not.
import { openDB } from "idb";

const PAGE = 4096;

/** The pages of memory that starting Python changed: about a tenth of them. */
export interface Snapshot {
  /** What it was taken of. It fits nothing else. */
  key: string;
  offsets: number[];
  pages: Uint8Array<ArrayBuffer>;
  checksum: number;
}

/** Damaged memory could crash the tab or roll wrongly, so it must never be run. This is FNV-1a. */
function checksumOf({ offsets, pages }: Pick<Snapshot, "offsets" | "pages">): number {
  let sum = 0x811c9dc5;
  for (const words of [Int32Array.from(offsets), new Int32Array(pages.buffer)]) {
    for (let at = 0; at < words.length; at++) sum = Math.imul(sum ^ (words[at] ?? 0), 0x01000193);
  }
  return sum;
}

/** Nothing if memory has grown, since a new interpreter would have no room for it. */
export function takeSnapshot(
  key: string,
  before: Uint8Array,
  after: Uint8Array,
): Snapshot | undefined {
  if (before.length !== after.length) return undefined;
  const [was, now] = [new Int32Array(before.buffer), new Int32Array(after.buffer)];
  const offsets: number[] = [];
  for (let word = 0; word < now.length; word++) {
    if (was[word] === now[word]) continue;
    const offset = word * 4 - ((word * 4) % PAGE);
    offsets.push(offset);
    word = (offset + PAGE) / 4 - 1;
  }
  const pages = new Uint8Array(offsets.length * PAGE);
  for (const [index, offset] of offsets.entries()) {
    pages.set(after.subarray(offset, offset + PAGE), index * PAGE);
  }
  return { key, offsets, pages, checksum: checksumOf({ offsets, pages }) };
}

export function restoreSnapshot(snapshot: Snapshot, memory: Uint8Array): void {
  if (checksumOf(snapshot) !== snapshot.checksum) throw new Error("Its checksum is wrong.");
  const { offsets, pages } = snapshot;
  for (const [index, offset] of offsets.entries()) {
    memory.set(pages.subarray(index * PAGE, (index + 1) * PAGE), offset);
  }
}

// IndexedDB, because plain-http pages have no Cache Storage.
const open = () =>
  openDB("bedroll-python", 1, { upgrade: (database) => database.createObjectStore("snapshot") });

/** A snapshot only saves time, so storage that is blocked or full is the same as having none. */
export async function loadSnapshot(): Promise<Snapshot | undefined> {
  try {
    const database = await open();
    return await database.get("snapshot", "latest").finally(() => database.close());
  } catch {
    return undefined;
  }
}

/** Keep this snapshot in place of any other. */
export async function saveSnapshot(snapshot: Snapshot): Promise<void> {
  try {
    const database = await open();
    await database.put("snapshot", snapshot, "latest").finally(() => database.close());
  } catch {
    // The next start will be a slow one.
  }
}
