// The tools in the menu.
import type { Screen } from "../screens.ts";

export const toolScreens: Screen[] = [
  { title: "Odds", icon: "chart", load: () => import("./odds.tsx") },
  { title: "Recovery planner", icon: "tent", load: () => import("./planner.tsx") },
  { title: "House rules", icon: "edit", load: () => import("./house-rules.tsx") },
  { title: "Compare rules", icon: "book", load: () => import("./compare.tsx") },
  { title: "Import a party", icon: "upload", load: () => import("./import-party.tsx") },
  { title: "Export and print", icon: "print", load: () => import("./take-out.tsx") },
];
