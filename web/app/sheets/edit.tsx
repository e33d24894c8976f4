// Adding a character, or correcting one. Only the fields that were touched are sent.
import { useState } from "preact/hooks";
import type { Add, CharacterView, ClassSave, Edit } from "../../engine/core.gen.ts";
import { useAnswer, useGame } from "../game.ts";
import { Choice, Fold, NumberField, TextField, Toggle } from "../parts/controls.tsx";
import { Sheet } from "../parts/sheet.tsx";

type Fields = { [Name in Exclude<keyof Edit, "do" | "who">]?: NonNullable<Edit[Name]> };

const KITS = [0, 4, 6, 8, 10, 12] as const;

function fieldsOf(character: CharacterView): Fields {
  const { name, level, hp, max_hp, save_bonus, away, unrested, status } = character;
  return {
    ...{ name, level, hp, max_hp, save_bonus, away, unrested, status },
    class: character.class_name ?? undefined,
    save: character.save_is_typed ? character.save : undefined,
    kit: character.kit as Fields["kit"],
  };
}

function ClassPicker({ value, onChange }: { value?: string; onChange: (name?: string) => void }) {
  const { classes } = useGame().view.value.rules;
  const [other, setOther] = useState(value !== undefined && !classes.includes(value));
  return (
    <>
      <Choice
        label="Class"
        options={[
          ...classes.map((name) => ({ value: name, label: name })),
          { value: "", label: "Other" },
        ]}
        value={other ? "" : value}
        onChange={(name) => {
          setOther(!name);
          onChange(name || undefined);
        }}
      />
      {other && (
        <TextField
          label="Name of the class"
          value={value ?? ""}
          onChange={(name) => onChange(name || undefined)}
        />
      )}
    </>
  );
}

/** With an `id` it edits that character. */
export function EditSheet({ id }: { id?: string }) {
  const game = useGame();
  const character = game.view.value.party.find((each) => each.id === id);
  const [changes, setChanges] = useState<Fields>({});
  const fields = { ...(character && fieldsOf(character)), ...changes };
  const bind = <Name extends keyof Fields>(name: Name) => ({
    value: fields[name],
    onChange: (value: Fields[Name]) => setChanges({ ...changes, [name]: value }),
  });
  const table = useAnswer<ClassSave>({
    ask: "class_save",
    class: fields.class?.trim() || null,
    level: fields.level,
  });
  const tableSave = (table?.ok && table.save) || undefined;
  const { status = "up" } = fields;
  const blankHp = status === "up" ? fields.max_hp : 0;

  function save() {
    if (!id) return game.submit({ do: "add", ...changes } as Add);
    if (!Object.keys(changes).length) return game.close();
    // An emptied field means what it then shows.
    const blanks = { class: null, save: null, level: 1, hp: blankHp, save_bonus: 0, unrested: 0 };
    const emptied = Object.entries(blanks).filter(
      ([name]) => name in changes && changes[name as keyof Fields] === undefined,
    );
    game.submit({ do: "edit", who: id, ...changes, ...Object.fromEntries(emptied) });
  }

  const footer = (
    <div class="row">
      {id && (
        <button type="button" class="large" onClick={() => game.submit({ do: "remove", who: id })}>
          Remove
        </button>
      )}
      <button type="submit" class="primary large">
        {id ? "Save" : "Add to the party"}
      </button>
    </div>
  );
  return (
    <Sheet
      title={character ? `Edit ${character.name}` : "New character"}
      footer={footer}
      onSubmit={save}
    >
      <TextField
        label="Name"
        required
        first={!id || undefined}
        {...bind("name")}
        value={fields.name ?? ""}
      />
      <ClassPicker {...bind("class")} />
      <div class="row">
        <NumberField label="Level" blank={1} {...bind("level")} />
        <NumberField label="Maximum HP" min={1} required {...bind("max_hp")} />
        <NumberField label="Current HP" blank={blankHp} {...bind("hp")} />
        <NumberField label="Save vs Death" min={1} max={30} blank={tableSave} {...bind("save")} />
      </div>
      {id && (
        <Toggle
          label="Away"
          hint="Left out of rests and first aid"
          {...bind("away")}
          value={fields.away ?? false}
        />
      )}
      <Fold title="Kit, bonus and state" note={fields.kit ? `kit d${fields.kit}` : undefined}>
        <Choice
          label="Healer’s Kit"
          options={KITS.map((die) => ({ value: die, label: die ? `d${die}` : "None" }))}
          {...bind("kit")}
          value={fields.kit ?? 0}
        />
        <div class="row">
          <NumberField label="Bonus to saves" min={-30} blank={0} {...bind("save_bonus")} />
          <NumberField label="Unrested" blank={0} {...bind("unrested")} />
        </div>
        <Choice<typeof status>
          label="State"
          options={[
            { value: "up", label: "Awake" },
            { value: "down", label: "Unconscious" },
            { value: "dead", label: "Dead" },
          ]}
          value={status}
          onChange={(status) =>
            setChanges({
              ...changes,
              status,
              hp: status === "up" ? character?.hp || undefined : 0,
              wakes_in: undefined,
            })
          }
        />
        {status === "down" && <NumberField label="Turns until waking" {...bind("wakes_in")} />}
        {!id && <Toggle label="Away" {...bind("away")} value={fields.away ?? false} />}
      </Fold>
    </Sheet>
  );
}
