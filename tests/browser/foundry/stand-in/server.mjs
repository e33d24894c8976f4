// A stand-in for Foundry VTT with the OSE system: it installs a module's zip and serves a world
// to any number of browser tabs. It reproduces documented behaviour, and holds no code of Foundry's.
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, extname, join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { unzipSync } from "fflate";
import sirv from "sirv";
import { DEFAULTS } from "./switches.mjs";
import { World } from "./world.mjs";

const ZIP = new URL("../../../../dist/bedroll-foundry.zip", import.meta.url);
const clientFiles = sirv(fileURLToPath(new URL("client", import.meta.url)));

async function install(folder) {
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(ZIP)))) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  const read = (...path) => JSON.parse(readFileSync(join(folder, ...path), "utf8"));
  const manifest = read("module.json");
  for (const pack of manifest.packs) {
    await extractPack(join(folder, pack.path), join(folder, "unpacked"));
  }
  const macros = readdirSync(join(folder, "unpacked")).map((file) => read("unpacked", file));
  return { manifest, macros };
}

function moduleFiles(folder, switches) {
  return sirv(folder, {
    etag: true,
    setHeaders(response, path) {
      const type = extname(path);
      if (switches.otherOrigin) response.setHeader("Access-Control-Allow-Origin", "*");
      if (type === ".html" && switches.generation >= 14) {
        response.setHeader("Content-Type", "text/plain");
      } else if (!switches.knowsFileTypes && [".wasm", ".zip", ".py"].includes(type)) {
        response.setHeader("Content-Type", "application/octet-stream");
      }
    },
  });
}

/** Hand the request to `serve` if it is for a file under `prefix`. */
function serveUnder(prefix, serve, request, response) {
  if (!request.url.startsWith(`${prefix}/`)) return response.writeHead(404).end();
  request.url = request.url.slice(prefix.length);
  serve(request, response);
}

async function listen(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { server, origin: `http://127.0.0.1:${server.address().port}` };
}

/** Start a world. Open `${url}/?user=Ann` to join it. */
export async function startFoundry(chosen = {}) {
  const switches = { ...DEFAULTS, ...chosen };
  const folder = mkdtempSync(join(tmpdir(), "foundry-"));
  const { manifest, macros } = await install(folder);
  const world = new World(switches);
  const files = moduleFiles(folder, switches);
  const assetPath = `/bazaar/modules/${manifest.id}/${manifest.version}`;
  const assets = await listen((...exchange) => serveUnder(assetPath, files, ...exchange));
  const modulePath = `${switches.prefix}/modules/${manifest.id}`;
  const moduleUrl = switches.otherOrigin ? assets.origin + assetPath : modulePath;

  const game = await listen(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, "http://foundry");
    const client = searchParams.get("client");
    if (pathname === `${switches.prefix}/events`) {
      response.writeHead(200, { "Content-Type": "text/event-stream" });
      const send = (message) => response.write(`data: ${JSON.stringify(message)}\n\n`);
      world.join(client, searchParams.get("user"), send);
      response.on("close", () => world.leave(client));
    } else if (pathname === `${switches.prefix}/requests`) {
      const requests = await json(request).catch(() => []);
      if (switches.latency > 0) await delay(switches.latency);
      for (const each of requests) world.handle(client, each);
      response.end();
    } else if (pathname === `${switches.prefix}/setup`) {
      response.end(JSON.stringify({ switches, manifest, macros, moduleUrl }));
    } else if (pathname.startsWith(modulePath) && !switches.otherOrigin) {
      serveUnder(modulePath, files, request, response);
    } else serveUnder(switches.prefix, clientFiles, request, response);
  });

  return {
    world,
    manifest,
    macros,
    url: game.origin + switches.prefix,
    close() {
      for (const { server } of [game, assets]) server.close().closeAllConnections();
      rmSync(folder, { recursive: true });
    },
  };
}
