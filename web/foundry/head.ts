// The head of the stored campaign. The keeper writes it, and any client can draw from it.
import type { View } from "../engine/core.gen.ts";
import { worldRecord } from "./vtt/settings.ts";

export interface PageName {
  index: number;
  slot: "a" | "b";
}

export interface StoredHead {
  revision: number;
  checkpoint: string | null;
  /** The last sealed page. */
  last: PageName | null;
  /** The entries after it. */
  tail: string[];
  /** The latest notes and requests that were played, so that none is played twice. */
  receipts: string[];
  view?: View;
}

export const headRecord = () => worldRecord<StoredHead>("head");
