// Whether a screen is live, in a word or two and in a sentence.
import type { WireStatus } from "./wire.ts";

export interface Standing {
  status: WireStatus;
  /** Steps that the bridge does not have yet. */
  waiting: number;
  held?: number;
}

export const steps = (count: number): string =>
  `${count.toLocaleString("en")} ${count === 1 ? "step" : "steps"}`;

const WORDS = { connecting: "Joining", live: "Live", offline: "Offline", blocked: "Stopped" };

/** It is in no live region, since every step would have it read out twice. */
export function StatusWords({ status: { state }, waiting, held }: Standing) {
  const away = state !== "live";
  const note = away && waiting ? `${waiting} waiting` : held ? `${held} held` : undefined;
  return (
    <span class="sync-status" data-state={state}>
      <b>{WORDS[state]}</b> {note && <small>{note}</small>}
    </span>
  );
}

export function sentence({ status, waiting }: Standing): string {
  if (status.state === "live") return "Live: every screen shows this campaign.";
  if (status.state === "connecting") return "Joining the bridge…";
  const kept = waiting ? `, with ${steps(waiting)} waiting on this device` : "";
  return `Offline${kept}. ${status.reason ?? "It will reconnect by itself."}`;
}
