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
  return { key, offsets, pages };
}

export function restoreSnapshot({ offsets, pages }: Snapshot, memory: Uint8Array): void {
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
