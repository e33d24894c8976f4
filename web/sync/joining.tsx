// Joining a bridge by its referee link: bring this campaign to it, or open one of its own.
import { useEffect, useState } from "preact/hooks";
import { TextField } from "../app/parts/controls.tsx";
import { Problem } from "../app/parts/sheet.tsx";
import { reasonOf } from "../engine/reply.ts";
import { type Bridge, knock, type Pairing } from "./bridge.ts";
import { readInvitation } from "./invitation.ts";
import type { Named } from "./messages.ts";

const NOT_A_LINK = "Paste the whole of the referee’s link that the bridge printed.";

/** `known` is the bridge to offer until another's link is pasted. */
export function Joining({ bridge, known }: { bridge: Bridge; known?: Pairing }) {
  const [text, setText] = useState("");
  const [found, setFound] = useState<{ pairing: Pairing; campaigns: Named[] }>();
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    const invitation = readInvitation(text);
    const pairing = text.trim() ? invitation?.role === "referee" && invitation : known;
    let wanted = true;
    setFound(undefined);
    setProblem(text.trim() && !pairing ? NOT_A_LINK : undefined);
    if (pairing) {
      knock(pairing).then(
        ({ campaigns = [] }) => wanted && setFound({ pairing, campaigns }),
        (error) => wanted && setProblem(reasonOf(error)),
      );
    }
    return () => {
      wanted = false;
    };
  }, [text]);

  const current = bridge.campaigns.current.value;
  async function join(pairing: Pairing, campaign: Named) {
    bridge.pair(pairing);
    await bridge.open(campaign).then(
      () => setText(""),
      (error) => setProblem(reasonOf(error)),
    );
  }
  return (
    <>
      <TextField
        label="Referee’s link"
        placeholder="Paste it here"
        value={text}
        onChange={setText}
      />
      <Problem>{problem}</Problem>
      {found && current && (
        <button type="button" class="primary large" onClick={() => join(found.pairing, current)}>
          Put “{current.name}” on the bridge
        </button>
      )}
      {found?.campaigns
        .filter(({ id }) => id !== current?.id)
        .map((campaign) => (
          <button key={campaign.id} type="button" onClick={() => join(found.pairing, campaign)}>
            Open “{campaign.name}” from the bridge
          </button>
        ))}
    </>
  );
}
