// The app's bridge, if it has one: which campaigns are on it, and the link for the open one.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { remembered } from "../app/prefs.ts";
import type { Campaigns } from "../engine/campaigns.ts";
import { reasonOf } from "../engine/reply.ts";
import { addressOf, type Invitation, readInvitation } from "./invitation.ts";
import { Link } from "./link.ts";
import type { Named, Welcome } from "./messages.ts";
import { Wire } from "./wire.ts";
import "./sync.css";

export interface Pairing {
  address: string;
  token: string;
}

/** Say hello once, to learn whether a link works and what its bridge has. */
export function knock({ address, token }: Pairing): Promise<Welcome> {
  return new Promise((resolve, reject) => {
    const wire = new Wire(
      address,
      () => ({ token }),
      (message) => message.type === "welcome" && finish(() => resolve(message)),
    );
    const finish = (settle: () => void) => {
      settle();
      queueMicrotask(() => {
        unsubscribe();
        wire.stop();
      });
    };
    wire.start();
    const unsubscribe = wire.status.subscribe(({ state, reason }) => {
      if (state !== "offline" && state !== "blocked") return;
      finish(() => reject(new Error(reason ?? unreachable(address))));
    });
  });
}

export function unreachable(address: string): string {
  const check = `The bridge at ${address} does not answer. Check that it runs, on this network.`;
  return address.startsWith("https:")
    ? `${check} If it does, open that address: the browser may not trust its certificate.`
    : check;
}

export class Bridge {
  readonly campaigns: Campaigns;
  readonly pairing = remembered<Pairing | null>("bridge", null);
  readonly ownRolls = remembered("own-rolls", false);
  readonly link = signal<Link | undefined>(undefined);
  /** Why the link that opened this page did not work. */
  readonly problem = signal<string | undefined>(undefined);
  /** The campaigns on the bridge, under the names that both sides last agreed on. */
  readonly #shared = remembered<Named[]>("shared", []);
  readonly #opening = signal(false);

  /** Takes a referee's token from the page's address, and leaves none there. */
  constructor(campaigns: Campaigns) {
    this.campaigns = campaigns;
    this.#accept();
    addEventListener("hashchange", () => this.#accept());

    const wanted = computed(() => {
      const id = campaigns.current.value?.id;
      const pairing = this.pairing.value;
      return id && this.has(id) && !this.#opening.value ? JSON.stringify([id, pairing]) : "";
    });
    effect(() => {
      const session = campaigns.session.value;
      if (!session || !wanted.value) return;
      return untracked(() => {
        const { id, name } = campaigns.current.value as Named;
        const options = { campaign: id, name, ownRolls: this.ownRolls };
        const link = new Link(session, { ...(this.pairing.value as Pairing), ...options });
        link.start();
        this.link.value = link;
        return () => {
          link.stop();
          this.link.value = undefined;
        };
      });
    });
    effect(() => this.#agreeOnName());
    effect(() => {
      const token = this.link.value?.links.value?.links.referee.token;
      const pairing = this.pairing.peek();
      if (pairing && token && token !== pairing.token) this.pairing.value = { ...pairing, token };
    });
  }

  /** Whether a campaign is on the bridge. On the bridge's own page, every one is. */
  has(id: string): boolean {
    const address = this.pairing.value?.address;
    const own = address === addressOf(location.href);
    return own || (address !== undefined && this.#shared.value.some((each) => each.id === id));
  }

  /** Make this the device's bridge. */
  pair({ address, token }: Pairing): void {
    batch(() => {
      if (address !== this.pairing.peek()?.address) this.#shared.value = [];
      this.pairing.value = { address, token };
      this.problem.value = undefined;
    });
  }

  /** The campaigns stay on the device and on the bridge. */
  forget(): void {
    this.pairing.value = null;
  }

  /** Put a campaign of this device on the bridge, or keep it there. */
  share({ id, name }: Named): void {
    this.#shared.value = [...this.#shared.peek().filter((each) => each.id !== id), { id, name }];
  }

  /** Open one of the bridge's campaigns, fetching it if it is new to this device. */
  async open(campaign: Named): Promise<void> {
    const { list } = this.campaigns;
    const before = list.peek();
    if (!this.#shared.peek().some(({ id }) => id === campaign.id)) this.share(campaign);
    if (before.some(({ id }) => id === campaign.id)) {
      await this.campaigns.open(campaign.id);
      return;
    }
    await this.campaigns.create(campaign.name, campaign.id);
    // A first visit begins an empty campaign, which would only be in the way.
    const first = before.length === 1 && list.peek().find(({ id }) => id === before[0]?.id);
    if (first && first.revision === 0) await this.campaigns.delete(first.id);
  }

  #accept(): void {
    const invitation = readInvitation(location.href);
    if (!invitation) return;
    if (invitation.role !== "referee") return void location.reload();
    history.replaceState(null, "", location.pathname + location.search);
    this.#opening.value = true;
    this.#follow(invitation)
      .catch((error) => {
        this.problem.value = reasonOf(error);
      })
      .finally(() => {
        this.#opening.value = false;
      });
  }

  async #follow(invitation: Invitation): Promise<void> {
    const { session } = this.campaigns;
    const opened = new Promise((resolve) => session.subscribe((now) => now && resolve(now)));
    const [welcome] = await Promise.all([knock(invitation), opened]);
    this.pair(invitation);
    await this.open(invitedTo(welcome, invitation));
  }

  #agreeOnName(): void {
    const link = this.link.value;
    const theirs = link?.campaign.value;
    const ours = this.campaigns.current.value;
    if (link?.status.value.state !== "live" || !theirs || theirs.id !== ours?.id) return;
    const agreed = this.#shared.peek().find(({ id }) => id === ours.id)?.name;
    if (ours.name === theirs.name) {
      if (agreed !== ours.name) this.share(ours);
    } else if (agreed !== undefined && agreed !== ours.name) link.rename(ours.name);
    else this.campaigns.rename(ours.id, theirs.name).catch(() => {});
  }
}

const invitedTo = (welcome: Welcome, invitation: Invitation): Named =>
  welcome.campaigns?.find(({ id }) => id === invitation.campaign) ?? welcome.campaign;
