// The GM's panel: the app's whole table, with what only Foundry can add.
import { useEffect, useMemo } from "preact/hooks";
import { useGame } from "../../app/game.ts";
import { IconButton } from "../../app/parts/icon.tsx";
import { Notice } from "../../app/parts/notice.tsx";
import type { ScreenGroup } from "../../app/screens.ts";
import { Table } from "../../app/table.tsx";
import { HeldSteps } from "../../sync/held-steps.tsx";
import type { Api } from "../api.ts";
import type { Relay } from "../relay.ts";
import { say, selectedTokens, theme } from "../vtt/windows.ts";
import { worldTitle } from "../vtt/world.ts";
import { BackupSheet } from "./backup.tsx";
import { BridgeBadge } from "./bridge.tsx";
import { Reader } from "./reader.ts";

function HowToJoin() {
  const { view } = useGame().session;
  return view.value?.party.length === 0 && <Notice icon="info">{say("panel.howToJoin")}</Notice>;
}

export default function GmPanel({ relay, api }: { relay: Relay; api: Api }) {
  const session = useMemo(() => new Reader(relay), [relay]);
  useEffect(() => () => session.close(), [session]);
  const backup = async () => ({ default: () => <BackupSheet relay={relay} /> });
  const screens: ScreenGroup[] = [
    {
      title: say("panel.world"),
      screens: [{ title: say("backup.title"), icon: "download", load: backup }],
    },
  ];
  return (
    <Table
      session={session}
      title={worldTitle()}
      theme={theme()}
      screens={screens}
      badge={
        <>
          <BridgeBadge relay={relay} />
          <IconButton
            icon="people"
            label={say("panel.addTokens")}
            onClick={() => api.join(selectedTokens())}
          />
        </>
      }
      notices={
        <>
          <HowToJoin />
          <HeldSteps />
        </>
      }
    />
  );
}
