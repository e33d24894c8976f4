// The build, and how safe this device's copy is.
import { persistent } from "../../engine/persistence.ts";
import { applyUpdate, offline, updateWaiting, version } from "../../engine/updates.ts";
import { Sheet } from "../parts/sheet.tsx";

function offlineUse(): string {
  const now = offline.value;
  if (now.state === "unavailable") return `Unavailable. ${now.reason}`;
  return now.state === "ready" ? "Ready. Bedroll works here with no signal." : "Being prepared.";
}

export default function About() {
  const storage = persistent.value
    ? "The browser has promised to keep your campaigns."
    : "The browser may clear your campaigns, so back them up.";
  const facts = { Version: version, "Offline use": offlineUse(), Storage: storage };
  const update = updateWaiting.value && (
    <button type="button" class="primary large" onClick={applyUpdate}>
      Update to the new version
    </button>
  );
  return (
    <Sheet title="About Bedroll" footer={update}>
      <p>
        Death, first aid and rest at the game table, for use with Old-School Essentials. The house
        rules come from “Death and Dying” and “Resting and Healing” at industrialpotato.net.
      </p>
      <dl class="facts">
        {Object.entries(facts).map(([name, fact]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{fact}</dd>
          </div>
        ))}
      </dl>
      <a class="button" href="licences.md" target="_blank" rel="noopener">
        Licences
      </a>
    </Sheet>
  );
}
