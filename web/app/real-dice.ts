// Real dice: the core names each die that it lacks, and is asked again with that one added.
import type { Needs, Refusal, RollAnswer, Total } from "../engine/core.gen.ts";
import type { Reply } from "../engine/reply.ts";
import type { Game } from "./game.ts";

type Answer = number | Total | "back" | "roll for me" | "cancel";

/** A die that the core waits for. */
export interface DiceRequest extends Needs {
  /** Whether the dice may be given as one total. */
  total: boolean;
  secret: boolean;
  /** How many faces and totals have been given so far. */
  given: number;
  answer(answer: Answer): void;
}

/** A cancelled roll is a refusal with no error. */
export async function askingForDice<Fields>(game: Game, request: object): Promise<Reply<Fields>> {
  const dice: (number | Total)[] = [];
  let byHand = true;
  let asked: DiceRequest | undefined;

  const ask = (needs: Needs, { total = false, secret = false }: Refusal) =>
    new Promise<Answer>((answer) => {
      // Two quick taps start two rolls. Only the first goes on.
      if (game.dice.peek() !== asked) return answer("cancel");
      asked = game.dice.value = { ...needs, total, secret, given: dice.length, answer };
    });

  try {
    for (;;) {
      const reply = await game.send<Fields>({ ...request, dice });
      if (reply.ok) return reply;
      if (!reply.needs) {
        // Usually a face that the die lacks: ask for that die again.
        if (dice.pop() === undefined || !byHand) return reply;
        game.problem.value = reply.error;
        continue;
      }
      const answer = byHand ? await ask(reply.needs, reply) : "roll for me";
      game.problem.value = undefined;
      if (answer === "cancel") return { ok: false };
      if (answer === "back") dice.pop();
      else if (answer !== "roll for me") dice.push(answer);
      else {
        byHand = false;
        const expr = `${reply.needs.count}d${reply.needs.sides}`;
        const rolled = await game.send<RollAnswer>({ ask: "roll", expr });
        if (!rolled.ok) return rolled;
        dice.push(...rolled.faces);
      }
    }
  } finally {
    if (game.dice.peek() === asked) game.dice.value = undefined;
  }
}
