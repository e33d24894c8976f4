// A panel over the party. It is no <dialog>, as a modal one would cover all of a host's page.
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useGame } from "../game.ts";
import { Icon, IconButton } from "./icon.tsx";
import { inScreenWords } from "./screen-words.ts";

interface Props {
  title: string;
  subtitle?: ComponentChildren;
  /** Stays in reach while the rest scrolls. */
  footer?: ComponentChildren;
  /** Use more of a large screen. */
  wide?: boolean;
  /** Makes the sheet a form, which Enter or a submit button sends. */
  onSubmit?: () => void;
  onKeyDown?: (event: KeyboardEvent) => void;
  children?: ComponentChildren;
}

export function Problem({ children }: { children: ComponentChildren }) {
  return children ? (
    <p class="problem" role="alert">
      <Icon name="warning" />
      <span>{typeof children === "string" ? inScreenWords(children) : children}</span>
    </p>
  ) : null;
}

/** A sheet on a table's stack, which shows why the table's last request was refused. */
export function Sheet(props: Props) {
  const game = useGame();
  return <Panel {...props} problem={game.problem.value} onClose={() => game.close()} />;
}

export function Panel(props: Props & { problem?: string; onClose?: () => void }) {
  const { title, subtitle, footer, wide, problem, onSubmit, onKeyDown, onClose, children } = props;
  const titleId = useId();
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const first = panel.current?.querySelector<HTMLElement>("[data-first]:enabled");
    (first ?? panel.current)?.focus({ preventScroll: true });
  }, []);

  const content = (
    <>
      <div class="sheet-body stack" tabIndex={onSubmit ? undefined : 0}>
        {children}
      </div>
      {(footer || problem) && (
        <div class="sheet-foot">
          <Problem>{problem}</Problem>
          {footer}
        </div>
      )}
    </>
  );
  const submit = (event: Event) => {
    event.preventDefault();
    onSubmit?.();
  };
  return (
    <div
      class={wide ? "sheet wide" : "sheet"}
      role="dialog"
      aria-modal="true"
      aria-labelledby={titleId}
      tabIndex={-1}
      ref={panel}
      onKeyDown={onKeyDown}
    >
      <div class="sheet-head">
        <div>
          <h2 id={titleId}>{title}</h2>
          {subtitle && <p class="hint">{subtitle}</p>}
        </div>
        {onClose && <IconButton icon="close" label="Close" onClick={onClose} />}
      </div>
      {onSubmit ? <form onSubmit={submit}>{content}</form> : content}
    </div>
  );
}
