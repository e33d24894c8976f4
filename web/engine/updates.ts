// The service worker: whether the app will work offline, and whether a newer build waits.
import { signal } from "@preact/signals";
import { reasonOf } from "./reply.ts";

declare const BEDROLL_BUILD: string;

export type Offline =
  { state: "preparing" } | { state: "ready" } | { state: "unavailable"; reason: string };

/** The running build, such as "0.1.0 (3fa9c01d)". */
export const version: string = BEDROLL_BUILD;
export const offline = signal<Offline>({ state: "preparing" });
export const updateWaiting = signal(false);

let registration: ServiceWorkerRegistration | undefined;

function unavailable(reason: string): void {
  offline.value = { state: "unavailable", reason };
}

function follow({ installing, waiting, active }: ServiceWorkerRegistration): void {
  const update = () => {
    if (registration?.active?.state === "activated") offline.value = { state: "ready" };
    if (registration?.active && registration.waiting) updateWaiting.value = true;
  };
  for (const worker of [installing, waiting, active]) {
    worker?.addEventListener("statechange", () => {
      update();
      if (worker.state === "redundant" && !registration?.active) {
        unavailable("The download for offline use did not finish. It will be tried again.");
      }
    });
  }
  update();
}

async function register(): Promise<void> {
  try {
    const found = await navigator.serviceWorker.register("sw.js");
    registration = found;
    found.onupdatefound = () => follow(found);
    follow(found);
    // With no signal there is no update to find, which is no failure.
    if (found.active) found.update().catch(() => {});
  } catch (error) {
    if (!registration?.active) unavailable(`Offline use could not be set up: ${reasonOf(error)}`);
  }
}

/** Keep the app for offline use, and look for updates. Call it once, when Python is ready. */
export function watchUpdates(): void {
  if (!isSecureContext) {
    unavailable("Browsers keep a page for offline use only over https, and this one is on http.");
    return;
  }
  try {
    let controller = navigator.serviceWorker.controller;
    navigator.serviceWorker.addEventListener("controllerchange", () => {
      // Another tab took the update, and this one still runs the old build.
      if (controller) updateWaiting.value = true;
      controller = navigator.serviceWorker.controller;
    });
  } catch {
    unavailable("This browser does not allow offline use here. Private windows often do not.");
    return;
  }
  register();
  // An installed app is resumed far more often than it is started.
  addEventListener("online", register);
  document.addEventListener("visibilitychange", () => document.hidden || register());
}

/** Switch to the waiting build. It reloads only once the new service worker is in charge. */
export function applyUpdate(): void {
  const waiting = registration?.waiting;
  if (!waiting) {
    location.reload();
    return;
  }
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage({ type: "SKIP_WAITING" });
}
