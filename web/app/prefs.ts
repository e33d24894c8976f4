// The switches that belong to this browser rather than to a campaign.
import { type Signal, signal } from "@preact/signals";

export type Theme = "auto" | "light" | "dark";

/** Where storage is blocked or full, a switch still works until the page is closed. */
export function remembered<T>(name: string, initial: T): Signal<T> {
  const key = `bedroll:${name}`;
  const value = signal(initial);
  try {
    value.value = JSON.parse(localStorage.getItem(key) ?? "null") ?? initial;
  } catch {}
  value.subscribe((now) => {
    try {
      const text = JSON.stringify(now);
      if (text === JSON.stringify(initial)) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
    } catch {}
  });
  return value;
}

export const prefs = {
  realDice: remembered("real-dice", false),
  hideSecrets: remembered("hide-secrets", false),
  shortcuts: remembered("shortcuts", true),
  theme: remembered<Theme>("theme", "auto"),
};
