// Asks the browser not to evict our data. It may say no, so backups still matter.
import { signal } from "@preact/signals";

/** Whether the browser has promised to keep this site's data. Plain-http pages cannot ask. */
export const persistent = signal(false);

function note(answer: Promise<boolean> | undefined): void {
  answer?.then((granted) => (persistent.value = granted)).catch(() => {});
}

note(navigator.storage?.persisted());

let asked = false;

/** Firefox shows a prompt, so ask once, and only when there is something to keep. */
export function askToPersist(): void {
  if (!asked) note(navigator.storage?.persist());
  asked = true;
}
