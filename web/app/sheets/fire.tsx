// Who is still in a fire that has caught several.
import { useState } from "preact/hooks";
import type { Damage } from "../../engine/core.gen.ts";
import { namesOf, useGame } from "../game.ts";
import type { Begun } from "../ongoing.ts";
import { Picks } from "../parts/controls.tsx";
import { Sheet } from "../parts/sheet.tsx";

export function FireSheet({ fire, burning }: { fire: Begun<Damage>; burning: string[] }) {
  const game = useGame();
  const [who, setWho] = useState<string[]>([]);
  const options = burning.map((id) => ({ value: id, label: namesOf(game.view.value, id) }));
  function putOut() {
    game.fires.end((other) => other === fire);
    const left = who.length ? burning.filter((id) => !who.includes(id)) : [];
    if (left.length) game.fires.begin({ ...fire, action: { ...fire.action, who: left } });
    game.close();
  }
  const footer = (
    <button type="submit" class="primary large" data-first>
      Put it out for {namesOf(game.view.value, who) || "everyone"}
    </button>
  );
  return (
    <Sheet title="Put the fire out" footer={footer} onSubmit={putOut}>
      <Picks label="Only for" options={options} value={who} onChange={setWho} />
    </Sheet>
  );
}
