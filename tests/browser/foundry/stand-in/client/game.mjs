// The `game` object: users, settings, sockets, time and language.
import { post, request, setup, switches } from "./connection.mjs";
import { Collection, collection } from "./documents.mjs";
import { Hooks } from "./hooks.mjs";
import { getProperty } from "./objects.mjs";

export class User {
  constructor(data) {
    Object.assign(this, data, { isGM: data.role >= 3, targets: new Set() });
  }
  get isActiveGM() {
    return this === game.users.activeGM;
  }
}

class Users extends Collection {
  get activeGM() {
    const connected = this.filter((user) => user.active && user.isGM);
    return connected.sort((a, b) => b.role - a.role || a.id.localeCompare(b.id))[0] ?? null;
  }
}

class Settings {
  registered = new Map();
  world = new Map();

  register(namespace, key, config) {
    this.registered.set(`${namespace}.${key}`, { scope: "client", ...config });
  }

  #config(key) {
    if (!this.registered.has(key)) throw new Error(`"${key}" is not a registered game setting`);
    return this.registered.get(key);
  }

  get(namespace, name) {
    const key = `${namespace}.${name}`;
    const config = this.#config(key);
    const json = config.scope === "client" ? localStorage.getItem(key) : this.world.get(key);
    return json ? JSON.parse(json) : config.default;
  }

  async set(namespace, name, value, options = {}) {
    const key = `${namespace}.${name}`;
    const config = this.#config(key);
    const json = JSON.stringify(value);
    if (config.scope === "client") {
      localStorage.setItem(key, json);
      config.onChange?.(value);
    } else if (json !== this.world.get(key)) await request({ op: "setting", key, json, options });
    return value;
  }

  receive({ key, json, options, userId }) {
    const before = this.world.get(key);
    this.world.set(key, json);
    this.registered.get(key)?.onChange?.(JSON.parse(json), options, userId);
    if (key === "core.time") {
      Hooks.callAll(
        "updateWorldTime",
        Number(json),
        Number(json) - Number(before),
        options,
        userId,
      );
    }
  }
}

const socket = {
  listeners: [],
  on: (name, listener) => socket.listeners.push({ name, listener }),
  emit(name, data) {
    if (setup.manifest.socket && name === `module.${setup.manifest.id}`) {
      post({ op: "emit", name, data });
    }
  },
  receive({ name, data, userId }) {
    for (const each of socket.listeners) if (each.name === name) each.listener(data, userId);
  },
};

const time = {
  get worldTime() {
    return game.settings.get("core", "time");
  },
  advance: (seconds, options) =>
    game.settings.set("core", "time", time.worldTime + seconds, options),
};

const i18n = {
  translations: {},
  localize(key) {
    const text = getProperty(i18n.translations, key);
    if (typeof text === "string") return text;
    if (/^[A-Z]+\.\w/.test(key)) reportError(new Error(`The language file lacks ${key}`));
    return key;
  },
  format: (key, data = {}) => i18n.localize(key).replace(/{(\w+)}/g, (_, name) => data[name]),
};

export const game = {
  ready: false,
  release: { generation: switches.generation },
  system: { id: switches.systemId },
  world: { id: "caves", title: "The Caves" },
  modules: new Collection(),
  users: new Users(),
  settings: new Settings(),
  socket,
  time,
  i18n,
  get actors() {
    return collection("Actor");
  },
  get scenes() {
    return collection("Scene");
  },
  get combats() {
    return collection("Combat");
  },
  get messages() {
    return collection("ChatMessage");
  },
};

game.settings.register("core", "time", { scope: "world", default: 0 });
// On v14 the old setting is still there, and reads null.
const isV14 = switches.generation >= 14;
game.settings.register("core", "rollMode", { default: isV14 ? null : "publicroll" });
if (isV14) game.settings.register("core", "messageMode", { default: "public" });
