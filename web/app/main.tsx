// The page's entry. Python starts first, since everything else is quicker.
import { render } from "preact";
import { Campaigns } from "../engine/campaigns.ts";
import { startPython } from "../engine/python.ts";
import { Bridge } from "../sync/bridge.ts";
import { App } from "./app.tsx";
import "./style.css";
import "./styles/page.css";

const root = document.getElementById("app") as HTMLElement;
const isGuest = () => /^#(player|viewer)=/.test(location.hash);

if (isGuest()) {
  // A player's page needs no Python and no service worker.
  import("../sync/guest/main.tsx").then(({ showGuest }) => showGuest(root));
} else {
  const campaigns = new Campaigns(startPython());
  render(<App campaigns={campaigns} bridge={new Bridge(campaigns)} />, root);
  addEventListener("hashchange", () => isGuest() && location.reload());
}
