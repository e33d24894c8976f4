// A socket to a bridge that says hello, notices when it has died, and comes back by itself.
import { signal } from "@preact/signals";
import Socket from "partysocket/ws";
import type { Message } from "./messages.ts";

export type WireStatus =
  | { state: "connecting" | "live" | "offline"; reason?: string }
  /** Trying again would not help until someone does what `reason` says. */
  | { state: "blocked"; reason: string };

export interface Hello {
  token: string;
  campaign?: string;
  name?: string;
  key?: string;
}

const PROTOCOL = 1;
const PING_MS = 15_000;
const SILENCE_MS = 8_000;
const AFTER_FAILURE_MS = 5_000;
const FINAL = ["bad_token", "update_bridge"];
const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

/** Browsers refuse this pairing without telling the page why. */
function mixedContent(address: string): string | undefined {
  const { protocol, hostname } = new URL(address);
  if (self.origin.startsWith("https:") && protocol === "http:" && !LOOPBACK.includes(hostname)) {
    return (
      "This page is on https, so the browser will not let it reach a bridge on plain http. " +
      `Open the bridge's own page at ${address}, or start the bridge with --cert and --key.`
    );
  }
}

export class Wire {
  readonly status = signal<WireStatus>({ state: "connecting" });

  readonly #address: string;
  readonly #hello: () => Hello;
  readonly #hear: (message: Message, text: string) => void;
  #socket?: Socket;
  #running?: AbortController;
  #deadline?: ReturnType<typeof setTimeout>;
  #failure?: string;

  constructor(address: string, hello: () => Hello, hear: (message: Message, text: string) => void) {
    this.#address = address;
    this.#hello = hello;
    this.#hear = hear;
  }

  start(): void {
    this.#hangUp();
    const reason = mixedContent(this.#address);
    this.status.value = reason ? { state: "blocked", reason } : { state: "connecting" };
    if (reason) return;

    const url = new URL("socket", this.#address).href.replace(/^http/, "ws");
    const delays = { minReconnectionDelay: 500, maxReconnectionDelay: 5_000 };
    const socket = new Socket(url, [], { ...delays, maxEnqueuedMessages: 0 });
    this.#socket = socket;
    socket.onopen = () => {
      socket.send(JSON.stringify({ type: "hello", protocol: PROTOCOL, ...this.#hello() }));
      this.#reconnectIn(SILENCE_MS);
    };
    socket.onmessage = ({ data }) => this.#receive(data);
    socket.onclose = () => {
      this.#clearDeadline();
      this.status.value = { state: "offline", reason: this.#failure };
    };

    // A phone that slept wakes with a socket that looks open and is not.
    this.#running = new AbortController();
    const { signal } = this.#running;
    const awake = () => (socket.readyState === socket.OPEN ? this.#ping() : socket.reconnect());
    const timer = setInterval(() => this.#ping(), PING_MS);
    signal.onabort = () => clearInterval(timer);
    addEventListener("online", awake, { signal });
    addEventListener("offline", () => this.#ping(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || awake(), { signal });
  }

  stop(): void {
    this.#hangUp();
    this.status.value = { state: "offline" };
  }

  /** Whatever is sent while it is not live is dropped, so say it again after the next welcome. */
  send(message: object | string): void {
    if (this.status.peek().state !== "live") return;
    this.#socket?.send(typeof message === "string" ? message : JSON.stringify(message));
  }

  /** Something went wrong that may pass, such as a full disk. Say so, and start over in a while. */
  fail(reason: string): void {
    if (!this.#socket) return;
    this.#failure = reason;
    this.status.value = { state: "offline", reason };
    this.#reconnectIn(AFTER_FAILURE_MS);
  }

  block(reason: string): void {
    this.#hangUp();
    this.status.value = { state: "blocked", reason };
  }

  #hangUp(): void {
    this.#running?.abort();
    this.#clearDeadline();
    if (this.#socket) this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket?.close();
    this.#socket = undefined;
  }

  #receive(text: string): void {
    const message = JSON.parse(text) as Message;
    if (message.type === "welcome") {
      this.#failure = undefined;
      this.status.value = { state: "live" };
    }
    const live = this.status.peek().state === "live";
    if (live) this.#clearDeadline();
    if (message.type === "error" && message.code !== "refused" && !FINAL.includes(message.code)) {
      this.fail(message.error);
    } else if (message.type === "error" && (FINAL.includes(message.code) || !live)) {
      this.block(message.error);
    } else if (live) this.#hear(message, text);
  }

  #ping(): void {
    if (this.status.peek().state !== "live" || this.#deadline) return;
    this.send({ type: "ping" });
    this.#reconnectIn(SILENCE_MS);
  }

  #reconnectIn(ms: number): void {
    this.#clearDeadline();
    this.#deadline = setTimeout(() => this.#socket?.reconnect(), ms);
  }

  #clearDeadline(): void {
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
  }
}
