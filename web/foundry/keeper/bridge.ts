// With a bridge in the settings, the keeper is one more of its referee devices.
import { effect, signal } from "@preact/signals";
import type { SyncedView } from "../../engine/core.gen.ts";
import { reasonOf } from "../../engine/reply.ts";
import { readInvitation } from "../../sync/invitation.ts";
import { Link, type LinkOptions } from "../../sync/link.ts";
import { inTurns } from "../in-turns.ts";
import { onSetting, readChoices } from "../vtt/settings.ts";
import { choose, element, notify, say } from "../vtt/windows.ts";
import { worldTitle } from "../vtt/world.ts";
import { campaignId, identity } from "./campaign.ts";
import type { Keeper } from "./keeper.ts";

/** The settings take a referee's whole link, or an address and a token. */
function readPairing(): LinkOptions | undefined {
  const { bridgeAddress, bridgeToken } = readChoices();
  const invitation = readInvitation(bridgeAddress);
  if (invitation) return invitation;
  const [address, token] = [bridgeAddress.trim(), bridgeToken.trim()];
  if (!address) return undefined;
  if (!/^https?:/.test(address) || !URL.canParse(address))
    throw new Error(say("bridge.badAddress"));
  // Foundry saves its settings one at a time, so the token may be about to follow.
  return token ? { address: address.replace(/\/?$/, "/"), token } : undefined;
}

export class Bridge {
  readonly link = signal<Link | undefined>(undefined);
  readonly #keeper: Keeper;
  readonly #subscriptions: (() => void)[];
  readonly #inTurn = inTurns();
  #unwatch = () => {};

  constructor(keeper: Keeper) {
    this.#keeper = keeper;
    const connect = () => this.connect();
    this.#subscriptions = [
      onSetting("bridgeAddress", connect),
      onSetting("bridgeToken", connect),
      this.#warnOfHeldSteps(),
    ];
    keeper.beforeReplacing = () => this.#disconnect();
    connect();
  }

  /** Follow the settings as they now are. */
  connect(): void {
    this.#inTurn(() => this.#connect()).catch((error) => notify("error", reasonOf(error)));
  }

  stop(): void {
    this.#disconnect();
    for (const unsubscribe of this.#subscriptions) unsubscribe();
  }

  #disconnect(): void {
    this.#unwatch();
    this.link.peek()?.stop();
    this.link.value = undefined;
  }

  async #connect(): Promise<void> {
    this.#disconnect();
    const pairing = readPairing();
    if (!pairing || !(await this.#agreeOn(pairing)) || this.#keeper.stopped)
      return this.#keeper.wake();
    const campaign = identity().read()?.id;
    const link = new Link(this.#keeper.session, { ...pairing, campaign, name: worldTitle() });
    this.link.value = link;
    link.start();
    this.#unwatch = effect(() => {
      const status = link.status.value;
      if (status.state === "blocked")
        notify("error", say("bridge.blocked", { reason: status.reason }));
      if (link.caughtUp.value && identity().read()?.bridge === "joining") void this.#joined(link);
    });
  }

  /** Two campaigns cannot become one, so for each new link the GM says which goes on. */
  async #agreeOn({ campaign }: LinkOptions): Promise<boolean> {
    const own = identity().read();
    if (own?.bridge && (own.invited === campaign || own.id === campaign)) return true;
    const choices = { share: say("bridge.share"), join: say("bridge.join") };
    const answer = await choose(
      say("bridge.title"),
      [element("p", {}, say("bridge.which"))],
      choices,
    );
    if (!answer || this.#keeper.stopped) return false;
    if (answer.choice === "share") {
      await identity().write({ id: await campaignId(), bridge: "shared", invited: campaign });
    } else
      await this.#keeper.replaceCampaign({ id: campaign, bridge: "joining", invited: campaign });
    return true;
  }

  async #joined(link: Link): Promise<void> {
    await identity().write({
      ...identity().read(),
      id: link.campaign.peek()?.id,
      bridge: "shared",
    });
    this.#keeper.wake();
  }

  #warnOfHeldSteps(): () => void {
    let known: string[] = [];
    return effect(() => {
      const held = (this.#keeper.session.view.value as SyncedView | undefined)?.sync.held ?? [];
      const fresh = held.find(({ id }) => !known.includes(id));
      if (fresh) notify("warn", say("bridge.held", { title: fresh.title }));
      known = held.map(({ id }) => id);
    });
  }
}
