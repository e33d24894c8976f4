// What every screen of one table shares: the view, the open sheets, and the way to the core.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { createContext, type VNode } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Action, Damage, Line, Log, News, Question, Rest, View } from "../engine/core.gen.ts";
import type { Reply } from "../engine/reply.ts";
import type { Session } from "../engine/session.ts";
import { Ongoing } from "./ongoing.ts";
import { prefs } from "./prefs.ts";
import { askingForDice, type DiceRequest } from "./real-dice.ts";

export type TableSession = Pick<Session, "view" | "status" | "send" | "onStored" | "retry">;

/** The latest step, as the table was told it. */
export interface Latest {
  entry: string;
  told: Line[];
}

/** How much game time may pass before a fire, or a broken night, is taken to be over. */
const [FIRE_SECONDS, NIGHT_SECONDS] = [600, 86_400];

/** Stands in until the stored view or Python's first answer is there. */
const NO_VIEW = {
  party: [],
  time: "",
  rules: { classes: [], lodgings: [], presets: [], falling: [], further: [] },
} as unknown as View;

export class Game {
  readonly session: TableSession;
  readonly view: ReadonlySignal<View>;
  /** Whether Python has started. */
  readonly ready: ReadonlySignal<boolean>;
  /** The open sheets, the topmost last. */
  readonly sheets = signal<VNode[]>([]);
  readonly dice = signal<DiceRequest | undefined>(undefined);
  readonly latest = signal<Latest | undefined>(undefined);
  /** What a screen reader should say next. */
  readonly announcement = signal<Latest | undefined>(undefined);
  /** Why the last thing asked for was refused. */
  readonly problem = signal<string | undefined>(undefined);
  /** Hits that come again each round. */
  readonly fires: Ongoing<Damage>;
  /** A rest that an encounter has interrupted. */
  readonly brokenNight: Ongoing<Rest>;
  /** Whether there is room for a second column. */
  readonly wide = signal(false);
  #submitting: VNode[] | undefined;
  #toldView: View | undefined;

  /** With the campaign's `id`, a fire and a broken night outlast a reload. */
  constructor(session: TableSession, id?: string) {
    this.fires = new Ongoing(id && `fires:${id}`, FIRE_SECONDS);
    this.brokenNight = new Ongoing(id && `broken-night:${id}`, NIGHT_SECONDS);
    this.session = session;
    this.view = computed(() => session.view.value ?? NO_VIEW);
    this.ready = computed(() => session.status.value.state === "ready");
  }

  /** Follow the session's steps. Returns a function that stops. */
  follow(): () => void {
    return this.session.onStored((reply) => {
      if (reply.told && reply.entry) this.#tell(reply.view, reply as unknown as Latest);
      // Steps from other devices that arrive together are told together.
      const news = (reply.news ?? []) as News[];
      const entry = news.at(-1)?.id;
      if (entry) this.#tell(reply.view, { entry, told: news.flatMap(({ told }) => told) });
    });
  }

  /** Show the log's last step if it was made elsewhere, or before the page was opened. */
  async catchUp(): Promise<void> {
    const view = this.view.peek();
    if (view === this.#toldView || !view.length) return;
    const reply = await this.send<Log>({ ask: "log", count: 1 });
    const item = reply.ok ? reply.items[0] : undefined;
    if (!item || view !== this.view.peek()) return;
    const latest = { entry: item.id, told: item.told };
    if (this.latest.peek()) this.#tell(view, latest);
    else this.latest.value = latest;
  }

  #tell(view: View, { entry, told }: Latest): void {
    this.#toldView = view;
    this.#outlive(view);
    if (entry === this.latest.peek()?.entry) return;
    batch(() => {
      this.latest.value = this.announcement.value = { entry, told };
    });
  }

  send<Fields = object>(message: object): Promise<Reply<Fields>> {
    return this.session.send<Fields>(message);
  }

  /** Send what may roll dice. If it is refused or cancelled there is no reply, and `problem` says why. */
  async roll<Fields>(request: Action | Question): Promise<Fields | undefined> {
    this.problem.value = undefined;
    const reply = await (prefs.realDice.peek()
      ? askingForDice<Fields>(this, request)
      : this.send<Fields>(request));
    if (reply.ok) return reply;
    this.problem.value = reply.error;
  }

  /** Carry out an action. Resolves to whether it was done and stored. */
  async act(action: Action): Promise<boolean> {
    const reply = await this.roll<Partial<Latest> & { view?: View; undone?: string }>(action);
    if (reply?.entry && reply.told) this.#tell(reply.view ?? this.view.peek(), reply as Latest);
    if (reply?.undone) this.#outlive(this.view.peek(), reply.undone);
    return reply !== undefined;
  }

  /** Let the step just taken set something going. */
  begin<Next>(ongoing: Ongoing<Next>, action: Next): void {
    const at = (this.#toldView ?? this.view.peek()).seconds;
    ongoing.begin({ action, entry: this.latest.peek()?.entry, at });
  }

  #outlive({ seconds }: View, undone?: string): void {
    for (const each of [this.fires, this.brokenNight]) each.follow(seconds, undone);
  }

  /** Carry out a sheet's action and return to the party. A second tap meanwhile does nothing. */
  async submit(action: Action): Promise<boolean> {
    const sheets = this.sheets.peek();
    if (this.#submitting === sheets) return false;
    this.#submitting = sheets;
    const done = await this.act(action);
    this.#submitting = undefined;
    // While Python starts, the referee may have gone on to another sheet.
    if (done && this.sheets.peek() === sheets) this.sheets.value = [];
    return done;
  }

  open(sheet: VNode): void {
    this.#show([...this.sheets.peek(), sheet]);
  }

  /** Close the topmost sheet. */
  close(): void {
    const dice = this.dice.peek();
    if (dice) dice.answer("cancel");
    else this.#show(this.sheets.peek().slice(0, -1));
  }

  closeAll(): void {
    this.dice.peek()?.answer("cancel");
    this.#show([]);
  }

  #show(sheets: VNode[]): void {
    batch(() => {
      this.problem.value = undefined;
      this.sheets.value = sheets;
    });
  }
}

export const GameContext = createContext<Game>(undefined as never);
export const useGame = (): Game => useContext(GameContext);

/** The reply to a question, asked again when it or the table changes. The last reply stays meanwhile. */
export function useAnswer<Fields>(question: object | undefined): Reply<Fields> | undefined {
  const game = useGame();
  const [reply, setReply] = useState<Reply<Fields>>();
  const text = JSON.stringify(question);
  useEffect(() => {
    let wanted = true;
    if (question) game.send<Fields>(question).then((answer) => wanted && setReply(answer));
    else setReply(undefined);
    return () => {
      wanted = false;
    };
  }, [game, text, game.view.value]);
  return question && reply;
}

/** These characters' names, in party order. */
export function namesOf({ party }: View, who: string | string[]): string {
  const ids = new Set([who].flat());
  return party.flatMap(({ id, name }) => (ids.has(id) ? name : [])).join(", ");
}
