// The world's campaign as the app's own file, out and in.
import { useState } from "preact/hooks";
import { attempt } from "../../app/device/context.ts";
import { useGame } from "../../app/game.ts";
import { FileButton } from "../../app/parts/files.tsx";
import { Icon } from "../../app/parts/icon.tsx";
import { Sheet } from "../../app/parts/sheet.tsx";
import { type CampaignFile, readFile } from "../../engine/campaign-file.ts";
import { saveCampaign } from "../keeper/campaign.ts";
import type { Relay } from "../relay.ts";
import { say } from "../vtt/windows.ts";

export function BackupSheet({ relay }: { relay: Relay }) {
  const game = useGame();
  const [backup, setBackup] = useState<CampaignFile>();

  async function read(file: File) {
    setBackup(undefined);
    setBackup(await readFile(game.session, file));
  }

  async function restore({ id, store }: CampaignFile) {
    const { keeper, bridge } = await relay.takeDesk();
    await keeper.replaceCampaign({ id }, store);
    bridge.connect();
    game.closeAll();
  }

  const footer = backup && (
    <button type="button" class="danger large" onClick={() => attempt(game, () => restore(backup))}>
      {say("backup.replace")}
    </button>
  );
  return (
    <Sheet title={say("backup.title")} footer={footer}>
      <p>{say("backup.about")}</p>
      <div class="row">
        <button type="button" onClick={() => attempt(game, () => saveCampaign(game.session))}>
          <Icon name="download" />
          {say("backup.save")}
        </button>
        <FileButton accept=".json" onPick={(file) => attempt(game, () => read(file))}>
          <Icon name="upload" />
          {say("backup.restore")}
        </FileButton>
      </div>
      {backup && (
        <p>{say("backup.found", { name: backup.name, steps: backup.store.entries.length })}</p>
      )}
    </Sheet>
  );
}
