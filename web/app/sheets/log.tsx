// Every step, the latest first, a page at a time.
import { useState } from "preact/hooks";
import type { Log, LogItem } from "../../engine/core.gen.ts";
import { useAnswer, useGame } from "../game.ts";
import { Fold } from "../parts/controls.tsx";
import { Icon } from "../parts/icon.tsx";
import { Problem, Sheet } from "../parts/sheet.tsx";
import { Lines } from "../parts/told.tsx";
import { prefs } from "../prefs.ts";
import { openRules } from "./open-rules.tsx";

const PAGE = 20;

function EveryDie({ position }: { position: number }) {
  const secrets = !prefs.hideSecrets.value;
  const reply = useAnswer<Log>({
    ask: "log",
    count: 1,
    before: position + 1,
    secrets,
    rolls: true,
  });
  const rolls = reply?.ok ? reply.items[0]?.rolls : undefined;
  return <Lines told={rolls?.map((text) => ({ text })) ?? []} />;
}

function Step({ item }: { item: LogItem }) {
  const game = useGame();
  const { id, title, time, told, undone, can_undo, verb } = item;
  return (
    <article class="step" data-undone={undone || undefined}>
      <div class="step-head">
        <h3>{verb === "undo" ? "Undo" : verb === "redo" ? "Redo" : title}</h3>
        <small>{undone ? `Undone · ${time}` : time}</small>
        {can_undo && (
          <button
            type="button"
            class="quiet square"
            aria-label={`Undo: ${title}`}
            title={`Undo: ${title}`}
            onClick={() => game.act({ do: "undo", entry: id })}
          >
            <Icon name="undo" />
          </button>
        )}
      </div>
      <Lines
        told={told}
        secrets={!prefs.hideSecrets.value}
        onRules={(ids) => openRules(game, ids)}
      />
      {item.many_dice && (
        <Fold title="Every die">
          <EveryDie position={item.position} />
        </Fold>
      )}
    </article>
  );
}

export function LogPages({ before }: { before?: number }) {
  const [earlier, setEarlier] = useState(false);
  const reply = useAnswer<Log>({ ask: "log", count: PAGE, before });
  if (!reply) return null;
  if (!reply.ok) return <Problem>{reply.error}</Problem>;
  const { items, more } = reply;
  return (
    <>
      {!items.length && <p class="hint">Nothing has happened yet.</p>}
      {items.map((item) => (
        <Step key={item.id} item={item} />
      ))}
      {more && earlier && <LogPages before={items.at(-1)?.position} />}
      {more && !earlier && (
        <button type="button" onClick={() => setEarlier(true)}>
          Earlier steps
        </button>
      )}
    </>
  );
}

export function LogSheet() {
  const game = useGame();
  const { redo } = game.view.value;
  const footer = redo && (
    <button type="button" onClick={() => game.act({ do: "redo" })}>
      <Icon name="redo" />
      Redo: {redo}
    </button>
  );
  return (
    <Sheet title="Log" wide footer={footer}>
      <div class="log">
        <LogPages />
      </div>
    </Sheet>
  );
}
