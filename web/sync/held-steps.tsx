// Steps that wait for the referee's word. It draws inside a `Table`, in the app or in Foundry.
import { useLayoutEffect, useState } from "preact/hooks";
import { type Game, useGame } from "../app/game.ts";
import { Toggle, toggled } from "../app/parts/controls.tsx";
import { Notice } from "../app/parts/notice.tsx";
import { Sheet } from "../app/parts/sheet.tsx";
import { Lines } from "../app/parts/told.tsx";
import { prefs } from "../app/prefs.ts";
import type { Action, HeldView, SyncedView, SyncView } from "../engine/core.gen.ts";
import { steps } from "./status.tsx";

const NOTHING: SyncView = { waiting: 0, held: [] };

export const useSync = (): SyncView =>
  (useGame().view.value as Partial<SyncedView>).sync ?? NOTHING;

/** It is sent as an action is, so that a table with real dice is asked for any it lacks. */
const settle = (game: Game, apply: string[], dismiss: string[]) =>
  game.act({ host: "settle", apply, dismiss } as unknown as Action);

function Question({ held: { id, why, title, reason } }: { held: HeldView }) {
  const game = useGame();
  const buttons = (
    <>
      <button type="button" class="quiet" onClick={() => settle(game, [], [id])}>
        {why === "roll" ? "No hit" : "No"}
      </button>
      <button type="button" class="primary" onClick={() => settle(game, [id], [])}>
        {why === "roll" ? "Roll it" : "Allow"}
      </button>
    </>
  );
  return (
    <Notice icon={why === "roll" ? "die" : "people"} buttons={buttons}>
      {why === "proposal" && <b>{title}? </b>}
      {reason}
    </Notice>
  );
}

function BatchSheet({ batch }: { batch: string }) {
  const game = useGame();
  const held = useSync().held.filter((step) => step.batch === batch);
  const [left, setLeft] = useState<string[]>([]);
  // Once it is settled, here or by another referee, there is nothing to show.
  useLayoutEffect(() => void (held.length || game.closeAll()), [held.length]);
  const all = held.map(({ id }) => id);
  const kept = all.filter((id) => !left.includes(id));
  const others = all.filter((id) => left.includes(id));
  const several = all.length > 1;
  const footer = (
    <div class="row">
      <button type="button" class="large" onClick={() => settle(game, [], all)}>
        {several ? "Dismiss all" : "Dismiss"}
      </button>
      <button
        type="button"
        class="primary large"
        disabled={!kept.length}
        onClick={() => settle(game, kept, others)}
      >
        {several ? `Apply ${steps(kept.length)}` : "Apply"}
      </button>
    </div>
  );
  return (
    <Sheet title="Did this happen too?" subtitle={held[0]?.reason} footer={footer}>
      <p>
        Apply plays {several ? "these steps" : "the step"} on the party as it is now, with the dice
        already rolled. Dismiss {several ? "them" : "it"} if the other device recorded the same
        thing.
      </p>
      {held.map(({ id, title, told }) => (
        <section key={id} class="card">
          {several ? (
            <Toggle
              label={title}
              value={!left.includes(id)}
              onChange={() => setLeft(toggled(left, id))}
            />
          ) : (
            <h3>{title}</h3>
          )}
          <Lines told={told} secrets={!prefs.hideSecrets.value} />
        </section>
      ))}
    </Sheet>
  );
}

function Batch({ first, count }: { first: HeldView; count: number }) {
  const game = useGame();
  const button = (
    <button
      type="button"
      class="primary"
      onClick={() => game.open(<BatchSheet batch={first.batch} />)}
    >
      Settle
    </button>
  );
  return (
    <Notice icon="warning" buttons={button}>
      <b>Held: {first.title}</b>
      {count > 1 && `, and ${steps(count - 1)} after it`}
    </Notice>
  );
}

export function HeldSteps() {
  const batches = new Map<string, HeldView[]>();
  for (const step of useSync().held) {
    if (!batches.has(step.batch)) batches.set(step.batch, []);
    batches.get(step.batch)?.push(step);
  }
  return (
    <>
      {[...batches.values()].map(([first, ...rest]) => {
        if (!first) return null;
        return first.why === "conflict" || rest.length ? (
          <Batch key={first.batch} first={first} count={rest.length + 1} />
        ) : (
          <Question key={first.batch} held={first} />
        );
      })}
    </>
  );
}
