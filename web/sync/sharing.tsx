// The referee's screen for the bridge: joining one, and sharing the campaign on it.
import { useGame } from "../app/game.ts";
import { Fold, Toggle } from "../app/parts/controls.tsx";
import { Sheet } from "../app/parts/sheet.tsx";
import { useStanding } from "./badge.tsx";
import { type Bridge, unreachable } from "./bridge.ts";
import { Invite, Players } from "./invite.tsx";
import { Joining } from "./joining.tsx";
import type { Link } from "./link.ts";
import { sentence } from "./status.tsx";

function Shared({ bridge, link }: { bridge: Bridge; link: Link }) {
  const game = useGame();
  const standing = useStanding(link);
  const { state, reason } = standing.status;
  const address = bridge.pairing.value?.address ?? "";
  const others = link.campaigns.value.filter(({ id }) => id !== link.campaign.value?.id);
  const setOwnRolls = (on: boolean) => {
    bridge.ownRolls.value = on;
  };
  return (
    <Sheet title="Share with the table" subtitle={sentence(standing)}>
      {state === "live" && <Invite link={link} />}
      {state === "live" && <Players link={link} />}
      {state === "offline" && !reason && <p>{unreachable(address)}</p>}
      <Toggle
        label="Players make their own death roll"
        hint="When your hit fells one who is online, it waits for their tap"
        value={bridge.ownRolls.value}
        onChange={setOwnRolls}
      />
      <Fold title="This bridge" note={new URL(address).host} open={state === "blocked"}>
        {others.map((campaign) => (
          <button
            key={campaign.id}
            type="button"
            onClick={() =>
              bridge.open(campaign).catch((error) => {
                game.problem.value = error.message;
              })
            }
          >
            Open “{campaign.name}”
          </button>
        ))}
        <Joining bridge={bridge} />
        <button type="button" onClick={() => bridge.forget()}>
          Leave the bridge, and play on this device alone
        </button>
      </Fold>
    </Sheet>
  );
}

export function Sharing({ bridge }: { bridge: Bridge }) {
  const link = bridge.link.value;
  if (link) return <Shared bridge={bridge} link={link} />;
  return (
    <Sheet title="Share with the table" subtitle="This campaign is on this device only.">
      <p>
        A bridge shows it live on your players’ phones, a TV and your other devices. Start one on a
        computer with <kbd>bedroll serve --lan</kbd>
      </p>
      <Joining bridge={bridge} known={bridge.pairing.value ?? undefined} />
    </Sheet>
  );
}
