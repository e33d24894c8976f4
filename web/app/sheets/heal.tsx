// Magical healing that the rule set keeps one tap away.
import { namesOf, useGame } from "../game.ts";
import { Icon } from "../parts/icon.tsx";
import { Sheet } from "../parts/sheet.tsx";

export function HealSheet({ who }: { who: string[] }) {
  const game = useGame();
  const view = game.view.value;
  return (
    <Sheet title={`Heal ${namesOf(view, who)}`} subtitle="For another amount, type it first.">
      {view.rules.presets.map(({ name, amount }, position) => (
        <button
          key={name}
          type="button"
          class="healing large preset"
          data-first={position === 0 || undefined}
          onClick={() => game.submit({ do: "heal", who, amount, source: name })}
        >
          <Icon name="potion" />
          <span>{name}</span> <small>{amount}</small>
        </button>
      ))}
    </Sheet>
  );
}
