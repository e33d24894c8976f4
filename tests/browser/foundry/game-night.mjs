// A world of the stand-in with people at it, for the tests and the benchmark.
import { startFoundry } from "./stand-in/server.mjs";
import { userNamed } from "./stand-in/world.mjs";

const SCENE = "Scene.dungeon000000000";

export class GameNight {
  /** Uncaught errors on any client. */
  errors = [];
  #contexts = new Map();

  static async start(browser, switches) {
    return Object.assign(new GameNight(), await startFoundry(switches), { browser });
  }

  async end() {
    await Promise.all([...this.#contexts.values()].map((context) => context.close()));
    this.close();
  }

  /** Open a tab. Each user has a browser of their own. `prepare` gets the page before it loads. */
  async join(user, prepare) {
    if (!this.#contexts.has(user)) this.#contexts.set(user, await this.browser.newContext());
    const page = await this.#contexts.get(user).newPage();
    page.on("pageerror", (error) => this.errors.push(`${user}: ${error.stack}`));
    await prepare?.(page);
    await page.goto(`${this.url}/?user=${user}`);
    await page.waitForFunction(() => globalThis.game?.ready);
    return page;
  }

  /** A level 3 fighter in the party, unless told otherwise. Gives the actor's UUID. */
  actor(name, { hp = 5, max = 10, level = 3, save = 12, owner, party = true, ...more } = {}) {
    const { type = "character", retainer = false, class: calling = "Fighter" } = more;
    return this.world.createActor({
      name,
      type,
      ownership: owner ? { [userNamed(owner).id]: 3 } : {},
      flags: party ? { [this.world.switches.systemId]: { party } } : {},
      system: {
        hp: { value: hp, max },
        saves: { death: { value: save } },
        details: { level: this.world.switches.levelAsText ? `${level}` : level, class: calling },
        retainer: { enabled: retainer },
      },
    });
  }

  item(actor, name, quantity = 1) {
    const system = { quantity: { value: quantity, max: 0 } };
    return this.world.create("Item", { name, type: "item", system }, actor);
  }

  token(actor, { linked = true, name = this.source(actor).name } = {}) {
    const data = { name, actorId: actor.split(".")[1], actorLink: linked };
    return this.world.create("Token", data, SCENE);
  }

  /** Put a token in the combat tracker. Gives the combatant's UUID. */
  combatant(token) {
    this.combat ??= this.world.create("Combat", {});
    return this.world.create("Combatant", { token }, this.combat);
  }

  source = (uuid) => this.world.records.source(uuid);

  /** An actor as the server has it. */
  state(uuid) {
    const statuses = this.world.all("ActiveEffect", uuid).flatMap((effect) => effect.statuses);
    return { hp: this.source(uuid).system.hp.value, statuses };
  }

  /** Load the dice, and forget earlier rolls. */
  dice(...faces) {
    this.world.faces = faces;
    this.world.rolls = [];
  }

  get rolled() {
    return this.world.rolls.map((roll) => roll.formula);
  }

  get messages() {
    return this.world.all("ChatMessage");
  }
}

/** Do something as the person at this page: see stand-in/client/people.mjs. */
export const act = (page, deed, ...details) =>
  page.evaluate(
    async ([name, args]) => {
      await person.catchUp();
      return person[name](...args);
    },
    [deed, details],
  );

/** Use a function of the module's API. UUIDs in its arguments become actors and tokens. */
export const api = (page, name, ...details) =>
  page.evaluate(
    async ([method, json]) => {
      await person.catchUp();
      const revive = (_, value) =>
        /^(Actor|Scene)\.\w{16}/.test(value) && typeof value === "string"
          ? fromUuidSync(value)
          : value;
      return game.modules.get("bedroll").api[method](...JSON.parse(json, revive));
    },
    [name, JSON.stringify(details)],
  );
