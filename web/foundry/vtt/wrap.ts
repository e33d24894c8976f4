// Wraps a method of the system's actors, through libWrapper when the world has it.

type Method<Args extends unknown[]> = (...args: Args) => Promise<unknown>;
type Wrapper<Args extends unknown[]> = (
  this: Actor.Implementation,
  wrapped: Method<Args>,
  ...args: Args
) => Promise<unknown>;

/** Call it in `setup` or later: the system installs its class during `init`. */
export function wrapActorMethod<Args extends unknown[]>(name: string, wrapper: Wrapper<Args>) {
  if (game.modules.get("lib-wrapper")?.active) {
    const target = `CONFIG.Actor.documentClass.prototype.${name}`;
    libWrapper.register("bedroll", target, wrapper, "WRAPPER");
    return;
  }
  const { prototype } = CONFIG.Actor.documentClass;
  const original: Method<Args> = Reflect.get(prototype, name);
  Reflect.set(prototype, name, function (this: Actor.Implementation, ...args: Args) {
    return wrapper.call(this, original.bind(this), ...args);
  });
}
