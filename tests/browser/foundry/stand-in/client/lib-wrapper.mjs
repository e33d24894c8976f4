// The libWrapper module, as far as its README describes a WRAPPER.
import { getProperty } from "./objects.mjs";

export const libWrapper = {
  registered: [],
  register(moduleId, target, wrapper, type) {
    if (!game.modules.has(moduleId)) throw new Error(`libWrapper: unknown package ${moduleId}`);
    libWrapper.registered.push(target);
    const name = target.split(".").at(-1);
    const owner = getProperty(globalThis, target.slice(0, -name.length - 1));
    const original = owner[name];
    owner[name] = async function (...args) {
      let chained = false;
      const wrapped = (...inner) => {
        chained = true;
        return original.apply(this, inner);
      };
      const result = await wrapper.call(this, wrapped, ...args);
      if (type === "WRAPPER" && !chained) throw new Error(`libWrapper: ${target} did not chain`);
      return result;
    };
  },
};
