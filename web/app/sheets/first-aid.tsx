// First aid. It opens ready to treat everyone who can have it.
import { useState } from "preact/hooks";
import type { CharacterView, FirstAid, FirstAidPlan } from "../../engine/core.gen.ts";
import { namesOf, useAnswer, useGame } from "../game.ts";
import { Chip, Choice, Fold, Picks, Toggle, toggled } from "../parts/controls.tsx";
import { Icon } from "../parts/icon.tsx";
import { Problem, Sheet } from "../parts/sheet.tsx";
import { FirstAidOdds } from "../tools/odds-lines.tsx";

const option = ({ id, name }: CharacterView) => ({ value: id, label: name });

export function FirstAidSheet({ patients }: { patients?: string[] }) {
  const game = useGame();
  const { party, first_aid, rules } = game.view.value;
  const suggested = first_aid as { who: string[]; by?: string[]; kit?: string } | null;
  const [picked, setPicked] = useState(patients ?? suggested?.who ?? []);
  const [medics, setMedics] = useState<string[]>();
  const [kit, setKit] = useState(suggested?.kit ?? "");
  const [force, setForce] = useState(false);

  const hurt = party.filter(
    ({ id, aid, away }) => aid.can_force && (!away || patients?.includes(id)),
  );
  const treatable = hurt.filter(({ aid }) => aid.can || force);
  const who = picked.filter((id) => treatable.some((patient) => patient.id === id));
  const awake = party.filter(({ status, away }) => status === "up" && !away);
  const by = medics ?? suggested?.by ?? [];
  const owners = party.filter((owner) => owner.kit > 0 && !owner.away);
  const fields = {
    who,
    by: by.length ? by : undefined,
    kit: kit || undefined,
    force: force || undefined,
  };
  const action: FirstAid = { do: "first_aid", ...fields };
  const reply = useAnswer<FirstAidPlan>(
    who.length ? { ask: "first_aid_plan", ...fields } : undefined,
  );
  const plan = reply?.ok ? reply : undefined;

  const footer = (
    <button type="submit" class="healing large" data-first disabled={!who.length}>
      <Icon name="aid" />
      Give first aid {plan && <small>{plan.takes}</small>}
    </button>
  );
  return (
    <Sheet title="First aid" footer={footer} onSubmit={() => game.submit(action)}>
      {!hurt.length && (
        <p class="hint">
          {rules.first_aid ? "No one is hurt." : `There is no first aid under ${rules.name}.`}
        </p>
      )}
      {hurt.length > 0 && !awake.length && (
        <p class="caution">
          <Icon name="warning" />
          No one in the party is awake, so this needs a bystander.
        </p>
      )}
      <ul class="patients" aria-label="Patients">
        {hurt.map((patient) => {
          const { id, name, hp, max_hp, aid } = patient;
          const own = who.includes(id) ? plan?.patients.find((each) => each.id === id) : undefined;
          return (
            <li key={id}>
              {treatable.includes(patient) ? (
                <Chip
                  label={name}
                  hint={`${hp}/${max_hp} HP`}
                  checked={who.includes(id)}
                  onChange={() => setPicked(toggled(picked, id))}
                />
              ) : (
                <p class="hint">
                  {name}, {hp}/{max_hp} HP: {aid.note}
                </p>
              )}
              {own && <b class="gets">{own.gets}</b>}
              {own?.warning && (
                <p class="caution">
                  <Icon name="warning" />
                  {own.warning}
                </p>
              )}
            </li>
          );
        })}
      </ul>
      {hurt.some(({ aid }) => !aid.can) && (
        <Toggle
          label="Overrule"
          hint="Treat those who are too late, or already treated"
          value={force}
          onChange={setForce}
        />
      )}
      <FirstAidOdds action={action} />
      <Problem>{reply && !reply.ok && reply.error}</Problem>
      {hurt.length > 0 && owners.length > 0 && (
        <Choice
          label="Healer’s Kit"
          options={[
            { value: "", label: "No kit" },
            ...owners.map((owner) => ({ ...option(owner), hint: `d${owner.kit}` })),
          ]}
          value={kit}
          onChange={setKit}
        />
      )}
      {hurt.length > 0 && (
        <Fold title="Medics" note={namesOf(game.view.value, by) || "a bystander"}>
          <Picks label="Who gives it" options={awake.map(option)} value={by} onChange={setMedics} />
        </Fold>
      )}
    </Sheet>
  );
}
