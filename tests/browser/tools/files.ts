import { readFile } from "node:fs/promises";
import type { Referee } from "../app/referee.ts";

export interface Saved {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

export const file = (name: string, content: string | Buffer): Saved => ({
  name,
  mimeType: "text/plain",
  buffer: Buffer.from(content),
});

/** Tap a button, and take the file that it saves. */
export async function saved(referee: Referee, button: string | RegExp): Promise<Saved> {
  const coming = referee.page.waitForEvent("download");
  await referee.tap(button);
  const download = await coming;
  return file(download.suggestedFilename(), await readFile(await download.path()));
}

export const choose = (referee: Referee, label: string, ...files: Saved[]) =>
  referee.sheet.getByLabel(label, { exact: true }).setInputFiles(files);
