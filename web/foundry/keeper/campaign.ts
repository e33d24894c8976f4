// Which campaign this world holds, to a bridge and in a file.
import { saveFile } from "../../app/parts/files.tsx";
import { writeFile } from "../../engine/campaign-file.ts";
import { randomId } from "../../engine/ids.ts";
import type { Session } from "../../engine/session.ts";
import { worldRecord } from "../vtt/settings.ts";
import { worldTitle } from "../vtt/world.ts";
import { WorldStore } from "./world-store.ts";

export interface Identity {
  /** Not yet known while the bridge is to choose it. */
  id?: string;
  /** The GM has said that it is on the bridge, or that it is still being fetched from there. */
  bridge?: "shared" | "joining";
  /** The campaign of the link that the GM was asked about. */
  invited?: string;
}

export const identity = () => worldRecord<Identity>("campaign");

export async function campaignId(): Promise<string> {
  const known = identity().read();
  const id = known?.id ?? randomId();
  await identity().write({ ...known, id });
  return id;
}

/** Download the whole campaign, in the format that the app and `bedroll restore` read. */
export async function saveCampaign(session: Pick<Session, "send">): Promise<void> {
  const campaign = { id: await campaignId(), name: worldTitle() };
  saveFile((await writeFile(session, new WorldStore(() => false), campaign)).file);
}
