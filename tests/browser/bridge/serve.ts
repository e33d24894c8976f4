// A real `bedroll serve` on a free loopback port, and a cable to it that can be pulled.
import { execFileSync, spawn } from "node:child_process";
import { createHash, X509Certificate } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { root, venv } from "../../../scripts/lib/run.mjs";

export interface Bridge {
  /** The links that let each role in. */
  referee: string;
  player: string;
  viewer: string;
  port: number;
  /** With https, the hash by which Chromium can be told to trust its certificate. */
  keyHash?: string;
  /** Run another `bedroll` command on the same data folder, and give what it printed. */
  run(args: string[], input?: string): string;
  stop(): Promise<void>;
}

const python = (args: string[], input?: string) =>
  execFileSync(venv("python"), args, { cwd: root, input, encoding: "utf8" });

function hashOfKey(certificate: string): string {
  const { publicKey } = new X509Certificate(readFileSync(certificate));
  const key = publicKey.export({ type: "spki", format: "der" });
  return createHash("sha256").update(key).digest("base64");
}

export async function startBridge({ https = false } = {}): Promise<Bridge> {
  const folder = mkdtempSync(join(tmpdir(), "bedroll-"));
  const data = ["--data", join(folder, "data")];
  if (https) python(["-m", "trustme", "--quiet", "--dir", folder, "--identities", "table.test"]);
  const tls = ["--cert", join(folder, "server.pem"), "--key", join(folder, "server.key")];
  const args = ["-m", "bridge", "serve", "--port", "0", "--no-browser", ...data];
  const server = spawn(venv("python"), https ? [...args, ...tls] : args, {
    cwd: root,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit");
  let address = "";
  for await (const line of createInterface(server.stdout)) {
    address ||= line.match(/ at (http\S+)/)?.[1] ?? "";
    if (line.startsWith("Press Ctrl+C")) break;
  }
  const run = (command: string[], input?: string) =>
    python(["-m", "bridge", ...command, ...data], input);
  const links = run(["links", "--url", address]).match(/http\S+/g) ?? [];
  const [referee = "", player = "", viewer = ""] = links;
  async function stop() {
    server.kill();
    await exited;
    rmSync(folder, { recursive: true });
  }
  const keyHash = https ? hashOfKey(join(folder, "server.pem")) : undefined;
  return { referee, player, viewer, port: Number(new URL(address).port), keyHash, run, stop };
}

export interface Cable {
  /** The same link, by way of this cable. */
  via(link: string): string;
  pull(): void;
  plug(): void;
  close(): void;
}

/** One device's own way to the bridge, so that it alone can go offline. */
export async function startCable(bridge: Bridge): Promise<Cable> {
  const sockets = new Set<Socket>();
  let plugged = true;
  const server = createServer((near) => {
    if (!plugged) return void near.destroy();
    const far = connect(bridge.port, "127.0.0.1");
    for (const [from, to] of [[near, far] as const, [far, near] as const]) {
      sockets.add(from);
      from.on("error", () => {}).on("close", () => to.end());
      from.pipe(to);
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  function pull() {
    plugged = false;
    for (const socket of sockets) socket.destroy();
  }
  return {
    via: (link) => link.replace(`:${bridge.port}/`, `:${port}/`),
    pull,
    plug() {
      plugged = true;
    },
    close() {
      pull();
      server.close();
    },
  };
}
