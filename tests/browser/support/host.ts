// A plain static host on a free loopback port, as a test or a benchmark needs one.
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const root = fileURLToPath(new URL("../../..", import.meta.url));

export interface HostOptions {
  /** The path that the folder is served under. It begins and ends with a slash. */
  path?: string;
  /** Let pages on other origins read the files, as a CDN does. */
  cors?: boolean;
}

export interface Host {
  /** The folder's address, ending in a slash. */
  url: string;
  /** The path of every request so far. */
  requests: string[];
  /** Sees each request first, and returns true if it has answered it. */
  intercept?: (request: IncomingMessage, response: ServerResponse) => boolean;
  /** Serve another folder at the same address, as a new release does. */
  publish(folder: string): void;
  /** Go away, as the network does. */
  close(): Promise<void>;
}

/** Serve `folder`, which is absolute or relative to the checkout. */
export async function startHost(folder: string, options: HostOptions = {}): Promise<Host> {
  const { path = "/", cors = false } = options;
  const open = (from: string) => sirv(resolve(root, from), { dev: true, etag: true });
  let files = open(folder);

  const server = createServer((request, response) => {
    const url = request.url ?? "/";
    host.requests.push(url);
    if (cors) response.setHeader("access-control-allow-origin", "*");
    if (host.intercept?.(request, response)) return;
    if (!url.startsWith(path)) return void response.writeHead(404).end();
    request.url = url.slice(path.length - 1);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const host: Host = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`,
    requests: [],
    publish(next) {
      files = open(next);
    },
    close: () =>
      new Promise((closed) => {
        server.close(() => closed());
        server.closeAllConnections();
      }),
  };
  return host;
}
