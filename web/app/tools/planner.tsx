// The days until all are well in each kind of rest, and what the stay would cost.
import type { RenderableProps } from "preact";
import type { Price, RecoveryPlan, Rest, RestOdds } from "../../engine/core.gen.ts";
import { useGame } from "../game.ts";
import { Fold, NumberField } from "../parts/controls.tsx";
import { Problem, Sheet } from "../parts/sheet.tsx";
import { remembered } from "../prefs.ts";
import { Bar } from "./bar.tsx";
import { useSettledAnswer } from "./settled.ts";

const savedPrices = remembered<Price[]>("prices", []);

function setPrice(lodging: string, price?: number) {
  const others = savedPrices.value.filter((each) => each.lodging !== lodging);
  savedPrices.value = price === undefined ? others : [...others, { lodging, price }];
}

function Rests({ rests }: { rests: RestOdds[] }) {
  const days = rests.flatMap(({ mean, nine_in_ten }) => [mean?.value ?? 0, nine_in_ten ?? 0]);
  const longest = Math.max(1, ...days);
  const priced = rests.some(({ cost }) => cost);
  return (
    <table class="figures charted">
      <caption>Days until all are well. The outline reaches to nine times in ten.</caption>
      <thead>
        <tr>
          <th scope="col">Rest</th>
          <th scope="col">Mean</th>
          <th scope="col">9 in 10</th>
          {priced && <th scope="col">Cost</th>}
        </tr>
      </thead>
      <tbody>
        {rests.map(({ lodging, kind, name, heals, mean, nine_in_ten, cost }) => (
          <tr key={name}>
            <th scope="row">
              <span class="capital">{lodging}</span>, {kind} <small>{heals}&nbsp;HP</small>
              <Bar
                share={(mean?.value ?? 0) / longest}
                reach={mean ? (nine_in_ten ?? 0) / longest : undefined}
              />
            </th>
            <td>
              <b>{mean?.about ?? "never"}</b>
            </td>
            <td>{nine_in_ten}</td>
            {priced && <td>{cost?.about}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export default function PlannerSheet({ who }: RenderableProps<{ who?: Rest["who"] }>) {
  const { lodgings } = useGame().view.value.rules;
  const prices = savedPrices.value.filter((each) => lodgings.some((l) => l.name === each.lodging));
  const question = { ask: "recovery_plan", who, prices };
  const { answer, error, busy } = useSettledAnswer<RecoveryPlan>(question);
  const missing = answer?.hurt.map(({ name, missing }) => `${name} ${missing}`).join(", ");
  return (
    <Sheet title="Recovery planner">
      <Problem>{error}</Problem>
      <div class="stack working" aria-busy={busy}>
        {answer && <p>{missing ? `HP to regain: ${missing}.` : "No one is hurt."}</p>}
        {answer && missing && <Rests rests={answer.rests} />}
      </div>
      <Fold
        title="Prices"
        note={prices.length ? `the cost is for all ${answer?.resting ?? ""}` : "for the cost"}
      >
        <p class="hint">What one character pays for a night, in any one coin.</p>
        <div class="row">
          {lodgings.map(({ name }) => (
            <NumberField
              key={name}
              label={`Price of ${name}`}
              value={prices.find(({ lodging }) => lodging === name)?.price}
              onChange={(price) => setPrice(name, price)}
            />
          ))}
        </div>
      </Fold>
    </Sheet>
  );
}
