// Foundry's ways with plain objects. The server and the clients share them.
const isObject = (value) => value !== null && typeof value === "object" && !Array.isArray(value);

/** v14's marker for a key to delete. v13 spells it `-=key`, which v14 does not honour here. */
export const DELETE = "__delete__";

const deletedKey = (key, value, generation) => {
  if (generation >= 14) return value === DELETE ? key : null;
  return key.startsWith("-=") ? key.slice(2) : null;
};

/** Dotted keys become nested objects, at any depth. */
export function expand(data) {
  if (Array.isArray(data)) return data.map(expand);
  if (!isObject(data)) return data;
  const whole = {};
  for (const [path, value] of Object.entries(data)) {
    const [first, ...rest] = path.split(".");
    const part = rest.length > 0 ? expand({ [rest.join(".")]: value }) : expand(value);
    whole[first] = isObject(whole[first]) && isObject(part) ? merge(whole[first], part) : part;
  }
  return whole;
}

/** Objects are merged, so omitted keys survive. Deletions count only when given a generation. */
export function merge(source, changes, generation) {
  const merged = { ...source };
  for (const [key, value] of Object.entries(changes ?? {})) {
    const deleted = generation && deletedKey(key, value, generation);
    if (deleted) delete merged[deleted];
    else if (!isObject(value)) merged[key] = value;
    else merged[key] = merge(isObject(merged[key]) ? merged[key] : {}, value, generation);
  }
  return merged;
}

export function diff(source, changes, generation) {
  const different = {};
  for (const [key, value] of Object.entries(changes)) {
    const deleted = deletedKey(key, value, generation);
    if (deleted) {
      if (deleted in source) different[key] = value;
    } else if (isObject(value) && isObject(source[key])) {
      const inner = diff(source[key], value, generation);
      if (Object.keys(inner).length > 0) different[key] = inner;
    } else if (JSON.stringify(value) !== JSON.stringify(source[key])) different[key] = value;
  }
  return different;
}

export const getProperty = (object, path) =>
  path.split(".").reduce((inner, key) => inner?.[key], object);

export function setProperty(object, path, value) {
  const keys = path.split(".");
  const last = keys.pop();
  let inner = object;
  for (const key of keys) {
    inner[key] ??= {};
    inner = inner[key];
  }
  inner[last] = value;
}

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

export const randomID = (length = 16) =>
  Array.from({ length }, () => LETTERS[Math.floor(Math.random() * LETTERS.length)]).join("");

/**
 * Every document of a world, by UUID. Under an unlinked token, a record holds only what differs
 * from the base actor's.
 */
export class Records extends Map {
  constructor(entries, generation) {
    super(entries);
    this.generation = generation;
  }

  source(uuid) {
    const [, token, base] = uuid.match(/^(Scene\.\w+\.Token\.\w+)\.(Actor\..*)$/) ?? [];
    if (!token) return this.get(uuid);
    if (!this.has(token) || !(this.has(base) || this.has(uuid))) return undefined;
    return merge(this.get(base), this.get(uuid));
  }

  apply({ op, uuid, data }) {
    if (op === "create") this.set(uuid, data);
    else if (op === "update") this.set(uuid, merge(this.get(uuid), data, this.generation));
    else {
      for (const key of this.keys()) {
        if (key === uuid || key.startsWith(`${uuid}.`)) this.delete(key);
      }
    }
  }
}
