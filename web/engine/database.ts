// The app's IndexedDB database. docs/formats.md describes it.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { reasonOf } from "./reply.ts";

/** What the list of campaigns shows. Times are milliseconds since 1970. */
export interface Campaign {
  id: string;
  name: string;
  created: number;
  /** When it last changed. */
  played: number;
  /** How many entries it has. */
  length: number;
  revision: number;
  /** When it was last exported or imported, and how many entries it had then. */
  backup?: { at: number; length: number };
}

interface Schema extends DBSchema {
  campaigns: { key: string; value: Campaign };
  checkpoints: { key: string; value: string };
  /** Runs of entries, keyed by the campaign and the position of the first. */
  entries: { key: [string, number]; value: string[] };
}

const STORES = ["campaigns", "checkpoints", "entries"] as const;
type Mode = "readonly" | "readwrite";
export type Transaction<M extends Mode = Mode> = IDBPTransaction<Schema, typeof STORES, M>;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

function connect(): Promise<IDBPDatabase<Schema>> {
  connection ??= openDB<Schema>("bedroll", 1, {
    upgrade(database) {
      database.createObjectStore("campaigns", { keyPath: "id" });
      database.createObjectStore("checkpoints");
      database.createObjectStore("entries");
    },
    blocking: disconnect,
    terminated: disconnect,
  });
  return connection;
}

function disconnect(): void {
  connection?.then((database) => database.close()).catch(() => {});
  connection = undefined;
}

function explain(error: unknown): string {
  if (!(error instanceof DOMException)) return reasonOf(error);
  if (error.name === "QuotaExceededError") {
    return "This device's storage is full, so nothing was changed. Free some space and try again.";
  }
  if (error.name === "VersionError") {
    return "A newer Bedroll has stored these campaigns. Reload the page to update.";
  }
  // Chromium has no name for this one.
  if (error.name === "SecurityError" || error.message.includes("denied permission")) {
    return "This browser blocks storage here, so no campaign can be kept. Allow site data for this page.";
  }
  return `This browser's storage failed, so nothing was changed: ${reasonOf(error)}`;
}

/** Do `work` in one transaction, all or nothing. It resolves once the disk has it. */
export async function transact<M extends Mode, T>(
  mode: M,
  work: (transaction: Transaction<M>) => Promise<T>,
): Promise<T> {
  let transaction: Transaction<M> | undefined;
  try {
    transaction = (await connect()).transaction(STORES, mode, { durability: "strict" });
    const [result] = await Promise.all([work(transaction), transaction.done]);
    return result;
  } catch (error) {
    // A failed request only says "aborted"; the transaction knows why.
    const cause = transaction?.error ?? error;
    try {
      transaction?.abort();
    } catch {
      // It has ended already.
    }
    // Browsers drop connections of pages in the background, so the next try makes a new one.
    disconnect();
    throw new Error(explain(cause), { cause });
  }
}

const channel = new BroadcastChannel("bedroll");
const localListeners = new Set<() => void>();

/** Tell the other tabs, and this tab's list, that a campaign has changed. */
export function announceChange(id: string): void {
  channel.postMessage(id);
  for (const listener of localListeners) listener();
}

/** Hear which campaign another tab has changed. Returns a function that stops listening. */
export function onChangeElsewhere(listener: (id: string) => void): () => void {
  const hear = (event: MessageEvent<string>) => listener(event.data);
  channel.addEventListener("message", hear);
  return () => channel.removeEventListener("message", hear);
}

/** Hear of every change, from this tab or another. */
export function onAnyChange(listener: () => void): void {
  localListeners.add(listener);
  onChangeElsewhere(listener);
}
