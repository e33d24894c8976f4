// The controls that sheets are made of. Each is a native one underneath.
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon, type IconName } from "./icon.tsx";

interface Control<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

export function Toggle({ label, hint, value, onChange }: Control<boolean> & { hint?: string }) {
  return (
    <label class="toggle">
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
      <span class="toggle-word" aria-hidden="true">
        {value ? "Yes" : "No"}
      </span>
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
    </label>
  );
}

export interface Option<T> {
  value: T;
  label: string;
  hint?: string;
}

interface ChipProps {
  label: string;
  hint?: string;
  /** The group of a radio button. Without one, it is a checkbox. */
  group?: string;
  /** What a screen reader calls it, where the label alone would not tell it from others. */
  name?: string;
  checked: boolean;
  onChange: () => void;
}

export function Chip({ label, hint, group, name, checked, onChange }: ChipProps) {
  return (
    <label class="chip">
      <input
        type={group ? "radio" : "checkbox"}
        name={group}
        aria-label={name}
        checked={checked}
        onChange={onChange}
      />
      <span>{label}</span>
      {hint && <small>{hint}</small>}
    </label>
  );
}

interface ChoiceProps<T> extends Control<T> {
  options: Option<T>[];
  /** The options speak for themselves, so the label is only read out. */
  bare?: boolean;
}

/** One of a few. */
export function Choice<T>({ label, options, bare, value, onChange }: ChoiceProps<T>) {
  const group = useId();
  return (
    <fieldset class="chips">
      <legend class={bare ? "unseen" : undefined}>{label}</legend>
      {options.map((option) => (
        <Chip
          key={option.value}
          label={option.label}
          hint={option.hint}
          group={group}
          checked={option.value === value}
          onChange={() => onChange(option.value)}
        />
      ))}
    </fieldset>
  );
}

/** The list with this item added at its end, or taken out if it was there. */
export const toggled = <T,>(items: T[], item: T): T[] =>
  items.includes(item) ? items.filter((each) => each !== item) : [...items, item];

/** Any of a few, in the order in which they were picked. */
export function Picks<T>({
  label,
  options,
  value,
  onChange,
}: Control<T[]> & { options: Option<T>[] }) {
  return (
    <fieldset class="chips">
      <legend>{label}</legend>
      {options.map((option) => (
        <Chip
          key={option.value}
          label={option.label}
          hint={option.hint}
          checked={value.includes(option.value)}
          onChange={() => onChange(toggled(value, option.value))}
        />
      ))}
    </fieldset>
  );
}

interface TextProps extends Control<string> {
  placeholder?: string;
  required?: boolean;
  /** Take the focus when the sheet opens. */
  first?: boolean;
}

export function TextField({ label, value, onChange, placeholder, required, first }: TextProps) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        autocomplete="off"
        value={value}
        placeholder={placeholder}
        required={required}
        data-first={first}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

interface NumberProps extends Control<number | undefined> {
  min?: number;
  max?: number;
  /** What an empty field means. */
  blank?: number;
  required?: boolean;
  /** It takes the focus when its sheet opens. */
  first?: boolean;
}

/** A whole number to type or step to. Empty is `undefined`. */
export function NumberField(props: NumberProps) {
  const { label, value, onChange, min = 0, max = 1_000_000, blank, required, first } = props;
  const id = useId();
  const stepper = (by: number, icon: IconName, word: string) => (
    <button
      type="button"
      tabIndex={-1}
      aria-label={`${word}: ${label}`}
      onClick={() => onChange(Math.max(min, Math.min(max, (value ?? blank ?? 0) + by)))}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="stepper">
        {stepper(-1, "minus", "Less")}
        <input
          id={id}
          type="number"
          // A phone's numeric pad has no minus sign.
          inputMode={min < 0 ? undefined : "numeric"}
          min={min}
          max={max}
          value={value ?? ""}
          placeholder={blank?.toString()}
          required={required}
          data-first={first || undefined}
          onFocus={(event) => event.currentTarget.select()}
          onInput={({ currentTarget: input }) =>
            onChange(input.value === "" ? undefined : input.valueAsNumber)
          }
        />
        {stepper(1, "add", "More")}
      </div>
    </div>
  );
}

interface FoldProps {
  title: ComponentChildren;
  /** Shown beside the title: what is set inside. */
  note?: ComponentChildren;
  open?: boolean;
  children: ComponentChildren;
}

/** What is rarely needed, one tap away. It is drawn only once opened. */
export function Fold({ title, note, open: atFirst = false, children }: FoldProps) {
  const [chosen, setOpen] = useState<boolean>();
  const open = chosen ?? atFirst;
  const fold = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (chosen) fold.current?.scrollIntoView({ block: "nearest" });
  }, [chosen]);
  return (
    <div class="fold" ref={fold}>
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        <span>{title}</span> {note && <small>{note}</small>}
      </button>
      {open && <div class="stack">{children}</div>}
    </div>
  );
}
