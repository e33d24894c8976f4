// Death with no roll, by the referee's word.
import { useState } from "preact/hooks";
import { namesOf, useGame } from "../game.ts";
import { TextField } from "../parts/controls.tsx";
import { Icon } from "../parts/icon.tsx";
import { Sheet } from "../parts/sheet.tsx";

export function KillSheet({ who, source }: { who: string[]; source: string }) {
  const game = useGame();
  const [cause, setCause] = useState(source);
  const footer = (
    <button type="submit" class="danger large" data-first>
      <Icon name="skull" />
      Dead, with no roll
    </button>
  );
  return (
    <Sheet
      title={namesOf(game.view.value, who)}
      subtitle="For what nothing could survive."
      footer={footer}
      onSubmit={() => game.submit({ do: "kill", who, source: cause.trim() })}
    >
      <TextField label="Cause" placeholder="lava, a swarm…" value={cause} onChange={setCause} />
    </Sheet>
  );
}
