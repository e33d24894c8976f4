// The core names a faulty field by its path in the file. The editor has headings and names.
import type { RuleSet } from "../../engine/core.gen.ts";

const HEADINGS = new Map([
  ["falling", "on reaching 0 HP"],
  ["further", "further hits while down"],
  ["hp", "HP"],
]);

const PATH = /^"other\.([\w.[\]]+)"/;

/** Whether the draft itself was refused, and not only the working out of its odds. */
export const isFault = (error = ""): boolean => PATH.test(error);

export function inEditorsWords(error: string, draft?: RuleSet): string {
  return error.replace(PATH, (_, path: string) => {
    let field: unknown = draft;
    const words = (path.match(/\w+/g) ?? []).map((key) => {
      const inList = Array.isArray(field);
      field = Object(field)[key];
      if (inList) return Object(field).name || `row ${Number(key) + 1}`;
      return HEADINGS.get(key) ?? key.replaceAll("_", " ");
    });
    const place = words.join(", ").replace(/^death, /, "");
    return `“${place.charAt(0).toUpperCase()}${place.slice(1)}”`;
  });
}
