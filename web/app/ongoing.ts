// What a step set going, such as a fire or a broken night. It ends if that step is undone, or once
// the clock has left it behind.
import { type Signal, signal } from "@preact/signals";
import { remembered } from "./prefs.ts";

export interface Begun<Action> {
  /** What the next tap will send. */
  action: Action;
  entry?: string;
  /** The game clock just after it began. */
  at: number;
}

export class Ongoing<Action> {
  readonly all: Signal<Begun<Action>[]>;
  readonly #seconds: number;

  /** With a `name`, it outlasts a reload. */
  constructor(name: string | undefined, seconds: number) {
    this.all = name ? remembered(name, []) : signal([]);
    this.#seconds = seconds;
  }

  get latest(): Action | undefined {
    return this.all.value.at(-1)?.action;
  }

  begin(begun: Begun<Action>): void {
    this.all.value = [...this.all.peek(), begun];
  }

  /** End those that `ends` picks, or all. */
  end(ends: (begun: Begun<Action>) => boolean = () => true): void {
    if (this.all.peek().some(ends)) this.all.value = this.all.peek().filter((each) => !ends(each));
  }

  follow(clock: number, undone?: string): void {
    this.end(({ at }) => clock < at || clock >= at + this.#seconds);
    if (undone) this.end(({ entry }) => entry === undone);
  }
}
