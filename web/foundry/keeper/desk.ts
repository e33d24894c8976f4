// Where the keeper answers macros, cards and panels, its own and other users'.
import type { Granting } from "../../engine/core.gen.ts";
import { type Reply, reasonOf } from "../../engine/reply.ts";
import { choose, element, say } from "../vtt/windows.ts";
import { Bridge } from "./bridge.ts";
import { Keeper, type Request } from "./keeper.ts";

const refusal = (error?: string): Reply => ({ ok: false, error });

/** Without what the core said to the store and to the bridge. */
function forCaller(reply: Reply): Reply {
  if (!reply.ok) return reply;
  const { store: _store, send: _send, ...rest } = reply;
  return rest;
}

export class Desk {
  readonly keeper: Keeper;
  readonly bridge: Bridge;
  /** A sender repeats a request when the seat changes hands, perhaps to the same keeper. */
  readonly #answering = new Map<string, Promise<Reply | undefined>>();

  constructor(isKeeper: () => boolean) {
    this.keeper = new Keeper(isKeeper);
    this.bridge = new Bridge(this.keeper);
  }

  stop(): Promise<void> {
    this.bridge.stop();
    return this.keeper.stop();
  }

  /** Nothing if the seat was lost first. The sender then asks the next keeper. */
  answer(request: Request): Promise<Reply | undefined> {
    const answer =
      this.#answering.get(request.id) ??
      this.#serve(request)
        .catch((error) => refusal(reasonOf(error)))
        .then((reply) => (!reply.ok && this.keeper.stopped ? undefined : forCaller(reply)))
        .finally(() => this.#answering.delete(request.id));
    this.#answering.set(request.id, answer);
    return answer;
  }

  /** A dialog is awaited outside the keeper's turn, so hits go on being played meanwhile. */
  async #serve(request: Request, agreed = false): Promise<Reply> {
    const { keeper } = this;
    if (request.sender.isGM) keeper.doubts.reopen();
    const outcome = await keeper.inTurn(async (): Promise<Reply | Granting> => {
      const grant = await keeper.catchUp(request);
      return grant.message && (agreed || !grant.proposal) ? this.#carryOut(request, grant) : grant;
    });
    if ("ok" in outcome) return outcome;
    const { after, proposal, error } = outcome;
    if (after) {
      const settled = await keeper.doubts.raise(after);
      return settled ? this.#serve(request) : refusal(say("doubts.putOff", { name: after.name }));
    }
    if (!proposal) return refusal(error);
    const question = element(
      "p",
      {},
      say("proposal.question", { user: request.sender.name, proposal }),
    );
    const choices = { allow: say("proposal.allow"), decline: say("proposal.decline") };
    const answer = await choose(say("proposal.title"), [question], choices);
    return answer?.choice === "allow"
      ? this.#serve(request, true)
      : refusal(say("proposal.declined"));
  }

  async #carryOut(
    { id, sender }: Request,
    { message = {}, throw: throwing }: Granting,
  ): Promise<Reply> {
    const { keeper } = this;
    const { session } = keeper;
    if (message.ask === "aid_offer") return session.ask(message);
    if (message.ask === "view" && !sender.isGM) return session.ask({ ask: "public_view" });
    if (!("do" in message)) return session.send(message);
    if (keeper.hasPlayed(id)) return { ok: true, lines: [] };

    const played = await keeper.play(message, id, throwing);
    if (!played.ok) return played;
    const reply = sender.isGM
      ? played
      : await session.ask({ ask: "public_reply", entry: played.entry });
    // So that a macro which awaits the reply finds the actors already changed.
    await keeper.catchUpOrSay();
    return reply;
  }
}
