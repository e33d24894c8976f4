// The envelope of every reply. What is inside is typed by core.gen.ts.
import type { View } from "./core.gen.ts";
import type { Change } from "./store.ts";

export interface Done {
  ok: true;
  view?: View;
  store?: Change;
  [field: string]: unknown;
}

export interface Refused {
  ok: false;
  error?: string;
  /** A die that must be rolled before the action can be sent again. */
  needs?: { sides: number; count: number; for: string };
  /** Python or the store failed. The rules refused nothing, so the message may work later. */
  trouble?: true;
  /** The core needs entries from before those it has. A `Session` never passes this on. */
  older?: true;
}

/** `Fields` are what this message's reply is known to hold. */
export type Reply<Fields = object> = (Done & Fields) | Refused;

/** A reply that changed the campaign. */
export type Changed = Done & { view: View; store: Change };

export const reasonOf = (error: unknown): string =>
  error instanceof Error ? error.message || error.name : String(error);
