// What the referee's party screen shows of the bridge.
import { useGame } from "../app/game.ts";
import { IconButton } from "../app/parts/icon.tsx";
import { Notice } from "../app/parts/notice.tsx";
import type { Bridge } from "./bridge.ts";
import { HeldSteps, useSync } from "./held-steps.tsx";
import type { Link } from "./link.ts";
import { type Standing, StatusWords } from "./status.tsx";

export function useStanding(link: Link): Standing {
  const { waiting, held } = useSync();
  return { status: link.status.value, waiting, held: held.length };
}

export function LinkStatus({ link }: { link: Link }) {
  return <StatusWords {...useStanding(link)} />;
}

/** For the header. It draws nothing for a campaign that is on no bridge. */
export function SyncBadge({ bridge }: { bridge: Bridge }) {
  const game = useGame();
  const link = bridge.link.value;
  if (!link) return null;
  async function share() {
    const { Sharing } = await import("./sharing.tsx");
    game.open(<Sharing bridge={bridge} />);
  }
  return (
    <button type="button" class="quiet sync-badge" title="Share with the table" onClick={share}>
      <LinkStatus link={link} />
    </button>
  );
}

/** Held steps, and any trouble with the bridge that needs the referee. */
export function SyncNotices({ bridge }: { bridge: Bridge }) {
  const problem = bridge.problem.value;
  const reason = problem ?? bridge.link.value?.status.value.reason;
  const hide = () => {
    bridge.problem.value = undefined;
  };
  return (
    <>
      {reason && (
        <Notice
          icon="warning"
          urgent
          buttons={problem && <IconButton icon="close" label="Hide" onClick={hide} />}
        >
          {reason}
        </Notice>
      )}
      <HeldSteps />
    </>
  );
}
