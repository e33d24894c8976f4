// A client's line to the server. Requests and events each keep their order, as on a socket.
import { randomID } from "./objects.mjs";

export const setup = await (await fetch("setup")).json();
export const { switches } = setup;

const client = randomID();
const waiting = new Map();
const outbox = [];
let flushing = false;

async function flush() {
  if (flushing) return;
  flushing = true;
  while (outbox.length > 0) {
    const body = `[${outbox.splice(0).join(",")}]`;
    await fetch(`requests?client=${client}`, { method: "POST", body }).catch(() => {});
  }
  flushing = false;
}

/** What a test may arrange: requests that `loses` picks never reach the server, nor do later ones. */
export const line = { loses: null, lost: false, deaf: false };

export function post(message) {
  line.lost ||= Boolean(line.loses?.(message));
  if (line.lost) return;
  outbox.push(JSON.stringify(message));
  flush();
}

/** Resolves after the round trip, once this client has applied the change and fired its hooks. */
export function request(message) {
  const id = randomID();
  post({ ...message, id });
  return new Promise((resolve, reject) => waiting.set(id, { resolve, reject }));
}

export function connect(user, handlers) {
  const events = new EventSource(`events?client=${client}&user=${user}`);
  events.onmessage = ({ data }) => {
    if (line.deaf) return;
    const message = JSON.parse(data);
    if (message.op !== "answer") return handlers[message.op](message);
    const { resolve, reject } = waiting.get(message.id);
    waiting.delete(message.id);
    if (!message.error) return resolve(message.value);
    ui.notifications.error(message.error);
    reject(new Error(message.error));
  };
}
