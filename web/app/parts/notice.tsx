// A strip across the party screen, with the buttons that answer it.
import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./icon.tsx";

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
