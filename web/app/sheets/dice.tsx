// Asks what a real die showed.
import { useState } from "preact/hooks";
import { Toggle } from "../parts/controls.tsx";
import { Key, Keypad, Readout } from "../parts/keypad.tsx";
import { Sheet } from "../parts/sheet.tsx";
import { prefs } from "../prefs.ts";
import type { DiceRequest } from "../real-dice.ts";

/** With no more results than this, each has a key of its own, and one tap answers. */
const MOST_KEYS = 20;

export function DiceSheet({ request }: { request: DiceRequest }) {
  const { sides, count, given, answer } = request;
  const [typed, setTyped] = useState("");
  const [oneByOne, setOneByOne] = useState(false);

  const asTotal = request.total && !oneByOne;
  const dice = asTotal ? count : 1;
  const results = dice * sides - dice + 1;
  function give(number: number) {
    setTyped("");
    answer(asTotal ? { total: number } : number);
  }
  const readout = {
    label: asTotal ? "Total" : "Face",
    placeholder: asTotal ? `The total of ${count}d${sides}` : `The d${sides}’s face`,
    secret: request.secret && prefs.hideSecrets.value,
    value: typed,
    onChange: (text: string) => setTyped(text.replace(/\D/g, "")),
  };

  const footer = (
    <div class="row small">
      <button type="button" disabled={!given} onClick={() => answer("back")}>
        Last die again
      </button>
      <button type="button" onClick={() => answer("roll for me")}>
        Roll for me
      </button>
      <button type="submit" class="primary" disabled={!typed}>
        Enter
      </button>
    </div>
  );
  return (
    <Sheet
      title={`Roll ${count > 1 ? count : "a "}d${sides}`}
      subtitle={
        <span aria-live="polite" aria-atomic="true">
          for {request.for}
          {given > 0 && ` (roll ${given + 1})`}
        </span>
      }
      footer={footer}
      onSubmit={() => give(Number(typed))}
    >
      {request.total && (
        <Toggle label="One die at a time" value={oneByOne} onChange={setOneByOne} />
      )}
      {results > MOST_KEYS ? (
        <Keypad {...readout} />
      ) : (
        <>
          <Readout {...readout} />
          <div class="keypad faces">
            {Array.from({ length: results }, (_, above) => (
              <Key key={dice + above} onPress={() => give(dice + above)}>
                {dice + above}
              </Key>
            ))}
          </div>
        </>
      )}
    </Sheet>
  );
}
