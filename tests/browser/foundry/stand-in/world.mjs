// The stand-in's server side: one world, which puts its clients' requests in one order.
import { merge, Records, randomID } from "./client/objects.mjs";

const USERS = [
  { id: "gamemaster000000", name: "Gamemaster", role: 4 },
  { id: "assistant0000000", name: "Assistant", role: 3 },
  { id: "annPlayer0000000", name: "Ann", role: 1 },
  { id: "benPlayer0000000", name: "Ben", role: 1 },
];

const OSE_DEFAULTS = {
  type: "character",
  flags: {},
  ownership: {},
  system: {
    hp: { value: 20, max: 20, hd: "1d8" },
    saves: { death: { value: 0 } },
    details: { level: 1, class: "" },
    retainer: { enabled: false },
  },
};

export const userNamed = (name) => USERS.find((user) => user.name === name);

export class World {
  /** Faces that the next rolls must show, whichever client makes them. */
  faces = [];
  /** Every roll made: `{formula, faces, user}`. */
  rolls = [];
  /** Every request that changed something, with its size in `bytes`. */
  writes = [];
  settings = new Map([["core.time", "0"]]);
  clients = new Map();

  constructor(switches) {
    this.switches = switches;
    this.records = new Records(
      [["Scene.dungeon000000000", { name: "Dungeon" }]],
      switches.generation,
    );
  }

  /** Make a document as the server's own doing. Gives its UUID. */
  create(type, data, parent) {
    const uuid = [parent, type, randomID()].filter(Boolean).join(".");
    this.#commit({ op: "create", uuid, data, options: {}, userId: USERS[0].id });
    return uuid;
  }

  createActor(data) {
    return this.create("Actor", merge(OSE_DEFAULTS, data));
  }

  /** The documents of one type directly under `parent`, each with its `uuid`. */
  all(type, parent) {
    const prefix = `${[parent, type].filter(Boolean).join(".")}.`;
    return [...this.records]
      .filter(([uuid]) => uuid.startsWith(prefix) && !uuid.slice(prefix.length).includes("."))
      .map(([uuid, data]) => ({ uuid, ...data }));
  }

  get time() {
    return JSON.parse(this.settings.get("core.time"));
  }

  join(clientId, userName, send) {
    const user = userNamed(userName);
    const arriving = !this.#isActive(user);
    if (arriving) this.#tellAll({ op: "user", userId: user.id, active: true });
    this.clients.set(clientId, { user, send });
    send({
      op: "welcome",
      userId: user.id,
      users: USERS.map((each) => ({ ...each, active: this.#isActive(each) })),
      records: [...this.records].filter(([, data]) => this.#receives(user, data)),
      settings: [...this.settings],
    });
  }

  leave(clientId) {
    const { user } = this.clients.get(clientId);
    this.clients.delete(clientId);
    if (!this.#isActive(user)) this.#tellAll({ op: "user", userId: user.id, active: false });
  }

  handle(clientId, request) {
    const client = this.clients.get(clientId);
    if (!client) return;
    const answer = (more) => client.send({ op: "answer", id: request.id, ...more });
    if (request.op === "ping") return answer({});
    if (request.op === "roll") return answer({ value: this.#roll(request, client.user) });
    if (request.op === "emit") return this.#emit(client, request);
    const error = this.#refusal(client.user, request);
    if (!error) this.#commit({ ...request, userId: client.user.id });
    answer({ error });
  }

  #roll({ count, sides, typed }, user) {
    const next = () => this.faces.shift() ?? 1 + Math.floor(Math.random() * sides);
    const faces = typed ?? Array.from({ length: count }, next);
    this.rolls.push({ formula: `${count}d${sides}`, faces, user: user.name });
    return faces;
  }

  #emit(sender, { name, data }) {
    for (const client of this.clients.values()) {
      const reached = client.user !== sender.user || this.switches.socketReachesOwnTabs;
      if (client !== sender && reached) {
        client.send({ op: "emit", name, data, userId: sender.user.id });
      }
    }
  }

  #refusal(user, { op, uuid, key, data }) {
    if (op === "setting") return user.role < 3 && `${user.name} lacks permission to set ${key}`;
    const isChat = uuid.startsWith("ChatMessage.");
    if (op === "create" && this.records.has(uuid) && (!isChat || this.switches.usedChatIdRejects)) {
      return `The _id of ${uuid} already exists`;
    }
    if (op !== "create" && !this.records.source(uuid)) return `${uuid} does not exist`;
    const actor = uuid.match(/^.*Actor\.\w+/)?.[0];
    const owner = isChat
      ? (this.records.get(uuid) ?? data).author === user.id
      : actor && this.records.source(actor)?.ownership[user.id] === 3;
    return user.role < 3 && !owner && `${user.name} lacks permission to ${op} ${uuid}`;
  }

  #commit(change) {
    this.writes.push({ key: change.key ?? change.uuid, bytes: JSON.stringify(change).length });
    if (change.op === "setting") this.settings.set(change.key, change.json);
    else this.records.apply(change);
    for (const { user, send } of this.clients.values()) {
      if (this.#receives(user, change.data)) send(change);
    }
  }

  #receives(user, data) {
    const hidden = data?.whisper?.length > 0 && !data.whisper.includes(user.id);
    return !hidden || user.role >= 3 || this.switches.playersHoldWhispers;
  }

  #isActive(user) {
    return [...this.clients.values()].some((client) => client.user === user);
  }

  #tellAll(message) {
    for (const { send } of this.clients.values()) send(message);
  }
}
