// A dead character's sheet.
import { useState } from "preact/hooks";
import type { CharacterView } from "../../engine/core.gen.ts";
import { useGame } from "../game.ts";
import { calling } from "../parts/character.tsx";
import { NumberField } from "../parts/controls.tsx";
import { Icon } from "../parts/icon.tsx";
import { Sheet } from "../parts/sheet.tsx";
import { EditSheet } from "./edit.tsx";

export function Epitaph({ character }: { character: CharacterView }) {
  const { cause = "", days = 0 } = character.grave ?? {};
  return (
    <>
      <Icon name="skull" />
      <strong>{character.name} </strong>
      <span>{calling(character)} </span>
      <em>{cause || "Cause unrecorded"} </em>
      <span>Dead for {days === 0 ? "less than a day" : days === 1 ? "1 day" : `${days} days`}</span>
    </>
  );
}

export function GraveSheet({ id }: { id: string }) {
  const game = useGame();
  const character = game.view.value.party.find((each) => each.id === id);
  const [hp, setHp] = useState<number>();
  const footer = (
    <div class="row">
      <button type="button" class="large" onClick={() => game.open(<EditSheet id={id} />)}>
        <Icon name="edit" />
        Edit
      </button>
      <button type="submit" class="healing large">
        <Icon name="sun" />
        Revive
      </button>
    </div>
  );
  return (
    <Sheet
      title={character?.name ?? "Gone"}
      subtitle="Nothing heals the dead. To bring one back is the referee’s call."
      footer={footer}
      onSubmit={() => game.submit({ do: "revive", who: id, hp })}
    >
      {character?.grave && (
        <p class="stone">
          <Epitaph character={character} />
        </p>
      )}
      <NumberField
        label="HP on revival"
        min={1}
        max={character?.max_hp}
        blank={1}
        value={hp}
        onChange={setHp}
      />
    </Sheet>
  );
}
