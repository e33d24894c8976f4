// The screens behind the menu. Each is loaded when it is first opened.
import type { ComponentType } from "preact";
import type { IconName } from "./parts/icon.tsx";
import { toolScreens } from "./tools/screens.ts";

export interface Screen {
  title: string;
  icon?: IconName;
  /** The default export draws a `Sheet`. */
  load: () => Promise<{ default: ComponentType }>;
}

/** A heading in the menu, and the screens under it. */
export interface ScreenGroup {
  title: string;
  screens: Screen[];
}

export const tableScreens: ScreenGroup[] = [
  {
    title: "At the table",
    screens: [
      { title: "Death table", icon: "die", load: () => import("./sheets/death-table.tsx") },
      { title: "Graveyard", icon: "grave", load: () => import("./sheets/graveyard.tsx") },
      { title: "Rules", icon: "book", load: () => import("./sheets/rules.tsx") },
      { title: "Keyboard", icon: "keys", load: () => import("./sheets/keys.tsx") },
    ],
  },
  { title: "Odds and tools", screens: toolScreens },
];
