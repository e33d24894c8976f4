// What the referee's party screen shows of the bridge.
import { useGame } from "../app/game.ts";
import { Notice, ProblemNotice } from "../app/parts/notice.tsx";
import type { Bridge } from "./bridge.ts";
import { HeldSteps, useSync } from "./held-steps.tsx";
import type { Link } from "./link.ts";
import { type Standing, StatusWords } from "./status.tsx";

export function useStanding(link: Link): Standing {
  const { waiting, held } = useSync();
  return { status: link.status.value, waiting, held: held.length };
}

export function LinkBadge(props: { link: Link; title: string; onClick: () => void }) {
  const { link, ...button } = props;
  return (
    <button type="button" class="quiet sync-badge" {...button}>
      <StatusWords {...useStanding(link)} />
    </button>
  );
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
  return <LinkBadge link={link} title="Share with the table" onClick={share} />;
}

/** Held steps, and any trouble with the bridge that needs the referee. */
export function SyncNotices({ bridge }: { bridge: Bridge }) {
  const reason = bridge.link.value?.status.value.reason;
  return (
    <>
      <ProblemNotice problem={bridge.problem} />
      {reason && (
        <Notice icon="warning" urgent>
          {reason}
        </Notice>
      )}
      <HeldSteps />
    </>
  );
}
