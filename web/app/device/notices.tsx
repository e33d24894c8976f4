// What this device has to say: no storage, a newer build, time for a backup.
import { useState } from "preact/hooks";
import { backupDue } from "../../engine/campaigns.ts";
import { applyUpdate, offline, updateWaiting } from "../../engine/updates.ts";
import { useGame } from "../game.ts";
import { saveFile } from "../parts/files.tsx";
import { IconButton, type IconName } from "../parts/icon.tsx";
import { Notice } from "../parts/notice.tsx";
import { remembered } from "../prefs.ts";
import { attempt, useCampaigns, useShared } from "./context.ts";

interface OfferProps {
  icon: IconName;
  text: string;
  label: string;
  accept: () => void;
}

function Offer({ icon, text, label, accept }: OfferProps) {
  const [declined, setDeclined] = useState(false);
  const buttons = (
    <>
      <button type="button" onClick={accept}>
        {label}
      </button>
      <IconButton icon="close" label="Not now" onClick={() => setDeclined(true)} />
    </>
  );
  return declined ? null : (
    <div class="offer">
      <Notice icon={icon} buttons={buttons}>
        {text}
      </Notice>
    </div>
  );
}

const knowsOfOffline = remembered("knows-offline-is-unavailable", false);

/** Said on plain http until it is dismissed. About goes on saying it. */
function NoOffline() {
  const now = offline.value;
  if (isSecureContext || now.state !== "unavailable" || knowsOfOffline.value) return null;
  const dismiss = () => {
    knowsOfOffline.value = true;
  };
  return (
    <div class="offer">
      <Notice
        icon="info"
        buttons={<IconButton icon="close" label="Understood" onClick={dismiss} />}
      >
        Not available offline. {now.reason}
      </Notice>
    </div>
  );
}

export function DeviceNotices() {
  const game = useGame();
  const campaigns = useCampaigns();
  const problem = campaigns.storageProblem.value;
  const campaign = campaigns.current.value;
  const shared = useShared(campaign?.id);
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
      <NoOffline />
      {updateWaiting.value && (
        <Offer icon="info" text="A new version is ready." label="Update" accept={applyUpdate} />
      )}
      {campaign && !shared && backupDue(campaign) && (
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
