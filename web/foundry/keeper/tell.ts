// Tells Foundry of a new entry: chat cards, and hooks for other modules.
import type { CharacterView, Line, Telling } from "../../engine/core.gen.ts";
import { markUndone, post } from "../vtt/chat.ts";
import { actorAt } from "../vtt/sheets.ts";
import { element, say } from "../vtt/windows.ts";
import { announce } from "../vtt/world.ts";
import type { Throw } from "./world-session.ts";

function fateBanner({ fate, event }: Line, name: string): HTMLElement[] {
  const status = fate?.status ?? (event === "died" ? "dead" : undefined);
  if (!status) return [];
  const outcome = element("strong", {}, say(`card.${status}`));
  const words = element("span", { class: "bedroll-outcome" }, element("span", {}, name), outcome);
  const face =
    fate && fate.die > 1 ? [element("span", { class: "bedroll-die" }, `${fate.face}`)] : [];
  return [element("div", { class: "bedroll-fate", "data-status": status }, ...face, words)];
}

function lineHtml(line: Line, who?: CharacterView): HTMLElement {
  const rules = element("small", {}, (line.rules ?? []).join(", "));
  const text = element("p", {}, line.text, " ", rules);
  const patient: Record<string, string> =
    line.fate?.status === "down" && who ? { "data-down": who.id } : {};
  return element("div", patient, ...fateBanner(line, who?.name ?? ""), text);
}

// No part of a card has the class "dice-total", or OSE would offer to apply it as damage.
const card = (data: Record<string, string>, ...parts: HTMLElement[]) =>
  element("section", { class: "bedroll-card", ...data }, ...parts).outerHTML;

export async function tell(telling: Telling, party: CharacterView[], throws: Throw[]) {
  const { entry, step, verb, title, told, secrets } = telling;
  const whoOf = (line: Line) => party.find(({ id }) => id === line.who);
  const rolls = (secret: boolean) =>
    throws.filter((each) => each.secret === secret).map(({ roll }) => roll);

  if (telling.has_card) {
    const lines = told.map((line) => lineHtml(line, whoOf(line)));
    if (verb === "undo") {
      await markUndone(step);
      await post({ key: entry, html: card({}, ...lines), rolls: [], secret: false });
    } else {
      const html = card({ "data-step": step }, element("header", {}, title), ...lines);
      await post({ key: entry, step, html, rolls: rolls(false), secret: false });
    }
    if (secrets.length > 0) {
      const html = card({}, element("div", {}, ...secrets.map((each) => element("p", {}, each))));
      await post({ key: `${entry}-secret`, step, html, rolls: rolls(true), secret: true });
    }
  }

  announce("step", { entry, do: verb, title, lines: told.map(({ text }) => text) });
  for (const line of told) {
    const uuid = line.event && whoOf(line)?.link;
    const actor = uuid && (await actorAt(uuid));
    if (actor) announce(`${line.event}`, actor, { entry, text: line.text, fate: line.fate });
  }
}
