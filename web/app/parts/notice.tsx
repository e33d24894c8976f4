// A strip across the party screen, with the buttons that answer it.
import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Icon, IconButton, type IconName } from "./icon.tsx";
import { inScreenWords } from "./screen-words.ts";

interface Props {
  icon: IconName;
  /** Something is wrong, and a screen reader says so at once. */
  urgent?: boolean;
  buttons?: ComponentChildren;
  children: ComponentChildren;
}

export function Notice({ icon, urgent, buttons, children }: Props) {
  return (
    <div class="notice" data-tone={urgent ? "dead" : "save"}>
      <Icon name={icon} />
      <p role={urgent ? "alert" : "status"}>{children}</p>
      {buttons}
    </div>
  );
}

/** What has gone wrong, if anything, until it is hidden. */
export function ProblemNotice({ problem }: { problem: Signal<string | undefined> }) {
  const hide = () => {
    problem.value = undefined;
  };
  return problem.value ? (
    <Notice icon="warning" urgent buttons={<IconButton icon="close" label="Hide" onClick={hide} />}>
      {inScreenWords(problem.value)}
    </Notice>
  ) : null;
}
