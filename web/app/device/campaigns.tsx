// The campaigns on this device: open, make, rename, back up, restore and delete.
import { useState } from "preact/hooks";
import type { Backup, Campaign } from "../../engine/campaigns.ts";
import { useGame } from "../game.ts";
import { TextField } from "../parts/controls.tsx";
import { FileButton, saveFile } from "../parts/files.tsx";
import { Icon } from "../parts/icon.tsx";
import { Sheet } from "../parts/sheet.tsx";
import { attempt, useCampaigns, useShared } from "./context.ts";

const day = (time: number) => new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });
const steps = (count: number) => (count === 1 ? "1 step" : `${count.toLocaleString()} steps`);
const backedUp = ({ backup }: Campaign) =>
  backup ? `backed up ${day(backup.at)}` : "never backed up";

/** Returns a function that does the work and then closes the sheet, or shows why it failed. */
function useFinish() {
  const game = useGame();
  return (work: () => Promise<unknown>) => attempt(game, () => work().then(() => game.close()));
}

function NameSheet({ campaign }: { campaign?: Campaign }) {
  const campaigns = useCampaigns();
  const finish = useFinish();
  const [typed, setTyped] = useState(campaign?.name ?? "");
  const name = typed.trim();
  const footer = (
    <button type="submit" class="primary large" disabled={!name}>
      {campaign ? "Rename" : "Begin"}
    </button>
  );
  return (
    <Sheet
      title={campaign ? "Rename the campaign" : "New campaign"}
      footer={footer}
      onSubmit={() =>
        finish(() => (campaign ? campaigns.rename(campaign.id, name) : campaigns.create(name)))
      }
    >
      <TextField
        label="Name"
        first
        value={typed}
        onChange={(text) => setTyped(text.slice(0, 100))}
      />
    </Sheet>
  );
}

function DeleteSheet({ campaign }: { campaign: Campaign }) {
  const game = useGame();
  const campaigns = useCampaigns();
  const finish = useFinish();
  const shared = useShared(campaign.id);
  const footer = (
    <div class="row">
      <button type="button" class="large" data-first onClick={() => game.close()}>
        Keep it
      </button>
      <button
        type="button"
        class="danger large"
        onClick={() => finish(() => campaigns.delete(campaign.id))}
      >
        {shared ? "Delete here" : "Delete for good"}
      </button>
    </div>
  );
  return (
    <Sheet title={`Delete ${campaign.name}?`} footer={footer}>
      <p>
        It has {steps(campaign.length)}, and was {backedUp(campaign)}.{" "}
        {shared ? (
          <>
            The bridge keeps its own copy, until <kbd>bedroll campaigns --delete</kbd> removes it.
          </>
        ) : (
          "This cannot be undone."
        )}
      </p>
    </Sheet>
  );
}

function ClashSheet({ backup, existing }: { backup: Backup; existing: Campaign }) {
  const campaigns = useCampaigns();
  const finish = useFinish();
  const shared = useShared(existing.id);
  const footer = (
    <div class="row">
      {!shared && (
        <button
          type="button"
          class="danger large"
          onClick={() => finish(() => campaigns.import(backup, "replace"))}
        >
          Replace it
        </button>
      )}
      <button
        type="button"
        class="primary large"
        data-first
        onClick={() => finish(() => campaigns.import(backup, "keep both"))}
      >
        Keep both
      </button>
    </div>
  );
  return (
    <Sheet title="Already on this device" footer={footer}>
      <p>
        The file has {steps(backup.store.entries.length)} of “{backup.name}”. The copy here has{" "}
        {steps(existing.length)}, and was last played on {day(existing.played)}.
      </p>
      {shared && (
        <p>
          It is on a bridge, which would send its later steps straight back. To go on from the file,
          keep both.
        </p>
      )}
    </Sheet>
  );
}

function CampaignCard({ campaign }: { campaign: Campaign }) {
  const game = useGame();
  const campaigns = useCampaigns();
  const { id, name, length, played } = campaign;
  const isOpen = id === campaigns.current.value?.id;
  const button = (label: string, onClick: () => void, look?: string) => (
    <button type="button" class={look} aria-label={`${label}: ${name}`} onClick={onClick}>
      {label}
    </button>
  );
  return (
    <li class="card stack" aria-current={isOpen}>
      <div>
        <h3>{name}</h3>
        <p class="hint">
          {isOpen ? "Open now" : `Played ${day(played)}`} · {steps(length)} · {backedUp(campaign)}
        </p>
      </div>
      <div class="row small">
        {!isOpen && button("Open", () => attempt(game, () => campaigns.open(id)), "primary")}
        {button("Back up", () => attempt(game, () => campaigns.export(id).then(saveFile)))}
        {button("Rename", () => game.open(<NameSheet campaign={campaign} />))}
        {button("Delete", () => game.open(<DeleteSheet campaign={campaign} />))}
      </div>
    </li>
  );
}

export default function CampaignsSheet() {
  const game = useGame();
  const campaigns = useCampaigns();
  async function restore(file: File) {
    const backup = await campaigns.read(file);
    if (backup.existing) game.open(<ClashSheet backup={backup} existing={backup.existing} />);
    else await campaigns.import(backup);
  }
  const footer = (
    <div class="row small">
      <FileButton
        accept=".json,application/json"
        onPick={(file) => attempt(game, () => restore(file))}
      >
        <Icon name="upload" />
        Restore a backup
      </FileButton>
      <button type="button" onClick={() => game.open(<NameSheet />)}>
        <Icon name="add" />
        New campaign
      </button>
    </div>
  );
  return (
    <Sheet title="Campaigns" subtitle="A backup is one file, for any device." footer={footer}>
      <ul class="stack">
        {campaigns.list.value.map((campaign) => (
          <CampaignCard key={campaign.id} campaign={campaign} />
        ))}
      </ul>
    </Sheet>
  );
}
