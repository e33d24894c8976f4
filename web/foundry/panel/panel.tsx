// The party panel: the app's own screens, in a shadow root inside a Foundry window.
import { render } from "preact";
import appStyle from "../../app/style.css?inline";
import syncStyle from "../../sync/sync.css?inline";
import type { Api } from "../api.ts";
import type { Relay } from "../relay.ts";
import { element, makeWindow } from "../vtt/windows.ts";
import { me } from "../vtt/world.ts";

export async function makePanel(relay: Relay, api: Api) {
  // A player's panel draws the stored view, so it fetches neither the GM's screens nor Python.
  const { default: Panel } = await (me().isGM ? import("./gm.tsx") : import("./player.tsx"));
  return makeWindow((host) => {
    const root = element("div", { style: "height: 100%" });
    host.attachShadow({ mode: "open" }).append(element("style", {}, appStyle, syncStyle), root);
    // Foundry cannot see that a field in here has the focus, so Backspace would delete a token.
    host.addEventListener("keydown", (event) => event.stopPropagation());
    render(<Panel relay={relay} api={api} />, root);
    return () => render(null, root);
  });
}
