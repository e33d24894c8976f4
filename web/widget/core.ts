// Asks py_rules, which runs on Brython in a worker: a tenth of Pyodide's download.
import { signal } from "@preact/signals";
import { type Remote, wrap } from "comlink";
import { useEffect, useState } from "preact/hooks";
import type { Reference } from "../engine/core.gen.ts";
import type { Interpreter } from "../engine/interpreter.ts";
import { reasonOf } from "../engine/reply.ts";

declare const BRYTHON_WORKER: string;

/** The rules to read. They are there once Python is ready. */
export const rules = signal<Reference | undefined>(undefined);
export const failure = signal<string | undefined>(undefined);

let worker: Worker | undefined;
let python: Remote<Interpreter>;

export async function ask<Answer>(question: object): Promise<Answer> {
  const reply = JSON.parse(await python.call(JSON.stringify(question)));
  if (!reply.ok) throw new Error(reply.error);
  return reply;
}

export function fail(error: unknown): void {
  failure.value = reasonOf(error);
}

/** Start Python, or start it again after a failure. */
export async function start(): Promise<void> {
  failure.value = undefined;
  rules.value = undefined;
  worker?.terminate();
  worker = new Worker(BRYTHON_WORKER);
  worker.onerror = (event) => fail(event.message || "The rules could not be downloaded.");
  python = wrap(worker);
  try {
    await python.start();
    rules.value = await ask<Reference>({ ask: "reference" });
    performance.mark("bedroll:ready");
  } catch (error) {
    fail(error);
  }
}

/** The answer to a question that rolls nothing. The last answer stays until the next is in. */
export function useAnswer<Answer>(question: object | undefined): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  const text = JSON.stringify(question);
  useEffect(() => {
    if (text) ask<Answer>(JSON.parse(text)).then(setAnswer, fail);
  }, [text]);
  return answer;
}
