// Makes a Session one of a bridge's referee devices. The core decides; this only carries.
import { effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Reply } from "../engine/reply.ts";
import type { Session } from "../engine/session.ts";
import type { Role } from "./invitation.ts";
import { type Links, type Message, type Named, NO_SEATS } from "./messages.ts";
import { Wire, type WireStatus } from "./wire.ts";

export interface LinkOptions {
  address: string;
  token: string;
  /** Left out, the bridge picks its last played campaign. One that it lacks, it takes from here. */
  campaign?: string;
  name?: string;
  /** While true, a player who is online makes their own character's death roll. */
  ownRolls?: ReadonlySignal<boolean>;
}

export class Link {
  readonly status: ReadonlySignal<WireStatus>;
  /** The campaign as the bridge knows it, and all that it has. */
  readonly campaign = signal<Named | undefined>(undefined);
  readonly campaigns = signal<Named[]>([]);
  /** This device has once had all of the bridge's log. */
  readonly caughtUp = signal(false);
  readonly seats = signal(NO_SEATS);
  /** The answer to `askForLinks`. */
  readonly links = signal<Links | undefined>(undefined);

  readonly #session: Session;
  readonly #options: LinkOptions;
  readonly #wire: Wire;
  #subscriptions: (() => void)[] = [];

  constructor(session: Session, options: LinkOptions) {
    this.#session = session;
    this.#options = options;
    const hello = () => ({
      token: this.token,
      campaign: this.campaign.peek()?.id ?? options.campaign,
      name: options.name,
    });
    this.#wire = new Wire(options.address, hello, (message, text) => this.#hear(message, text));
    this.status = this.#wire.status;
  }

  /** It changes when this device revokes the referee's link. */
  get token(): string {
    return this.links.peek()?.links.referee.token ?? this.#options.token;
  }

  start(): void {
    this.stop();
    const session = this.#session;
    this.#subscriptions = [
      session.onStored((reply) => this.#carry(reply)),
      session.onOpened(() => this.#startOver()),
      effect(() => this.#tellOwnRolls()),
    ];
    this.#wire.start();
  }

  stop(): void {
    this.#wire.stop();
    for (const unsubscribe of this.#subscriptions.splice(0)) unsubscribe();
  }

  askForLinks(revoke?: Role): void {
    this.#wire.send({ type: "links", address: this.#options.address, revoke });
  }

  /** Let another player take this character. */
  free(who: string): void {
    this.#wire.send({ type: "free", who });
  }

  rename(name: string): void {
    const campaign = this.campaign.peek();
    this.#wire.send({ type: "rename", name });
    this.campaign.value = campaign && { ...campaign, name };
  }

  #hear(message: Message, text: string): void {
    if (message.type === "entries") {
      this.#tell({ host: "heard", text }).then((taken) => {
        if (taken && message.answer && !message.more) this.caughtUp.value = true;
      });
    } else if (message.type === "seats") this.seats.value = message;
    else if (message.type === "links") this.links.value = message;
    else if (message.type === "error") this.#wire.fail(message.error);
    else if (message.type === "welcome" && message.role !== "referee") {
      this.#wire.block(`That is a ${message.role}'s link. Use the referee's.`);
    } else if (message.type === "welcome") {
      this.campaign.value = message.campaign;
      this.campaigns.value = message.campaigns ?? [];
      this.#startOver();
    }
  }

  #startOver(): void {
    if (this.status.peek().state !== "live") return;
    this.#tell({ host: "connected" });
    this.#tellOwnRolls();
  }

  #tellOwnRolls(): void {
    if (!this.#options.ownRolls) return;
    const on = this.#options.ownRolls.value && this.status.value.state === "live";
    this.#session.send({ host: "own_rolls", who: on ? this.seats.value.online : [] });
  }

  async #tell(message: object): Promise<boolean> {
    const reply = await this.#session.send(message);
    if (!reply.ok) this.#wire.fail(reply.error ?? "This device could not take the bridge's news.");
    // A reply with something to store has been carried already, by `onStored`.
    else if (!reply.store) this.#carry(reply);
    return reply.ok;
  }

  #carry(reply: Reply & { ok: true }): void {
    for (const text of (reply.send as string[] | undefined) ?? []) this.#wire.send(text);
  }
}
