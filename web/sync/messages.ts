// What the bridge sends. docs/protocol.md describes each message.
import type { PlayerView, Seats } from "../engine/core.gen.ts";
import type { Role } from "./invitation.ts";

export interface Named {
  id: string;
  name: string;
}

export interface Welcome {
  type: "welcome";
  role: Role;
  campaign: Named;
  campaigns?: Named[];
}

export interface Links {
  type: "links";
  /** Whether another device could open them. */
  reachable: boolean;
  links: Record<Role, { url: string; token: string; qr: string }>;
}

export type Message =
  | Welcome
  | Links
  | ({ type: "seats" } & Seats)
  | { type: "view"; view: PlayerView }
  | { type: "reply"; id: string; ok: boolean; error?: string }
  | { type: "error"; code: string; error: string }
  | { type: "entries"; answer?: boolean; more: boolean }
  | { type: "pong" };

export const NO_SEATS: Seats = { taken: [], online: [], mine: [] };
