// Questions that a button asks.
import type { Game } from "../game.ts";

/** Just past the core's limit on a request: it refuses the rest without it being read. */
const ENOUGH_BYTES = 1_000_001;

export const textOf = (file: File): Promise<string> => file.slice(0, ENOUGH_BYTES).text();

/** The answer, or nothing while the sheet shows the refusal. */
export async function askOrTell<Fields>(game: Game, question: object, subject = "") {
  const reply = await game.send<Fields>(question);
  game.problem.value = reply.ok ? undefined : `${subject}${reply.error}`;
  return reply.ok ? reply : undefined;
}
