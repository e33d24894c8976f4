// The bridge in the GM's panel. Its link lives in the keeper's tab, so only that panel shows it.
import { useEffect, useState } from "preact/hooks";
import { useGame } from "../../app/game.ts";
import { Sheet } from "../../app/parts/sheet.tsx";
import { LinkBadge, useStanding } from "../../sync/badge.tsx";
import { Invite } from "../../sync/invite.tsx";
import type { Link } from "../../sync/link.ts";
import { sentence } from "../../sync/status.tsx";
import type { Desk } from "../keeper/desk.ts";
import type { Relay } from "../relay.ts";
import { say } from "../vtt/windows.ts";

function Sharing({ link }: { link: Link }) {
  const standing = useStanding(link);
  return (
    <Sheet title={say("bridge.sharing")} subtitle={sentence(standing)}>
      {standing.status.state === "live" && <Invite link={link} />}
    </Sheet>
  );
}

export function BridgeBadge({ relay }: { relay: Relay }) {
  const game = useGame();
  const [desk, setDesk] = useState<Desk>();
  useEffect(() => void relay.takeDesk().then(setDesk, () => {}), [relay]);
  const link = desk?.bridge.link.value;
  if (!link) return null;
  const share = () => game.open(<Sharing link={link} />);
  return <LinkBadge link={link} title={say("bridge.sharing")} onClick={share} />;
}
