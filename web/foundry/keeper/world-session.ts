// The world's campaign in play, with Foundry's dice.
import type { Refusal } from "../../engine/core.gen.ts";
import type { Python } from "../../engine/python.ts";
import type { Reply } from "../../engine/reply.ts";
import { Session } from "../../engine/session.ts";
import { inTurns } from "../in-turns.ts";
import { type Thrown, throwDice } from "../vtt/chat.ts";
import type { WorldStore } from "./world-store.ts";

export type Throw = Thrown & { secret: boolean };

export class WorldSession extends Session {
  readonly #store: WorldStore;
  readonly #inTurn = inTurns();

  constructor(python: Python, store: WorldStore) {
    super(python, store);
    this.#store = store;
  }

  /** A `receipt` is stored in the same write as the step, so a reload never plays it again. */
  override send<Fields = object>(message: object, receipt?: string): Promise<Reply<Fields>> {
    return this.#inTurn(() => {
      this.#store.receipt = receipt;
      return super.send<Fields>(message);
    });
  }

  /** Ask py_rules/foundry/questions.py. */
  ask<Fields>(question: object): Promise<Reply<Fields>> {
    return this.send<Fields>({ host: "foundry", question });
  }

  /** Play an action, and throw in Foundry each die that it asks for. */
  async sendThrowing(action: object, receipt: string): Promise<[Reply, Throw[]]> {
    const throws: Throw[] = [];
    const length = this.view.peek()?.length;
    for (;;) {
      const dice = throws.flatMap(({ faces }) => faces);
      const reply = await this.send({ ...action, dice }, receipt);
      if (reply.ok) return [reply, throws];
      if (!reply.needs) {
        // A step from another device came while the dice were in the air, and they no longer fit.
        const overtaken = dice.length > 0 && this.view.peek()?.length !== length;
        return overtaken ? this.sendThrowing(action, receipt) : [reply, []];
      }
      const { count, sides } = reply.needs;
      const secret = (reply as Refusal).secret === true;
      throws.push({ ...(await throwDice(count, sides, reply.needs.for)), secret });
    }
  }
}
