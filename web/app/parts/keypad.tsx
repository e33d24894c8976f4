// A number, or dice, typed on large keys. The phone's own keyboard stays away.
import type { ComponentChildren } from "preact";
import { Icon } from "./icon.tsx";

const ERASE = "<";
const DIGITS = [..."1234567890<"];
const WITH_DICE = [..."123d<456+-7890"];
const NAMES: Record<string, string> = { d: "d, for dice", "+": "plus", "-": "minus", "<": "Erase" };

interface Props {
  label: string;
  value: string;
  onChange: (value: string) => void;
  /** Offer the keys of a dice expression. */
  dice?: boolean;
  placeholder?: string;
  /** Do not show what is typed. */
  secret?: boolean;
}

/** Send what is typed next to the readout of the sheet that this element is in. */
export function focusReadout(element: Element): void {
  element.closest(".sheet")?.querySelector<HTMLElement>(".readout")?.focus({ preventScroll: true });
}

export function Readout({ label, value, onChange, placeholder, secret }: Props) {
  return (
    <input
      class={secret ? "readout secret" : "readout"}
      type="text"
      inputMode="none"
      autocomplete="off"
      spellcheck={false}
      aria-label={label}
      placeholder={placeholder}
      value={value}
      data-first
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

/** The keys are out of the tab order, since a keyboard types into the readout. */
export function Key(props: {
  name?: string;
  wide?: boolean;
  onPress: () => void;
  children: ComponentChildren;
}) {
  return (
    <button
      type="button"
      class={props.wide ? "wide" : undefined}
      tabIndex={-1}
      aria-label={props.name}
      onMouseDown={(event) => {
        event.preventDefault();
        focusReadout(event.currentTarget);
      }}
      onClick={props.onPress}
    >
      {props.children}
    </button>
  );
}

export function Keypad(props: Props) {
  const { value, onChange, dice } = props;
  return (
    <>
      <Readout {...props} />
      <div class={dice ? "keypad with-dice" : "keypad"}>
        {(dice ? WITH_DICE : DIGITS).map((key) => (
          <Key
            key={key}
            name={NAMES[key]}
            wide={key === "0"}
            onPress={() => onChange(key === ERASE ? value.slice(0, -1) : value + key)}
          >
            {key === ERASE ? <Icon name="erase" /> : key.replace("-", "−")}
          </Key>
        ))}
      </div>
    </>
  );
}

/** What the core takes as an amount: a whole number, or else the text as dice. */
export const amountOf = (text: string): number | string =>
  /^\s*\d{1,15}\s*$/.test(text) ? Number(text) : text.trim();
