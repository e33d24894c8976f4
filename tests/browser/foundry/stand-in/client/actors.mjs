// Actors, their tokens and the combat tracker, in core and as the OSE system extends them.
import { switches } from "./connection.mjs";
import { collection, Document, fromUuidSync, records } from "./documents.mjs";
import { Hooks } from "./hooks.mjs";
import { getProperty } from "./objects.mjs";

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export class Actor extends Document {
  get isToken() {
    return this.parent !== null;
  }
  get token() {
    return this.parent;
  }
  get items() {
    return collection(`${this.uuid}.Item`);
  }
  get effects() {
    return collection(`${this.uuid}.ActiveEffect`);
  }
  get statuses() {
    return new Set(this.effects.contents.flatMap((effect) => effect._source.statuses));
  }
  get hasPlayerOwner() {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  toObject() {
    return { ...super.toObject(), items: this.items.map((item) => item.toObject()) };
  }

  invalid(changes) {
    const hp = changes.system?.hp?.value ?? 0;
    return !Number.isInteger(hp) && "system.hp.value must be an integer";
  }

  async modifyTokenAttribute(attribute, value, isDelta = false, isBar = true) {
    const held = getProperty(this.system, attribute);
    const current = isBar ? held.value : held;
    const wanted = isDelta ? current + value : value;
    const result = isBar ? clamp(wanted, 0, held.max) : wanted;
    if ((switches.barClampsFirst ? result : wanted) === current) return this;
    const updates = { [`system.${attribute}${isBar ? ".value" : ""}`]: result };
    const actor = switches.barHookHasActor ? [this] : [];
    const edit = { attribute, value, isDelta, isBar };
    return Hooks.call("modifyTokenAttribute", edit, updates, ...actor)
      ? this.update(updates)
      : this;
  }

  async toggleStatusEffect(id, { active, overlay = false } = {}) {
    if (!["dead", "unconscious", "sleep"].includes(id))
      throw new Error(`Invalid status ID "${id}"`);
    const existing = this.effects.find((effect) => effect._source.statuses.includes(id));
    if (existing) {
      if (active) return true;
      await existing.delete();
      return false;
    }
    if (active === false) return undefined;
    const data = { statuses: [id], flags: { core: { overlay } } };
    return Document.make("ActiveEffect", data, { parent: this });
  }
}

export class OseActor extends Actor {
  async applyDamage(amount = 0, multiplier = 1) {
    const lost = Math.floor(Number.parseInt(amount, 10) * multiplier);
    const { hp } = this.system;
    return this.update({ "system.hp.value": clamp(hp.value - lost, 0, hp.max) });
  }
}

export class TokenDocument extends Document {
  get _source() {
    const source = super._source;
    return { ...source, delta: records.get(`${this.uuid}.Actor.${source.actorId}`) ?? null };
  }
  get actorLink() {
    return this._source.actorLink;
  }
  get actor() {
    const base = `Actor.${this._source.actorId}`;
    return fromUuidSync(this.actorLink ? base : `${this.uuid}.${base}`);
  }
  /** The placeable on the canvas. */
  get object() {
    return { document: this, actor: this.actor, name: this.name };
  }
}

export class Scene extends Document {
  get tokens() {
    return collection(`${this.uuid}.Token`);
  }
}

export class Combat extends Document {
  get combatants() {
    return collection(`${this.uuid}.Combatant`);
  }
}

export class Combatant extends Document {
  get actor() {
    return fromUuidSync(this._source.token)?.actor ?? null;
  }
  get defeated() {
    return this._source.defeated ?? false;
  }
  get isDefeated() {
    return this.defeated || this.actor?.system.hp.value === 0;
  }
}
