// Documents, and the order in which a change to one happens.
import { request, switches } from "./connection.mjs";
import { Hooks } from "./hooks.mjs";
import { DELETE, diff, expand, getProperty, Records, randomID } from "./objects.mjs";

export const records = new Records([], switches.generation);
const instances = new Map();
const childIds = new Map();

export class Collection extends Map {
  get contents() {
    return [...this.values()];
  }
  [Symbol.iterator]() {
    return this.values();
  }
  find = (test) => this.contents.find(test);
  filter = (test) => this.contents.filter(test);
  map = (change) => this.contents.map(change);
  some = (test) => this.contents.some(test);
  getName = (name) => this.find((each) => each.name === name);
}

function documentAt(uuid) {
  if (!records.source(uuid)) return null;
  if (!instances.has(uuid)) {
    instances.set(uuid, new CONFIG[uuid.split(".").at(-2)].documentClass(uuid));
  }
  return instances.get(uuid);
}

export function remember(uuid) {
  const family = uuid.slice(0, uuid.lastIndexOf("."));
  if (!childIds.has(family)) childIds.set(family, new Set());
  childIds.get(family).add(uuid.slice(family.length + 1));
}

/** The collection at a path such as `Actor` or `Actor.<id>.Item`. */
export function collection(path) {
  const inherited = path.match(/^Scene\.\w+\.Token\.\w+\.(Actor\..*)$/)?.[1];
  const ids = [...(childIds.get(inherited) ?? []), ...(childIds.get(path) ?? [])];
  const documents = ids.map((id) => documentAt(`${path}.${id}`)).filter(Boolean);
  return new Collection(documents.map((each) => [each.id, each]));
}

export function fromUuidSync(uuid) {
  const token = uuid.match(/^(Scene\.\w+\.Token\.\w+)\.Actor/)?.[1];
  if (token && records.get(token)?.actorLink) throw new Error(`Invalid embedded UUID ${uuid}`);
  return documentAt(uuid);
}

/** A change has come back from the server. */
export function receive(change) {
  const { op, uuid, data, options, userId } = change;
  const type = uuid.split(".").at(-2);
  const before = documentAt(uuid);
  if (op === "delete") before.lastSource = before._source;
  records.apply(change);
  remember(uuid);
  if (op === "create") Hooks.callAll(`create${type}`, documentAt(uuid), options, userId);
  else if (op === "delete") Hooks.callAll(`delete${type}`, before, options, userId);
  else {
    const times = type === "Actor" && switches.hooksTwice ? 2 : 1;
    for (let i = 0; i < times; i++) Hooks.callAll(`update${type}`, before, data, options, userId);
  }
}

const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });

export class Document {
  constructor(uuid) {
    const path = uuid.split(".");
    this.uuid = uuid;
    this.id = path.pop();
    this.documentName = path.pop();
    this.parent = path.length > 0 ? documentAt(path.join(".")) : null;
  }

  get _source() {
    return records.source(this.uuid) ?? this.lastSource;
  }
  get name() {
    return this._source.name;
  }
  get type() {
    return this._source.type;
  }
  get system() {
    return structuredClone(this._source.system);
  }
  get flags() {
    return structuredClone(this._source.flags ?? {});
  }
  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }

  testUserPermission(user, level) {
    const owned = this._source.ownership?.[user.id] ?? 0;
    return user.isGM || owned >= { LIMITED: 1, OBSERVER: 2, OWNER: 3 }[level];
  }

  toObject() {
    return structuredClone({ _id: this.id, ...this._source });
  }

  static async make(type, data, { parent, keepId, ...options } = {}) {
    const uuid = [parent?.uuid, type, (keepId && data._id) || randomID()].filter(Boolean).join(".");
    await nextTask();
    if (!Hooks.call(`preCreate${type}`, data, data, options, game.user.id)) return undefined;
    await request({ op: "create", uuid, data: expand(JSON.parse(JSON.stringify(data))), options });
    return documentAt(uuid);
  }

  async update(data, given = {}) {
    const options = { ...given };
    const changes = expand(data);
    await nextTask();
    const hook = `preUpdate${this.documentName}`;
    if (!options.noHook && !Hooks.call(hook, this, changes, options, game.user.id))
      return undefined;
    const whole = expand(changes);
    const invalid = this.invalid?.(whole);
    if (invalid) return void ui.notifications.error(invalid);
    const sent = options.diff === false ? whole : diff(this._source, whole, switches.generation);
    if (Object.keys(sent).length === 0) return undefined;
    await request({ op: "update", uuid: this.uuid, data: sent, options });
    return this;
  }

  async delete(options = {}) {
    await nextTask();
    if (!Hooks.call(`preDelete${this.documentName}`, this, options, game.user.id)) return undefined;
    await request({ op: "delete", uuid: this.uuid, options });
    return this;
  }

  #checked(scope) {
    if (["core", "world", game.system.id].includes(scope) || game.modules.has(scope)) return scope;
    throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
  }

  getFlag(scope, key) {
    return getProperty(this.flags, `${this.#checked(scope)}.${key}`);
  }

  async setFlag(scope, key, value) {
    return this.update({ flags: { [this.#checked(scope)]: { [key]: value } } });
  }

  async unsetFlag(scope, key) {
    const deletion = switches.generation >= 14 ? { [key]: DELETE } : { [`-=${key}`]: null };
    return this.update({ flags: { [this.#checked(scope)]: deletion } });
  }
}
