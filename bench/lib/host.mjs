// A static host that gzips, lets browsers cache, and can share one slow line among its requests.
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { root } from "../../scripts/lib/run.mjs";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};
const CHUNK = 16_384;

/** The files under a folder of the checkout, by their paths in it. */
export function filesOf(folder) {
  const paths = readdirSync(join(root, folder), { recursive: true });
  const files = paths.filter((path) => statSync(join(root, folder, path)).isFile());
  return Object.fromEntries(
    files.map((path) => [path.replaceAll("\\", "/"), readFileSync(join(root, folder, path))]),
  );
}

/** Set `bitsPerSecond` to slow it down. The browser's own throttle does not reach into workers. */
export async function startHost(files) {
  const zipped = new Map(Object.entries(files).map(([path, body]) => [`/${path}`, gzipSync(body)]));
  let lineFree = 0;

  async function trickle(body, response) {
    for (let sent = 0; sent < body.length && !response.destroyed; sent += CHUNK) {
      const chunk = body.subarray(sent, sent + CHUNK);
      // Timers fire late, and that must not slow the line: it may catch up a little.
      lineFree = Math.max(lineFree, performance.now() - 5);
      lineFree += (chunk.length * 8000) / host.bitsPerSecond;
      await sleep(lineFree - performance.now());
      response.write(chunk);
    }
    response.end();
  }

  const server = createServer((request, response) => {
    const path = request.url.split("?")[0].replace(/\/$/, "/index.html");
    const body = zipped.get(path);
    if (!body) return response.writeHead(404).end();
    host.bytesSent += body.length;
    response.writeHead(200, {
      "content-type": TYPES[extname(path)] ?? "application/octet-stream",
      "content-encoding": "gzip",
      "content-length": body.length,
      "cache-control": "max-age=3600",
    });
    return host.bitsPerSecond ? trickle(body, response) : response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  server.unref();
  const host = { url: `http://127.0.0.1:${server.address().port}/`, bytesSent: 0 };
  return host;
}
