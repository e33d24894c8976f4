// The campaigns on this device, for the screens that only the app has.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Campaigns } from "../../engine/campaigns.ts";
import { reasonOf } from "../../engine/reply.ts";
import type { Game } from "../game.ts";

export const CampaignsContext = createContext<Campaigns>(undefined as never);
export const useCampaigns = (): Campaigns => useContext(CampaignsContext);

/** Says whether a campaign is on a bridge too. */
export const SharedContext = createContext<(id: string) => boolean>(() => false);
export const useShared = (id = ""): boolean => useContext(SharedContext)(id);

/** Do something with the campaigns, and show the reason if it fails. */
export async function attempt(game: Game, work: () => Promise<unknown>): Promise<void> {
  game.problem.value = undefined;
  try {
    await work();
  } catch (error) {
    game.problem.value = reasonOf(error);
  }
}
