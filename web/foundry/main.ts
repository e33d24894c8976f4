// What every client loads. The keeper, Python and the panel are fetched only where they are needed.
import { makeApi } from "./api.ts";
import { addCardButtons } from "./buttons.ts";
import { Relay } from "./relay.ts";
import { Seat } from "./seat.ts";
import { watchHits } from "./vtt/hits.ts";
import { registerSettings } from "./vtt/settings.ts";
import { markFallenCombatants, onSheets } from "./vtt/sheets.ts";
import { addToolbarButton, notify, say } from "./vtt/windows.ts";
import {
  activeGM,
  announce,
  onInit,
  onReady,
  onSetup,
  onWorldTime,
  publishApi,
} from "./vtt/world.ts";

const relay = new Promise<Relay>((resolve) => {
  onReady(() => {
    const seat = new Seat();
    resolve(new Relay(seat));
    // The keeper's tab may have closed without a word, so the GM's others ask when there is work.
    onSheets(() => seat.knock());
    onWorldTime(() => seat.knock());
    seat.knock(true);
    announce("ready", api);
  });
});

const api = makeApi(relay);

onInit(() => publishApi(api));
addToolbarButton(() => void api.openPanel());

onSetup(() => {
  registerSettings();
  addCardButtons(api);
  markFallenCombatants();
  watchHits(() => activeGM() || notify("info", say("errors.noGMKept")));
});
