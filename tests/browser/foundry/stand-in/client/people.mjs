// What a person does in Foundry's own interface, for tests to call.

import { ChatMessage } from "./chat.mjs";
import { line, request, setup, switches } from "./connection.mjs";
import { fromUuidSync } from "./documents.mjs";

const AsyncFunction = (async () => {}).constructor;

export const person = {
  line,

  /** Wait until this client has heard all that the server has said so far. */
  catchUp: () => request({ op: "ping" }),

  select(tokens) {
    canvas.tokens.controlled = tokens.map((uuid) => fromUuidSync(uuid).object);
  },

  target(tokens) {
    game.user.targets = new Set(tokens.map((uuid) => fromUuidSync(uuid).object));
  },

  /** The chat menu's Apply Damage (1) or Apply Healing (-1): text, to all at once. */
  async applyFromChat(actors, total, multiplier) {
    if (!game.user.isGM) throw new Error("Only a GM has this menu");
    await Promise.all(actors.map((uuid) => fromUuidSync(uuid).applyDamage(`${total}`, multiplier)));
  },

  /** Type into a token's HP bar: "-3" and "+3" are changes, "3" is a value. */
  async typeInBar(actor, text) {
    await fromUuidSync(actor).modifyTokenAttribute("hp", Number(text), /^[+-]/.test(text), true);
  },

  /** A sheet submits all of its fields, changed or not. */
  async editSheet(uuid, edits) {
    const actor = fromUuidSync(uuid);
    const { hp, details, saves } = actor.system;
    const form = {
      name: actor.name,
      "system.hp.value": hp.value,
      "system.hp.max": hp.max,
      "system.details.level": details.level,
      "system.saves.death.value": saves.death.value,
      ...edits,
    };
    if (switches.levelAsText) form["system.details.level"] = String(form["system.details.level"]);
    await actor.update(form);
  },

  async update(uuid, changes, options) {
    await fromUuidSync(uuid).update(changes, options);
  },

  async delete(uuid) {
    await fromUuidSync(uuid).delete();
  },

  advanceTime: (seconds) => game.time.advance(seconds),

  set: (namespace, key, value) => game.settings.set(namespace, key, value),

  runMacro(name, scope = {}) {
    const { type, command } = setup.macros.find((macro) => macro.name === name);
    if (type !== "script") return ChatMessage.create({ content: command });
    const [token] = canvas.tokens.controlled;
    const run = new AsyncFunction("speaker", "actor", "token", "character", "scope", command);
    return run(ChatMessage.getSpeaker(token ?? {}), token?.actor, token, null, scope);
  },
};
