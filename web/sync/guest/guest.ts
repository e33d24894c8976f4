// A player's or viewer's end of the bridge. It runs no rules: it draws what it is sent.
import { batch, type Signal, signal } from "@preact/signals";
import { remembered } from "../../app/prefs.ts";
import type { Action, PlayerView, Seats } from "../../engine/core.gen.ts";
import { randomId } from "../../engine/ids.ts";
import type { Invitation } from "../invitation.ts";
import { type Message, NO_SEATS } from "../messages.ts";
import { Wire } from "../wire.ts";

type Request = { type: "request"; id: string; action: Action } | { type: "roll"; id: string };

export class Guest {
  readonly wire: Wire;
  readonly name = signal("Bedroll");
  readonly view = signal<PlayerView | undefined>(undefined);
  readonly seats = signal<Seats>(NO_SEATS);
  /** Why the last request was refused. */
  readonly problem = signal<string | undefined>(undefined);
  /** Requests with no reply yet. They outlive the page, and the bridge ignores a repeat. */
  readonly waiting: Signal<Request[]>;

  constructor({ address, token }: Invitation) {
    // The bridge knows this phone by its key, and so which characters are its own.
    const key = remembered("player-key", "");
    key.value ||= randomId();
    this.waiting = remembered<Request[]>(`requests:${token}`, []);
    this.wire = new Wire(
      address,
      () => ({ token, key: key.value }),
      (message) => this.#hear(message),
    );
    this.wire.start();
  }

  ask(action: Action): void {
    this.#queue({ type: "request", id: randomId(), action });
  }

  roll(held: string): void {
    this.#queue({ type: "roll", id: held });
  }

  sit(type: "pick" | "free", who: string): void {
    this.problem.value = undefined;
    this.wire.send({ type, who });
  }

  #queue(request: Request): void {
    this.problem.value = undefined;
    this.waiting.value = [...this.waiting.value, request];
    this.wire.send(request);
  }

  #hear(message: Message): void {
    if (message.type === "view") this.view.value = message.view;
    else if (message.type === "seats") this.seats.value = message;
    else if (message.type === "error") this.problem.value = message.error;
    else if (message.type === "welcome") {
      this.name.value = message.campaign.name;
      for (const request of this.waiting.value) this.wire.send(request);
    } else if (message.type === "reply") {
      batch(() => {
        this.waiting.value = this.waiting.value.filter(({ id }) => id !== message.id);
        if (!message.ok) this.problem.value = message.error;
      });
    }
  }
}
