// The referee's app: the open campaign's table, and what belongs to this device.
import { useEffect, useMemo } from "preact/hooks";
import type { Campaigns } from "../engine/campaigns.ts";
import { watchUpdates } from "../engine/updates.ts";
import { SyncBadge, SyncNotices } from "../sync/badge.tsx";
import type { Bridge } from "../sync/bridge.ts";
import { CampaignsContext, SharedContext } from "./device/context.ts";
import { DeviceNotices } from "./device/notices.tsx";
import { useGame } from "./game.ts";
import type { Screen, ScreenGroup } from "./screens.ts";
import { Table } from "./table.tsx";

function deviceScreens(bridge: Bridge): ScreenGroup[] {
  async function sharing() {
    const { Sharing } = await import("../sync/sharing.tsx");
    return { default: () => <Sharing bridge={bridge} /> };
  }
  const screens: Screen[] = [
    { title: "Campaigns", icon: "map", load: () => import("./device/campaigns.tsx") },
    { title: "Share with the table", icon: "share", load: sharing },
    { title: "About", icon: "info", load: () => import("./device/about.tsx") },
  ];
  return [{ title: "This device", screens }];
}

let watching = false;

/** Keeping the app for offline use waits for Python, so as not to slow its download. */
function WatchUpdates() {
  const ready = useGame().ready.value;
  useEffect(() => {
    if (ready && !watching) watchUpdates();
    watching ||= ready;
  }, [ready]);
  return null;
}

/** Android's back gesture closes a sheet, and not the app. */
function CloseOnBack() {
  const game = useGame();
  const depth = game.sheets.value.length + (game.dice.value ? 1 : 0);
  useEffect(() => {
    if (!depth || !("CloseWatcher" in window)) return;
    const watcher = new CloseWatcher();
    watcher.onclose = () => game.close();
    return () => watcher.destroy();
  }, [game, depth]);
  return null;
}

export function App({ campaigns, bridge }: { campaigns: Campaigns; bridge: Bridge }) {
  const screens = useMemo(() => deviceScreens(bridge), [bridge]);
  const isShared = useMemo(() => bridge.has.bind(bridge), [bridge]);
  const session = campaigns.session.value;
  const campaign = campaigns.current.value;
  if (!session) return null;
  const footnotes = (
    <>
      <DeviceNotices />
      <SyncNotices bridge={bridge} />
      <WatchUpdates />
      <CloseOnBack />
    </>
  );
  return (
    <CampaignsContext.Provider value={campaigns}>
      <SharedContext.Provider value={isShared}>
        <Table
          key={session}
          session={session}
          id={campaign?.id}
          title={campaign?.length || campaigns.list.value.length > 1 ? campaign?.name : undefined}
          empty={!campaign?.length}
          screens={screens}
          badge={<SyncBadge bridge={bridge} />}
          footnotes={footnotes}
          keys={document}
        />
      </SharedContext.Provider>
    </CampaignsContext.Provider>
  );
}
