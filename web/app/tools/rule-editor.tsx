// Every field of a rule set, a topic to a fold.
import type { CharacterClass, DeathTable, Row, RuleSet } from "../../engine/core.gen.ts";
import { Chip, Choice, Fold, NumberField, TextField, Toggle } from "../parts/controls.tsx";
import { AmountField, type Editing, fieldsOf, List, SmallNumber } from "./rule-fields.tsx";

const KIT_DICE = ([4, 6, 8, 10, 12] as const).map((die) => ({ value: die, label: `d${die}` }));

function RowFields({ further, ...editing }: Editing<Row> & { further: boolean }) {
  const { value: row, onChange } = editing;
  const field = fieldsOf(editing);
  const choose = (outcome: Row["outcome"]) =>
    onChange({
      ...row,
      outcome,
      save: outcome === "dead" ? undefined : row.save,
      hp: outcome === "awake" ? row.hp : undefined,
    });
  return (
    <>
      <SmallNumber label="From" {...field("from")} />
      <SmallNumber label="To" {...field("to")} />
      {row.outcome !== "dead" && (
        <Chip
          label="Save or die"
          checked={row.save ?? false}
          onChange={() => onChange({ ...row, save: !row.save })}
        />
      )}
      <label class="field">
        <span>{row.save ? "If saved" : "Outcome"}</span>
        <select
          value={row.outcome}
          onChange={(event) => choose(event.currentTarget.value as Row["outcome"])}
        >
          <option value="dead">Dead</option>
          <option value="unconscious">{further ? "No change" : "Unconscious"}</option>
          <option value="awake">Awake at once</option>
        </select>
      </label>
      {row.outcome === "awake" && <AmountField label="With HP" {...field("hp", 1)} />}
      <TextField label="Own text" placeholder="if any" {...field("text", "")} />
    </>
  );
}

function Column({ name, ...editing }: Editing<DeathTable> & { name: "falling" | "further" }) {
  function fresh(last?: Row): Row {
    const from = (last?.to ?? 0) + 1;
    return { from, to: Math.max(from, editing.value.die), outcome: "unconscious" };
  }
  return (
    <List<Row> noun="row" fresh={fresh} {...fieldsOf(editing)(name)}>
      {(row) => <RowFields further={name === "further"} {...row} />}
    </List>
  );
}

function ClassFields(editing: Editing<CharacterClass>) {
  const field = fieldsOf(editing);
  const { name, saves } = editing.value;
  return (
    <Fold title={name || "New class"} note={saves.map(({ save }) => save).join(", ")}>
      <TextField label="Class name" {...field("name")} />
      <List<CharacterClass["saves"][number]>
        plain
        noun="band"
        fresh={(last) => ({ level: (last?.level ?? 0) + 1, save: last?.save ?? 12 })}
        {...field("saves")}
      >
        {(band) => (
          <>
            <SmallNumber label="From level" {...fieldsOf(band)("level")} />
            <SmallNumber label="Save" {...fieldsOf(band)("save")} />
          </>
        )}
      </List>
      <List<string> plain noun="other name" fresh={() => ""} {...field("aliases", [])}>
        {(alias) => <TextField label="Also called" {...alias} />}
      </List>
    </Fold>
  );
}

function FirstAid(editing: Editing<RuleSet>) {
  const field = fieldsOf(editing);
  const aid = fieldsOf(field("first_aid"));
  const kit = fieldsOf(field("kit"));
  return (
    <>
      <Toggle label="There is first aid" {...aid("allowed")} />
      <div class="row">
        <AmountField label="HP without a kit" {...aid("hp")} />
        <AmountField label="HP with a kit" {...aid("kit_hp")} />
        <NumberField label="Turns it takes" {...aid("turns")} />
        <NumberField label="Within how many Turns" {...aid("window_turns")} />
      </div>
      <Toggle label="Wakes with at least 1 HP per level" {...aid("wakes_with_level")} />
      <Choice label="A new kit’s die" options={KIT_DICE} {...kit("die")} />
      <NumberField
        label="It steps down on this or less"
        min={1}
        max={12}
        {...kit("steps_down_on")}
      />
    </>
  );
}

export function RuleEditor(editing: Editing<RuleSet>) {
  const rules = editing.value;
  const field = fieldsOf(editing);
  const death = fieldsOf(field("death"));
  const waking = fieldsOf(field("waking"));
  const names = (items: { name: string }[]) => `${items.length} in all`;
  return (
    <>
      <Fold title="On reaching 0 HP" note={`d${rules.death.die ?? ""}`}>
        <NumberField label="Sides of the death table’s die" min={1} max={1000} {...death("die")} />
        <Column name="falling" {...field("death")} />
      </Fold>
      <Fold title="Further hits while down">
        <Toggle label="The unconscious save" {...death("unconscious_save")} />
        <Column name="further" {...field("death")} />
      </Fold>
      <Fold title="Waking" note={`${rules.waking.turns} Turns`}>
        <AmountField label="Turns unconscious" {...waking("turns")} />
        <div class="row">
          <NumberField label="HP per level" {...waking("hp_per_level")} />
          <NumberField label="But at least" min={1} {...waking("least_hp")} />
        </div>
      </Fold>
      <Fold title="First aid and the kit" note={!rules.first_aid.allowed && "none"}>
        <FirstAid {...editing} />
      </Fold>
      <Fold title="Lodgings" note={names(rules.lodgings)}>
        <List<RuleSet["lodgings"][number]>
          noun="lodging"
          fresh={() => ({ name: "", secure: true, night: "1d3", bed: "1d3+1" })}
          {...field("lodgings")}
        >
          {(lodging) => (
            <>
              <TextField label="Lodging" {...fieldsOf(lodging)("name")} />
              <Chip
                label="Secure"
                checked={lodging.value.secure}
                onChange={() => fieldsOf(lodging)("secure").onChange(!lodging.value.secure)}
              />
              <AmountField label="HP for a night" {...fieldsOf(lodging)("night")} />
              <AmountField label="HP for bed rest" {...fieldsOf(lodging)("bed")} />
            </>
          )}
        </List>
      </Fold>
      <Fold title="Classes and saves" note={names(rules.classes)}>
        <NumberField label="Save at level 0" min={1} max={30} {...field("level_0_save")} />
        <List<CharacterClass>
          plain
          noun="class"
          fresh={() => ({ name: "", saves: [{ level: 1, save: 12 }] })}
          {...field("classes")}
        >
          {(each) => <ClassFields {...each} />}
        </List>
      </Fold>
      <Fold title="Healing presets" note={names(rules.presets)}>
        <List<RuleSet["presets"][number]>
          noun="preset"
          fresh={() => ({ name: "", amount: "1d6+1" })}
          {...field("presets")}
        >
          {(preset) => (
            <>
              <TextField label="Preset" {...fieldsOf(preset)("name")} />
              <AmountField label="HP" {...fieldsOf(preset)("amount")} />
            </>
          )}
        </List>
      </Fold>
    </>
  );
}
