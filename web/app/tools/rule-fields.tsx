// The controls that the house-rules editor is made of. The core says what is wrong with a value.
import type { ComponentChildren } from "preact";
import { TextField } from "../parts/controls.tsx";
import { Icon, IconButton } from "../parts/icon.tsx";

export interface Editing<T> {
  value: T;
  onChange: (value: T) => void;
}

/** Gives the props that edit one field of a record. A field that it lacks shows as `absent`. */
export function fieldsOf<T extends object>({ value, onChange }: Editing<T>) {
  return <Key extends keyof T>(key: Key, absent?: T[Key]) => ({
    value: (value[key] ?? absent) as NonNullable<T[Key]>,
    onChange: (field: T[Key] | undefined) => onChange({ ...value, [key]: field }),
  });
}

/** A whole number or dice. */
export function AmountField(props: Editing<number | string> & { label: string }) {
  const onChange = (text: string) => props.onChange(/^\d{1,9}$/.test(text) ? Number(text) : text);
  return <TextField label={props.label} value={`${props.value}`} onChange={onChange} />;
}

/** A number with no steppers, for a row of several. */
export function SmallNumber(props: Editing<number | undefined> & { label: string }) {
  return (
    <label class="field small-number">
      <span>{props.label}</span>
      <input
        type="number"
        inputMode="numeric"
        value={props.value ?? ""}
        onInput={({ currentTarget: input }) =>
          props.onChange(input.value ? input.valueAsNumber : undefined)
        }
      />
    </label>
  );
}

interface ListProps<T> extends Editing<T[]> {
  /** What one item is called. */
  noun: string;
  fresh: (last?: T) => T;
  /** Each item is one line, with no frame. */
  plain?: boolean;
  children: (item: Editing<T>) => ComponentChildren;
}

export function List<T>({ value, onChange, noun, fresh, plain, children }: ListProps<T>) {
  return (
    <div class="items">
      {value.map((item, place) => (
        <fieldset
          key={place}
          class={plain ? "item" : "item card"}
          aria-label={`${noun} ${place + 1}`}
        >
          <div class="item-fields">
            {children({ value: item, onChange: (next) => onChange(value.with(place, next)) })}
          </div>
          <IconButton
            icon="close"
            label={`Remove ${noun} ${place + 1}`}
            onClick={() => onChange(value.toSpliced(place, 1))}
          />
        </fieldset>
      ))}
      <button
        type="button"
        class="quiet add"
        onClick={() => onChange([...value, fresh(value.at(-1))])}
      >
        <Icon name="add" />
        Add {noun}
      </button>
    </div>
  );
}
