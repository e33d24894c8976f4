// Where one campaign is kept. Entries and checkpoints are text that only the core reads.
import type { View } from "./core.gen.ts";

export const MISSING_ENTRIES = "The stored campaign is missing some of its entries.";

/** Drop the entries at positions `from` and later, append these, and keep the checkpoint. */
export interface Change {
  from: number;
  entries: string[];
  checkpoint: string;
}

/** A campaign as it stood at one revision. */
export interface Head {
  /** Goes up by one with each write. */
  revision: number;
  /** Null for a campaign in which nothing has happened. */
  checkpoint: string | null;
  /** How many entries there are in all. */
  length: number;
  /** The latest of them, oldest first. */
  entries: string[];
  /** What was last on screen, if the store keeps it. */
  view?: View;
}

/** Any method may reject, with a message that is fit to show. */
export interface Store {
  /** The head, with at least the last `count` entries if there are so many. */
  load(count: number): Promise<Head>;
  /** The entries from `from` up to but not including `to`; nothing if `revision` has passed. */
  read(revision: number, from: number, to: number): Promise<string[] | undefined>;
  /** Write all of it and move to `revision + 1`; or, if `revision` has passed, answer false. */
  write(revision: number, change: Change, view: View): Promise<boolean>;
  /** Keep a view for the next start, if `revision` still stands. */
  keepView?(revision: number, view: View): Promise<void>;
  /** Hear of writes by others. Returns a function that stops listening. */
  onChange(listener: () => void): () => void;
}
