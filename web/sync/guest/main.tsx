// The page that a player's or viewer's link opens. It starts no Python.
import { render } from "preact";
import { readInvitation } from "../invitation.ts";
import { Board, Page } from "./board.tsx";
import { Guest } from "./guest.ts";
import { Player } from "./player.tsx";
import "../sync.css";
import "./guest.css";

export function showGuest(root: HTMLElement): void {
  addEventListener("hashchange", () => location.reload());
  const invitation = readInvitation(location.href);
  if (!invitation) return void location.replace(location.pathname);
  const guest = new Guest(invitation);
  const overlay = new URLSearchParams(location.hash.slice(1)).has("overlay");
  if (overlay) document.documentElement.dataset.overlay = "";
  const viewer = (
    <Page guest={guest} kind="viewer">
      <Board guest={guest} />
    </Page>
  );
  render(invitation.role === "player" ? <Player guest={guest} /> : viewer, root);
}
