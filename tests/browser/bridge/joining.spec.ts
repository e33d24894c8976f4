// The ways onto a bridge, and what is said when one is shut.
import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { Referee } from "../app/referee.ts";
import { expect, status, test } from "./fixtures.ts";

test.use({ serviceWorkers: "block" });

test("a campaign begun on a static site moves onto a bridge, and its link is revoked", async ({
  page,
  site,
  bridge,
  phone,
}) => {
  const referee = new Referee(page);
  await referee.open(site.url);
  await referee.exampleParty();
  await referee.hit("Aldric", 5);
  await referee.screen("Share with the table");
  await referee.fill("Referee’s link", bridge.player);
  await expect(referee.sheet).toContainText("Paste the whole of the referee’s link");
  await referee.fill("Referee’s link", bridge.referee.replace("referee=", "referee=x"));
  await expect(referee.sheet).toContainText("This link does not work here");
  await referee.fill("Referee’s link", bridge.referee);
  await referee.tap("Put “My campaign” on the bridge");

  const player = await phone(await referee.sheet.getByLabel("Link", { exact: true }).inputValue());
  await expect(player.card("Aldric")).toContainText("9/14");
  await referee.tap("Revoke", "Cut its users off");
  await expect(status(player)).toHaveText("Stopped");
  await expect(player.front).toContainText("Ask the referee for a new one");
  await expect(status(referee)).toHaveText("Live");

  await test.step("an older backup cannot replace what the bridge would send back", async () => {
    await referee.closeAll();
    await referee.screen("Campaigns");
    const [file] = await Promise.all([page.waitForEvent("download"), referee.tap(/^Back up/)]);
    await page.getByLabel("Restore a backup").setInputFiles(await file.path());
    await expect(referee.sheet).toContainText("It is on a bridge");
    await expect(referee.button("Replace it")).toHaveCount(0);
  });
});

test.describe("from a page on https", () => {
  test.use({ https: true });

  test("a bridge on plain http is explained, and not tried", async ({ bridge, phone }) => {
    const referee = await phone(new URL(bridge.referee).origin.concat("/"));
    const sockets: string[] = [];
    referee.page.on("websocket", (socket) => sockets.push(socket.url()));
    await referee.screen("Share with the table");
    await referee.fill("Referee’s link", `http://table.test:${bridge.port}/#referee=token`);
    await expect(referee.sheet).toContainText("start the bridge with --cert and --key");
    expect(sockets).toEqual([]);
  });
});

/** As the manual sets one up: it strips the sub-path, and passes websockets on. */
async function startProxy(port: number, path: string) {
  const inner = (url: string) => url.slice(path.length - 1);
  const proxy = createServer((asked, answer) => {
    if (!asked.url.startsWith(path)) return void answer.writeHead(404).end();
    const options = { port, host: "127.0.0.1", path: inner(asked.url), headers: asked.headers };
    request(options, (got) => got.pipe(answer.writeHead(got.statusCode, got.headers))).end();
  });
  proxy.on("upgrade", ({ url, headers }, near) => {
    if (!url.startsWith(path)) return void near.destroy();
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    const far = connect(port, "127.0.0.1");
    far.write(`GET ${inner(url)} HTTP/1.1\r\n${lines.join("")}\r\n`);
    for (const end of [near, far]) end.on("error", () => {});
    near.pipe(far).pipe(near);
  });
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  return `http://table.test:${proxy.address().port}${path}`;
}

test("behind a proxy, the app and its links keep their sub-path", async ({ page, bridge }) => {
  const address = await startProxy(bridge.port, "/games/bedroll/");
  const referee = new Referee(page);
  await referee.open(address + new URL(bridge.referee).hash);
  await referee.tap("Live");
  await expect(referee.sheet.getByRole("img", { name: /^QR code/ })).toBeVisible();
  const link = await referee.sheet.getByLabel("Link", { exact: true }).inputValue();
  expect(link).toBe(address + new URL(bridge.player).hash);
  await page.goto(link);
  await expect(page.getByRole("heading", { name: "Who do you play?" })).toBeVisible();
});
