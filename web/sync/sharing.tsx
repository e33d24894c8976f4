// The referee's screen for the bridge: the links to hand out, and who has come in.
import { useEffect, useState } from "preact/hooks";
import { useGame } from "../app/game.ts";
import { Choice, Fold, Toggle } from "../app/parts/controls.tsx";
import { Sheet } from "../app/parts/sheet.tsx";
import { useStanding } from "./badge.tsx";
import { type Bridge, unreachable } from "./bridge.ts";
import type { Role } from "./invitation.ts";
import { Joining } from "./joining.tsx";
import type { Link } from "./link.ts";
import { sentence } from "./status.tsx";

const AUDIENCES: { value: Role; label: string; about: string }[] = [
  { value: "player", label: "Players", about: "Scan it, then pick a character." },
  { value: "viewer", label: "TV or stream", about: "Shows the party, and can change nothing." },
  { value: "referee", label: "Referee", about: "For your other devices. It shows every secret." },
];

function Invite({ link }: { link: Link }) {
  const [role, setRole] = useState<Role>("player");
  const [sure, setSure] = useState(false);
  useEffect(() => link.askForLinks(), [link]);
  useEffect(() => setSure(false), [role]);
  const answer = link.links.value;
  if (!answer) return null;
  const { url, qr } = answer.links[role];
  const audience = AUDIENCES.find(({ value }) => value === role);
  function revoke() {
    if (sure) link.askForLinks(role);
    setSure(!sure);
  }
  return (
    <>
      <Choice label="Link for" bare options={AUDIENCES} value={role} onChange={setRole} />
      {answer.reachable ? (
        <img class="qr" src={qr} alt={`QR code of the link for: ${audience?.label}`} />
      ) : (
        <p class="caution">
          <span>
            Only this computer can reach the bridge. For phones and a QR code, start it with{" "}
            <kbd>bedroll serve --lan</kbd>
          </span>
        </p>
      )}
      <p class="hint centred">{audience?.about}</p>
      <div class="link-row">
        <input
          type="text"
          readOnly
          aria-label="Link"
          value={url}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button type="button" class={sure ? "danger" : undefined} onClick={revoke}>
          {sure ? "Cut its users off" : "Revoke"}
        </button>
      </div>
    </>
  );
}

function Players({ link }: { link: Link }) {
  const { taken, online } = link.seats.value;
  const seated = useGame().view.value.party.filter(({ id }) => taken.includes(id));
  if (!seated.length) return null;
  return (
    <ul class="seats" aria-label="Players">
      {seated.map(({ id, name }) => (
        <li key={id}>
          <b>{name}</b> <small>{online.includes(id) ? "player online" : "player offline"}</small>
          <button type="button" aria-label={`Free ${name}`} onClick={() => link.free(id)}>
            Free
          </button>
        </li>
      ))}
    </ul>
  );
}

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
