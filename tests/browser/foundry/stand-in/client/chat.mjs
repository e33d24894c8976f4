// Dice and the chat log.
import { request, switches } from "./connection.mjs";
import { Document } from "./documents.mjs";
import { Hooks } from "./hooks.mjs";
import { DialogV2, element } from "./windows.mjs";

async function typeFaces(formula) {
  const typed = await DialogV2.wait({
    window: { title: `Roll ${formula}` },
    content: '<input name="faces" aria-label="Faces">',
    buttons: [{ action: "ok", label: "Submit", callback: (_, { form }) => form.faces.value }],
  });
  return typed?.split(" ").map(Number);
}

export class Roll {
  dice = [];

  constructor(formula) {
    this.formula = formula;
  }

  async evaluate({ allowInteractive = true } = {}) {
    const [count, sides] = this.formula.split("d").map(Number);
    const typed =
      switches.typedDice && allowInteractive ? await typeFaces(this.formula) : undefined;
    const faces = await request({ op: "roll", count, sides, typed });
    this.dice = [{ faces: sides, results: faces.map((result) => ({ result, active: true })) }];
    this.total = faces.reduce((sum, face) => sum + face);
    return this;
  }
}

export class ChatMessage extends Document {
  static async create(data, options) {
    if (data.rolls?.some((roll) => !(roll instanceof Roll) || roll.total === undefined)) {
      throw new Error("Rolls in a chat message must be evaluated");
    }
    const whisper = (data.whisper ?? []).map((user) => user.id ?? user);
    return Document.make(
      "ChatMessage",
      { author: game.user.id, rolls: [], ...data, whisper },
      options,
    );
  }

  static getSpeaker({ actor }) {
    const token = actor?.token?.id ?? null;
    return { scene: null, actor: actor?.id ?? null, token, alias: actor?.name ?? game.user.name };
  }

  static getWhisperRecipients(name) {
    return game.users.filter((user) => (name === "GM" ? user.isGM : user.name === name));
  }

  get author() {
    return game.users.get(this._source.author);
  }

  get isContentVisible() {
    const { whisper, blind, author } = this._source;
    const mine = author === game.user.id && !blind;
    return whisper.length === 0 || whisper.includes(game.user.id) || mine;
  }
}

/** Draw a message, or draw it again. Others are shown that a whispered roll was made. */
export function renderMessage(message) {
  const { content, speaker, whisper, rolls } = message._source;
  if (!message.isContentVisible && rolls.length === 0) return;
  const body = element("div", { className: "message-content" });
  body.innerHTML = message.isContentVisible ? content : "Privately rolled some dice: ???";
  const sender = speaker?.alias ?? message.author.name;
  const header = element("header", { className: "message-header" }, sender);
  const className = `chat-message ${whisper.length > 0 ? "whisper" : ""}`;
  const html = element("li", { className, id: message.id }, header, body);
  Hooks.callAll("renderChatMessageHTML", message, html, {});
  const old = document.getElementById(message.id);
  if (old) old.replaceWith(html);
  else document.getElementById("chat-log").append(html);
  html.scrollIntoView();
}

/** Dice So Nice: it animates the rolls of each new message, and whatever it is told to show. */
export function diceSoNice() {
  const shown = [];
  Hooks.on("createChatMessage", (message) => {
    if (message.isContentVisible) shown.push(...message._source.rolls.map((roll) => roll.formula));
  });
  return { shown, showForRoll: async (roll) => shown.push(roll.formula) };
}
