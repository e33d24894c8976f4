// The four things that a thumb does most.
import { useGame } from "../game.ts";
import { Icon, type IconName, Shortcut } from "../parts/icon.tsx";
import { prefs } from "../prefs.ts";
import { commands } from "./commands.tsx";

export function Dock() {
  const game = useGame();
  const { undo, rules } = game.view.value;
  const button = (name: keyof typeof commands, icon: IconName, more: object = {}) => {
    const { key, label, run } = commands[name];
    const shortcut = prefs.shortcuts.value ? key : undefined;
    return (
      <button type="button" aria-keyshortcuts={shortcut} onClick={() => run(game)} {...more}>
        <Icon name={icon} />
        {label}
        {shortcut && <Shortcut>{shortcut}</Shortcut>}
      </button>
    );
  };
  return (
    <nav class="dock" aria-label="Actions">
      {button("undo", "undo", { disabled: !undo, title: undo && `Undo: ${undo}` })}
      {button("rest", "tent")}
      {rules.first_aid && button("firstAid", "aid")}
      {button("nextTurn", "hourglass", { class: "primary" })}
    </nav>
  );
}
