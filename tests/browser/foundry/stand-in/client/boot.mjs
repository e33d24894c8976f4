// Starts a client in Foundry's order: scripts, init, i18nInit, setup, ready.
import { Actor, Combat, Combatant, OseActor, Scene, TokenDocument } from "./actors.mjs";
import { ChatMessage, diceSoNice, Roll, renderMessage } from "./chat.mjs";
import { connect, setup, switches } from "./connection.mjs";
import { Document, fromUuidSync, receive, records, remember } from "./documents.mjs";
import { game, User } from "./game.mjs";
import { Hooks } from "./hooks.mjs";
import { libWrapper } from "./lib-wrapper.mjs";
import { getProperty, randomID, setProperty } from "./objects.mjs";
import { person } from "./people.mjs";
import { ApplicationV2, DialogV2, element, notifications, renderControls } from "./windows.mjs";

const classes = {
  Actor,
  Scene,
  Combat,
  Combatant,
  ChatMessage,
  Token: TokenDocument,
  Item: Document,
  ActiveEffect: Document,
};
const CONFIG = { time: { roundTime: 0 } };
for (const [name, documentClass] of Object.entries(classes)) CONFIG[name] = { documentClass };

const escapeHTML = (text) => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
const getRoute = (path) => `${switches.prefix}/${path.replace(/^\//, "")}`;

Object.assign(globalThis, {
  Actor,
  ChatMessage,
  CONFIG,
  Hooks,
  Roll,
  game,
  person,
  fromUuidSync,
  fromUuid: async (uuid) => fromUuidSync(uuid),
  canvas: { tokens: { controlled: [] } },
  ui: { notifications },
  foundry: {
    applications: { api: { ApplicationV2, DialogV2 } },
    utils: { escapeHTML, getProperty, getRoute, randomID, setProperty },
  },
});

if (!switches.secureContext) {
  delete Crypto.prototype.randomUUID;
  delete Crypto.prototype.subtle;
  delete Navigator.prototype.locks;
  delete window.caches;
}

const { manifest, moduleUrl } = setup;
game.modules.set(manifest.id, { ...manifest, active: true });
if (switches.libWrapper) {
  game.modules.set("lib-wrapper", { active: true });
  globalThis.libWrapper = libWrapper;
}
if (switches.diceSoNice) game.dice3d = diceSoNice();

// The system installs its actor class during its own `init`.
Hooks.once("init", () => {
  CONFIG.Actor.documentClass = OseActor;
});

for (const path of manifest.styles) {
  document.head.append(element("link", { rel: "stylesheet", href: `${moduleUrl}/${path}` }));
}
for (const path of manifest.esmodules) await import(`${moduleUrl}/${path}?v=${manifest.version}`);
const english = manifest.languages.find(({ lang }) => lang === "en");
const translations = await (await fetch(`${moduleUrl}/${english.path}`)).json();

connect(new URL(location.href).searchParams.get("user"), {
  create: receive,
  update: receive,
  delete: receive,
  setting: (change) => game.settings.receive(change),
  emit: game.socket.receive,
  user({ userId, active }) {
    const user = game.users.get(userId);
    user.active = active;
    Hooks.callAll("userConnected", user, active);
  },
  welcome(world) {
    game.settings.world = new Map(world.settings);
    Hooks.callAll("init");
    game.i18n.translations = translations;
    Hooks.callAll("i18nInit");
    for (const user of world.users) game.users.set(user.id, new User(user));
    game.user = game.users.get(world.userId);
    for (const [uuid, data] of world.records) {
      records.set(uuid, data);
      remember(uuid);
    }
    Hooks.callAll("setup");
    renderControls();
    game.messages.contents.slice(-100).forEach(renderMessage);
    Hooks.on("createChatMessage", renderMessage);
    Hooks.on("updateChatMessage", renderMessage);
    Hooks.on("deleteChatMessage", ({ id }) => document.getElementById(id)?.remove());
    game.ready = true;
    Hooks.callAll("ready");
    performance.mark("foundry:ready");
  },
});
