// A stored campaign as one file, out and in. Both reject with a message that is fit to show.
import type { Reply } from "./reply.ts";
import { type Change, MISSING_ENTRIES, type Store } from "./store.ts";

/** A file that has been read and found good, but is not yet stored. */
export interface CampaignFile {
  id: string;
  name: string;
  store: Change;
}

type Core = { send(message: object): Promise<Reply> };
type Frame = Record<"before" | "between" | "after", string>;

const LIMIT_MB = 200;

async function ask<Fields>(core: Core, message: object): Promise<Fields> {
  const reply = await core.send(message);
  if (!reply.ok) throw new Error(reply.error);
  return reply as Fields;
}

/** The entries go from the store to the file as they are, so Python need not read them. */
export async function writeFile(core: Core, store: Store, campaign: { id: string; name: string }) {
  const { before, between, after } = await ask<Frame>(core, { host: "file_frame", ...campaign });
  const { entries, length } = await store.load(Number.POSITIVE_INFINITY);
  if (entries.length < length) throw new Error(MISSING_ENTRIES);
  const day = new Date().toLocaleDateString("sv"); // Swedish dates are ISO dates.
  const parts = [before, entries.join(between), after];
  const name = `${campaign.name} ${day}.bedroll.json`;
  return { file: new File(parts, name, { type: "application/json" }), length };
}

export async function readFile(core: Core, file: Blob): Promise<CampaignFile> {
  if (file.size > LIMIT_MB * 1_000_000) {
    throw new Error(`This file is larger than the limit of ${LIMIT_MB} MB.`);
  }
  const bytes = await file.arrayBuffer();
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error("This is not a Bedroll campaign file: it is not UTF-8 text.");
  }
  return ask<CampaignFile>(core, { host: "read_file", text });
}
