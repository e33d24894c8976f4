// The stack of open sheets. Those beneath the top keep what was typed in them.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useGame } from "../game.ts";
import { DiceSheet } from "../sheets/dice.tsx";

function focused(): Element | null {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

function Layer({ covered, children }: { covered: boolean; children: ComponentChildren }) {
  const game = useGame();
  const [opener] = useState(focused);
  const layer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const root = layer.current?.closest<HTMLElement>(".bedroll");
    // Wait until what lay beneath is no longer inert or hidden.
    return () =>
      queueMicrotask(() => {
        if (root?.contains(focused())) return;
        (opener as HTMLElement | null)?.focus({ preventScroll: true });
        if (!root?.contains(focused())) root?.focus({ preventScroll: true });
      });
  }, []);
  return (
    <div class="layer" hidden={covered} ref={layer}>
      <div class="scrim" aria-hidden="true" onClick={() => game.closeAll()} />
      {children}
    </div>
  );
}

export function Sheets() {
  const game = useGame();
  const dice = game.dice.value;
  const sheets = dice
    ? [...game.sheets.value, <DiceSheet key="dice" request={dice} />]
    : game.sheets.value;
  return sheets.map((sheet, depth) => (
    <Layer key={sheet.key ?? sheet} covered={depth < sheets.length - 1}>
      {sheet}
    </Layer>
  ));
}
