// The core's refusals name fields as JSON spells them. The screens have their own words.
const WORDS: [string, string][] = [
  ['"amount"', "The amount"],
  ['"hp"', "HP"],
  ['"max_hp"', "maximum"],
  ['"save"', "a Save vs Death"],
  ['"status"', "state"],
  ['"up"', "awake"],
  ['"down"', "unconscious"],
  ['"dead"', "dead"],
  ['"wakes_in"', "“Turns until waking”"],
  ['"slept"', "“Hours already slept”"],
  ['"hours"', "hours"],
  ['"revive"', "reviving"],
  [' ("force")', ""],
  [', or name some in "who"', ""],
];

export const inScreenWords = (error: string): string =>
  WORDS.reduce((text, [field, words]) => text.replaceAll(field, words), error);
