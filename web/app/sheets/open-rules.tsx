// The way from any result to the rules, whose screen is fetched only then.
import type { Game } from "../game.ts";
import { LazySheet } from "../parts/lazy.tsx";

export function openRules(game: Game, cited: string[]): void {
  game.open(<LazySheet load={() => import("./rules.tsx")} props={{ cited }} />);
}
