// A bridge, and the phones around it. Each phone is a browser profile with a cable of its own.
import { chromium } from "@playwright/test";
import { launchOptions } from "../../../scripts/browsers/find.mjs";
import { PHONE, Referee } from "../app/referee.ts";
import { test as base, expect } from "../support/index.ts";
import { type Bridge, type Cable, startBridge, startCable } from "./serve.ts";

export { expect };

export interface Phone extends Referee {
  cable: Cable;
  /** Every message that the bridge has sent it. */
  heard: string[];
}

interface Fixtures {
  https: boolean;
  bridge: Bridge;
  /** Open a link on a new phone. */
  phone: (link: string) => Promise<Phone>;
}

export const status = ({ page }: Referee) => page.locator(".sync-status");

export const test = base.extend<Fixtures>({
  https: [false, { option: true }],
  bridge: async ({ https }, use) => {
    const bridge = await startBridge({ https });
    await use(bridge);
    await bridge.stop();
  },
  phone: async ({ bridge, browser }, use) => {
    // Trusting the certificate's key is a setting of the whole browser.
    const options = launchOptions("shell");
    options.args.push(`--ignore-certificate-errors-spki-list=${bridge.keyHash}`);
    const chosen = bridge.keyHash ? await chromium.launch(options) : browser;
    const errors: Error[] = [];
    const phones: Phone[] = [];
    await use(async (link) => {
      const context = await chosen.newContext({ ...PHONE, reducedMotion: "reduce" });
      const [page, cable, heard] = [await context.newPage(), await startCable(bridge), []];
      page.on("pageerror", (error) => errors.push(error));
      page.on("websocket", (socket) =>
        socket.on("framereceived", ({ payload }) => heard.push(payload)),
      );
      phones.push(Object.assign(new Referee(page), { cable, heard }));
      // Under a name, plain http is as on a LAN: no service worker, no locks, no `randomUUID`.
      await page.goto(cable.via(link).replace("//127.0.0.1", "//table.test"));
      return phones.at(-1);
    });
    for (const { page, cable } of phones) {
      await page.context().close();
      cable.close();
    }
    if (chosen !== browser) await chosen.close();
    expect(errors).toEqual([]);
  },
});
