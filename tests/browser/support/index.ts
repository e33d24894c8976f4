// What browser tests import in place of @playwright/test.
import { test as base, expect, type Page } from "@playwright/test";
import { type Host, type HostOptions, startHost } from "./host.ts";

export { root } from "./host.ts";
export { expect, type Host, startHost };

interface Fixtures {
  /** Serve a folder until the test ends. Each host is an origin of its own. */
  serve: (folder: string, options?: HostOptions) => Promise<Host>;
  /** The built site, under a sub-path. */
  site: Host;
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  serve: async ({}, use) => {
    const hosts: Host[] = [];
    await use(async (folder, options) => {
      const host = await startHost(folder, options);
      hosts.push(host);
      return host;
    });
    await Promise.all(hosts.map((host) => host.close()));
  },
  site: async ({ serve }, use) => use(await serve("dist/site", { path: "/games/bedroll/" })),
});

/** Wait until Python has answered and a roll can be made. */
export async function ready(page: Pick<Page, "evaluate">): Promise<void> {
  const marks = () => page.evaluate(() => performance.getEntriesByName("bedroll:ready").length);
  await expect.poll(marks, { intervals: [50] }).toBeGreaterThan(0);
}
