// The session behind a GM's panel. It reads the campaign with a Python of its own, so that any GM
// tab can show it and long odds never hold up a hit. Whatever changes it goes to the keeper.
import type { Python } from "../../engine/python.ts";
import type { Reply } from "../../engine/reply.ts";
import { Session } from "../../engine/session.ts";
import { headRecord } from "../head.ts";
import { startModulePython } from "../keeper/python.ts";
import { WorldStore } from "../keeper/world-store.ts";
import type { Relay } from "../relay.ts";

const READING = ["file_frame", "read_file"];

export class Reader extends Session {
  readonly #relay: Relay;
  readonly #python: Python;
  readonly #stopFollowing: () => void;

  constructor(relay: Relay, python = startModulePython()) {
    super(python, new WorldStore(() => false));
    this.#relay = relay;
    this.#python = python;
    const head = headRecord();
    this.#stopFollowing = head.onChange(() => {
      this.view.value = head.read()?.view ?? this.view.peek();
    });
  }

  override send<Fields = object>(message: object): Promise<Reply<Fields>> {
    const reads = "ask" in message || ("host" in message && READING.includes(`${message.host}`));
    return reads
      ? super.send(message)
      : (this.#relay.send({ ...message }) as Promise<Reply<Fields>>);
  }

  override close(): void {
    super.close();
    this.#stopFollowing();
    // After what is queued, which would otherwise start Python again.
    void super.send({ ask: "view" }).then(() => this.#python.stop());
  }
}
