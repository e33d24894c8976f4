// Foundry's start, its users, its clock, and the lines to other clients and other modules.

/** Listen to one of Foundry's hooks. Returns a function that stops listening. */
export function hear<Name extends Hooks.HookName>(name: Name, listener: Hooks.Function<Name>) {
  const id = Hooks.on(name, listener);
  return () => Hooks.off(name, id);
}

export const onInit = (listener: () => void) => Hooks.once("init", listener);
export const onSetup = (listener: () => void) => Hooks.once("setup", listener);
export const onReady = (listener: () => void) => Hooks.once("ready", listener);

export function publishApi(api: object): void {
  game.modules.get("bedroll").api = api;
}

/** Fire `bedroll.<name>` on this client. */
export const announce = (name: string, ...details: unknown[]) =>
  Hooks.callAll(`bedroll.${name}`, ...details);

/** Fire `bedroll.<name>` on this client. False if a listener cancels. */
export const allowed = (name: string, ...details: unknown[]) =>
  Hooks.call(`bedroll.${name}`, ...details);

export interface Person {
  id: string;
  name: string;
  isGM: boolean;
  active: boolean;
}

export const me = (): Person => game.user;
export const person = (id: string): Person | undefined => game.users.get(id);
export const activeGM = () => game.users.activeGM as Person | null;
export const onUsers = (listener: () => void) => Hooks.on("userConnected", () => listener());
export const worldTitle = (): string => game.world.title;

export const worldTime = (): number => Math.floor(game.time.worldTime);
export const advanceWorld = (seconds: number) => game.time.advance(seconds);
export const onWorldTime = (listener: () => void) => hear("updateWorldTime", () => listener());

const CHANNEL = "module.bedroll";

/** Send to every other user's clients. One that is offline never gets it. */
export function broadcast(message: object): void {
  game.socket.emit(CHANNEL, message);
}

/** The sender is the one that Foundry's server names, which no client can choose. */
export function onBroadcast<Message>(listener: (message: Message, sender: Person) => void): void {
  game.socket.on(CHANNEL, (message: Message, senderId: string) => {
    const sender = person(senderId);
    if (sender) listener(message, sender);
  });
}
