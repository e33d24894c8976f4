// Synchronous, in order of registration. Async listeners are not awaited and cannot cancel.
let listeners = [];
let lastId = 0;

function run(listener, args) {
  if (listener.once) Hooks.off(listener.name, listener.id);
  try {
    return listener.fn(...args);
  } catch (error) {
    reportError(error);
  }
}

const named = (name) => listeners.filter((listener) => listener.name === name);

export const Hooks = {
  on(name, fn, { once = false } = {}) {
    lastId += 1;
    listeners.push({ name, fn, once, id: lastId });
    return lastId;
  },
  once: (name, fn) => Hooks.on(name, fn, { once: true }),
  off(name, which) {
    listeners = listeners.filter((l) => l.name !== name || (l.id !== which && l.fn !== which));
  },
  callAll(name, ...args) {
    for (const listener of named(name)) run(listener, args);
    return true;
  },
  call: (name, ...args) => named(name).every((listener) => run(listener, args) !== false),
};
