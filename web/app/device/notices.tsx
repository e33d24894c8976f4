// What this device has to say: no storage, a newer build, time for a backup.
import { useState } from "preact/hooks";
import { backupDue } from "../../engine/campaigns.ts";
import { applyUpdate, updateWaiting } from "../../engine/updates.ts";
import { useGame } from "../game.ts";
import { saveFile } from "../parts/files.tsx";
import { IconButton } from "../parts/icon.tsx";
import { Notice } from "../parts/notice.tsx";
import { attempt, useCampaigns } from "./context.ts";

function Offer(props: {
  icon: "download" | "info";
  text: string;
  label: string;
  accept: () => void;
}) {
  const [declined, setDeclined] = useState(false);
  const buttons = (
    <>
      <button type="button" onClick={props.accept}>
        {props.label}
      </button>
      <IconButton icon="close" label="Not now" onClick={() => setDeclined(true)} />
    </>
  );
  return declined ? null : (
    <Notice icon={props.icon} buttons={buttons}>
      {props.text}
    </Notice>
  );
}

export function DeviceNotices() {
  const game = useGame();
  const campaigns = useCampaigns();
  const problem = campaigns.storageProblem.value;
  const campaign = campaigns.current.value;
  // A nudge that appeared in mid-fight would move the party under the referee's thumb.
  const [dueAtStart] = useState(() => campaign && backupDue(campaign));
  const retry = (
    <button type="button" onClick={() => campaigns.retry()}>
      Try again
    </button>
  );
  return (
    <>
      {problem && (
        <Notice icon="warning" urgent buttons={retry}>
          {problem}
        </Notice>
      )}
      {updateWaiting.value && (
        <Offer icon="info" text="A new version is ready." label="Update" accept={applyUpdate} />
      )}
      {dueAtStart && campaign && backupDue(campaign) && (
        <Offer
          icon="download"
          text="Browsers can clear their storage."
          label="Back up"
          accept={() => attempt(game, () => campaigns.export(campaign.id).then(saveFile))}
        />
      )}
    </>
  );
}
