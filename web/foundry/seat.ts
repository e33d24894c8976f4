// Elects the one browser tab that rolls and writes: the keeper.
//
// Foundry names one active GM, but that user may have several tabs, and offers no lock. What it
// does offer is that every client sees changes to a world setting in the same order. So a tab claims
// the seat for the next term, and the first claim for a term wins.
import { randomId } from "../engine/ids.ts";
import { worldRecord } from "./vtt/settings.ts";
import { activeGM, me, onUsers, person } from "./vtt/world.ts";

interface Claim {
  term: number;
  tab: string;
  user: string;
  /** Foundry sends only what changes, so each answer to a knock must differ. */
  nonce: string;
}

interface Knock {
  tab: string;
  user: string;
  /** The GM is using this tab, so the keeper should hand over. Otherwise it only answers. */
  inUse: boolean;
  nonce: string;
}

/** How long a keeper has to answer before it is taken to be gone. */
const PATIENCE_MS = 3000;
/** A keeper that is closed or reloaded says so here, which spares the same browser that wait. */
const CLOSED_TAB = "bedroll.closedTab";

export class Seat {
  readonly #tab = randomId();
  readonly #claims = worldRecord<Claim>("seat");
  readonly #knocks = worldRecord<Knock>("knock");
  readonly #listeners = new Set<() => void>();
  #holder = this.#claims.read();
  #knocking?: { inUse: boolean; timer: ReturnType<typeof setTimeout> };
  #leaving = false;
  /** Set by the keeper: finishes the work in hand before the seat is handed over. */
  beforeLeaving: () => Promise<unknown> = async () => {};

  constructor() {
    addEventListener("pagehide", () => this.isMine && localStorage.setItem(CLOSED_TAB, this.#tab));
    this.#claims.onChange(() => this.#heardClaim());
    this.#knocks.onChange(() => this.#heardKnock());
    onUsers(() => this.knock());
  }

  get isMine(): boolean {
    return this.#holder?.tab === this.#tab;
  }

  /** Whether this is one of the active GM's tabs, which alone may take the seat. */
  get canBeMine(): boolean {
    return activeGM()?.id === me().id;
  }

  /** Hear each time that the seat changes hands. */
  onChange(listener: () => void): void {
    this.#listeners.add(listener);
  }

  /** There is work to do: make sure that someone is in the seat. With `inUse`, ask for it. */
  knock(inUse = false): void {
    if (this.isMine || !this.canBeMine) return;
    if (this.#knocking && (this.#knocking.inUse || !inUse)) return;
    clearTimeout(this.#knocking?.timer);
    const holder = this.#holder;
    const closed = localStorage.getItem(CLOSED_TAB);
    const vacant = !holder || holder.tab === closed || !person(holder.user)?.active;
    const claim = () => this.#give(this.#tab, me().id);
    this.#knocking = { inUse, timer: setTimeout(claim, vacant ? 0 : PATIENCE_MS) };
    if (!vacant)
      void this.#knocks.write({ tab: this.#tab, user: me().id, inUse, nonce: randomId() });
  }

  #give(tab: string, user: string): Promise<unknown> {
    const term = (this.#holder?.term ?? 0) + 1;
    return this.#claims.write({ term, tab, user, nonce: randomId() });
  }

  #heardClaim(): void {
    const claim = this.#claims.read();
    if (!claim) return;
    const isNew = claim.term > (this.#holder?.term ?? 0);
    if (isNew) this.#holder = claim;
    // A late claim has lost, but a client that joins now would read it. So the winner repeats its own.
    else if (this.isMine && claim.tab !== this.#tab) this.#answer();
    const knocking = this.#knocking;
    if (knocking && (isNew || !knocking.inUse)) {
      clearTimeout(knocking.timer);
      this.#knocking = undefined;
    }
    if (!isNew) return;
    this.#leaving = false;
    for (const listener of this.#listeners) listener();
  }

  #answer(): void {
    if (this.#holder) void this.#claims.write({ ...this.#holder, nonce: randomId() });
  }

  async #heardKnock(): Promise<void> {
    const knock = this.#knocks.read();
    if (!knock || !this.isMine || this.#leaving || knock.tab === this.#tab) return;
    if (!knock.inUse && knock.user === me().id) return this.#answer();
    this.#leaving = true;
    await this.beforeLeaving();
    if (this.isMine) await this.#give(knock.tab, knock.user);
  }
}
