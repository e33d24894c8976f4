// The buttons of chat cards. Each client adds those that its user may press, as things now stand.
import type { CharacterView } from "../engine/core.gen.ts";
import type { Api } from "./api.ts";
import { headRecord } from "./head.ts";
import { onCardDrawn } from "./vtt/chat.ts";
import { element, say } from "./vtt/windows.ts";
import { me } from "./vtt/world.ts";

function button(label: string, name: string, act: () => Promise<unknown>): HTMLElement {
  const made = element(
    "button",
    { type: "button", "aria-label": `${say(label)}: ${name}` },
    say(label),
  );
  made.addEventListener("click", () => {
    // A double click must not be two actions.
    made.toggleAttribute("disabled", true);
    void act().finally(() => made.toggleAttribute("disabled", false));
  });
  return made;
}

const row = (...buttons: HTMLElement[]) => element("div", { class: "bedroll-buttons" }, ...buttons);

export function addCardButtons(api: Api): void {
  const head = headRecord();
  let party = head.read()?.view?.party ?? [];

  function patientButtons({ id, name, aid }: CharacterView): HTMLElement[] {
    return [
      ...(aid.can ? [button("aid.title", name, () => api.firstAid(id))] : []),
      ...(me().isGM ? [button("card.kill", name, () => api.call({ do: "kill", who: id }))] : []),
    ];
  }

  function drawPatient(line: HTMLElement): void {
    const patient = party.find(({ id, status }) => id === line.dataset.down && status === "down");
    const drawn = line.querySelector(".bedroll-buttons");
    if (!patient) drawn?.remove();
    else if (!drawn) line.append(row(...patientButtons(patient)));
  }

  const drawPatients = (within: ParentNode) =>
    within
      .querySelectorAll<HTMLElement>(".bedroll-card:not(.bedroll-undone) [data-down]")
      .forEach(drawPatient);

  onCardDrawn((html, undone) => {
    const card = html.querySelector<HTMLElement>(".bedroll-card");
    card?.classList.toggle("bedroll-undone", undone);
    const entry = card?.dataset.step;
    if (!card || !entry) return;
    drawPatients(html);
    const header = card.querySelector("header");
    const undo = () => api.call({ do: "undo", entry });
    if (undone) header?.append(element("em", {}, say("card.undone")));
    else if (me().isGM) header?.append(button("card.undo", header.textContent ?? "", undo));
  });

  head.onChange(() => {
    party = head.read()?.view?.party ?? [];
    drawPatients(document);
  });
}
