// What the editor and the comparison share: the draft, and rule sets from elsewhere.
import { type Signal, signal } from "@preact/signals";
import type { RuleSet } from "../../engine/core.gen.ts";
import type { Game } from "../game.ts";
import { askOrTell, textOf } from "./requests.ts";

export const SHIPPED = [
  { value: "house", label: "House rules" },
  { value: "ose", label: "OSE as written" },
] as const;

const drafts = new WeakMap<Game, Signal<RuleSet | undefined>>();

/** Changes not yet put to use. They outlive the sheet, which a stray tap can close. */
export function draftOf(game: Game): Signal<RuleSet | undefined> {
  const draft = drafts.get(game) ?? signal<RuleSet>();
  drafts.set(game, draft);
  return draft;
}

export async function readRuleFile(game: Game, file: File): Promise<RuleSet | undefined> {
  const question = { ask: "read_rule_set", text: await textOf(file) };
  return (await askOrTell<{ rules: RuleSet }>(game, question, `${file.name}: `))?.rules;
}
