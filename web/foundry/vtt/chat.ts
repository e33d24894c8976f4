// Foundry's dice and its chat log.
import { notify, say } from "./windows.ts";

export interface Thrown {
  faces: number[];
  roll: Roll;
}

/** A real roll, so a user who types in their own dice is asked for them. */
export async function throwDice(count: number, sides: number, purpose: string): Promise<Thrown> {
  const formula = `${count}d${sides}`;
  // Foundry's prompt shows only the formula, so say what a roll that is still waiting is for.
  const hint = setTimeout(() => notify("info", say("dice.prompt", { formula, purpose })), 1000);
  const roll = await new Roll(formula).evaluate().finally(() => clearTimeout(hint));
  const results = roll.dice.flatMap((die) => die.results).filter(({ active }) => active);
  return { faces: results.map(({ result }) => result), roll };
}

function audience(secret: boolean) {
  const gms = game.users.filter((user) => user.isGM).map((user) => user.id);
  const chosen =
    game.release.generation >= 14
      ? game.settings.get("core", "messageMode")
      : game.settings.get("core", "rollMode");
  const mode = String(chosen).replace("roll", "");
  if (mode === "self") return { whisper: [game.user.id] };
  return {
    whisper: secret || mode === "gm" || mode === "blind" ? gms : [],
    blind: mode === "blind",
  };
}

export interface Posting {
  /** Names the card, so that it is posted once. */
  key: string;
  /** The step whose undoing strikes the card out. */
  step?: string;
  html: string;
  /** Dice So Nice animates these by itself. */
  rolls: Roll[];
  /** For GMs only. Other cards follow the GM's roll mode. */
  secret: boolean;
}

/** Only among the latest messages, so that a long chat log costs nothing. */
const findCards = (flag: "card" | "step", value: string) =>
  game.messages.contents
    .slice(-200)
    .filter((message) => message.author?.isGM && message.getFlag("bedroll", flag) === value);

export async function post({ key, step, html, rolls, secret }: Posting): Promise<void> {
  if (findCards("card", key).length > 0) return;
  const speaker = { alias: "Bedroll" };
  const flags = { bedroll: { card: key, step } };
  await ChatMessage.create({ content: html, speaker, rolls, flags, ...audience(secret) });
}

export async function markUndone(step: string): Promise<void> {
  await Promise.all(findCards("step", step).map((card) => card.setFlag("bedroll", "undone", true)));
}

/** Called on each client, every time that one of a GM's cards is drawn. */
export function onCardDrawn(listener: (html: HTMLElement, undone: boolean) => void): void {
  Hooks.on("renderChatMessageHTML", (message, html) => {
    if (!message.author?.isGM || !message.getFlag("bedroll", "card")) return;
    listener(html, message.getFlag("bedroll", "undone") === true);
  });
}
