// What fvtt-types is told about this module, and about the little that it lacks.
import type { Settings } from "./settings.ts";

type Scoped = { [Name in keyof Settings as `bedroll.${Name}`]: Settings[Name] };

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
  interface RequiredModules {
    bedroll: true;
  }
  interface ModuleConfig {
    bedroll: { api: object };
  }
  interface SettingConfig extends Scoped {
    /** v14's name for `core.rollMode`. */
    "core.messageMode": string;
  }
  interface FlagConfig {
    Actor: { bedroll: Record<string, string | number> };
    Item: { bedroll: { die: number } };
    ChatMessage: { bedroll: { card: string; step?: string; undone?: boolean } };
  }
  namespace Hooks {
    interface HookConfig {
      [name: `bedroll.${string}`]: (...details: unknown[]) => boolean | undefined;
    }
  }
}

declare global {
  /** Present when the libWrapper module is active. */
  const libWrapper: {
    register(moduleId: string, target: string, wrapper: unknown, type: "WRAPPER"): void;
  };
}
