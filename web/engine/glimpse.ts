// A copy of what was last on screen. localStorage answers at once, so the party is in the first
// paint, before IndexedDB has opened. It is only drawn: every step is decided on the real campaign.
import type { View } from "./core.gen.ts";
import type { Campaign } from "./database.ts";
import { runtime } from "./runtime.gen.ts";

const KEY = "bedroll:glimpse";

export interface Glimpse {
  list: Campaign[];
  /** The campaign that was open. */
  id: string;
  view?: View;
}

export function loadGlimpse(): Glimpse | undefined {
  try {
    const { list, id, view, build } = JSON.parse(localStorage.getItem(KEY) ?? "");
    // Another build's view may have another shape.
    return { list, id, view: build === runtime.build ? view : undefined };
  } catch {
    return undefined;
  }
}

export function saveGlimpse(glimpse: Glimpse): void {
  try {
    // Removed first, so that full storage leaves no copy rather than an old one.
    localStorage.removeItem(KEY);
    localStorage.setItem(KEY, JSON.stringify({ ...glimpse, build: runtime.build }));
  } catch {
    // The next start waits for Python.
  }
}
