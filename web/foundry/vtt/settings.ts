// The GM's choices, and the module's own records. World settings travel with a world's backups.
import { inTurns } from "../in-turns.ts";

export interface Settings {
  askFirst: boolean;
  kitName: string;
  bridgeAddress: string;
  bridgeToken: string;
  [record: `record-${string}`]: { value?: unknown };
}

const listeners = new Map<string, Set<() => void>>();

function changed(name: keyof Settings) {
  for (const listener of [...(listeners.get(name) ?? [])]) listener();
}

/** Every client hears changes to a world setting, and all in the same order. */
export function onSetting(name: keyof Settings, listener: () => void): () => void {
  listeners.set(name, (listeners.get(name) ?? new Set()).add(listener));
  return () => listeners.get(name)?.delete(listener);
}

const shown = (name: keyof Settings) => ({
  name: `BEDROLL.settings.${name}.name`,
  hint: `BEDROLL.settings.${name}.hint`,
  config: game.user.isGM,
  onChange: () => changed(name),
});

export function registerSettings(): void {
  const { settings } = game;
  const world = { scope: "world" } as const;
  // Players can read world settings, so what opens the bridge stays in the GM's browser.
  const secret = { scope: "client", type: String, default: "" } as const;
  settings.register("bedroll", "askFirst", {
    ...shown("askFirst"),
    ...world,
    type: Boolean,
    default: false,
  });
  settings.register("bedroll", "kitName", {
    ...shown("kitName"),
    ...world,
    type: String,
    default: "Healer's Kit",
  });
  settings.register("bedroll", "bridgeAddress", { ...shown("bridgeAddress"), ...secret });
  settings.register("bedroll", "bridgeToken", { ...shown("bridgeToken"), ...secret });
}

export const readChoices = () => ({
  askFirst: game.settings.get("bedroll", "askFirst"),
  kitName: game.settings.get("bedroll", "kitName"),
  bridgeAddress: game.settings.get("bedroll", "bridgeAddress"),
  bridgeToken: game.settings.get("bedroll", "bridgeToken"),
});

export interface WorldRecord<Value> {
  read(): Value | undefined;
  write(value: Value | undefined): Promise<unknown>;
  onChange(listener: () => void): () => void;
}

/** Each record's writes go one at a time, as two at once might each create its setting. */
const queues = new Map<string, ReturnType<typeof inTurns>>();

/** A hidden world setting, which only a GM can write. */
export function worldRecord<Value>(name: string): WorldRecord<Value> {
  const key = `record-${name}` as const;
  const inTurn = queues.get(key) ?? inTurns();
  if (!queues.has(key)) {
    queues.set(key, inTurn);
    const hidden = { scope: "world", config: false, type: Object, default: {} } as const;
    game.settings.register("bedroll", key, { ...hidden, onChange: () => changed(key) });
  }
  return {
    read: () => game.settings.get("bedroll", key).value as Value | undefined,
    write: (value) => inTurn(() => game.settings.set("bedroll", key, { value })),
    onChange: (listener) => onSetting(key, listener),
  };
}
