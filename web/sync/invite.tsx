// The links to hand out, and the players who have come in by them.
import { useEffect, useState } from "preact/hooks";
import { useGame } from "../app/game.ts";
import { Choice } from "../app/parts/controls.tsx";
import type { Role } from "./invitation.ts";
import type { Link } from "./link.ts";

const AUDIENCES: { value: Role; label: string; about: string }[] = [
  { value: "player", label: "Players", about: "Scan it, then pick a character." },
  { value: "viewer", label: "TV or stream", about: "Shows the party, and can change nothing." },
  { value: "referee", label: "Referee", about: "For your other devices. It shows every secret." },
];

/** Draw it only while the link is live. */
export function Invite({ link }: { link: Link }) {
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
      {answer.reachable && <p class="hint centred">{audience?.about}</p>}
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

export function Players({ link }: { link: Link }) {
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
