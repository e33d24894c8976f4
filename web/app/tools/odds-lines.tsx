// The odds beside the button that they are about.
import type {
  AidOrWait,
  Damage,
  FireOdds,
  FirstAid,
  HitOdds as Hit,
  KitOdds,
  RecoveryPlan,
  Rest,
  TargetOdds,
} from "../../engine/core.gen.ts";
import { useGame } from "../game.ts";
import { Icon } from "../parts/icon.tsx";
import { LazySheet } from "../parts/lazy.tsx";
import { prefs } from "../prefs.ts";
import { useSettledAnswer } from "./settled.ts";

const MOST_RISKS = 5;

/** The risk from 1 to 5 such hits. With no action, each brings a roll on the death table. */
export function FireRisk({ who, action }: { who: string; action?: Damage }) {
  const question = {
    ask: "fire",
    who,
    amount: action?.amount,
    save_modifier: action?.save_modifier,
  };
  const { answer, busy } = useSettledAnswer<FireOdds>(question);
  return (
    <dl class="fire-risk" aria-busy={busy}>
      {answer?.dead_after.map((chance, round) => (
        <div key={round}>
          <dt>{round ? `${round + 1} hits` : "1 hit"}</dt>
          <dd>{chance.about}</dd>
        </div>
      ))}
    </dl>
  );
}

function Risk({ falls, dies }: TargetOdds) {
  if (falls.exact === "0") return <>stays up</>;
  return (
    <>
      <b class="peril">{dies.about}</b> to die{falls.exact !== "1" && `, ${falls.about} to fall`}
    </>
  );
}

/** For several, only the worst few, so that the list of targets keeps its room. */
function Risks({ targets }: Hit) {
  const [only, second] = targets;
  if (only && !second) {
    return (
      <span>
        {only.name}: <Risk {...only} />.
      </span>
    );
  }
  const exposed = targets.filter(({ falls }) => falls.exact !== "0");
  exposed.sort((a, b) => b.dies.value - a.dies.value);
  if (!exposed.length) return <>All stay up.</>;
  return (
    <>
      To die:{" "}
      {exposed.slice(0, MOST_RISKS).map(({ id, name, dies }) => (
        <span key={id} class="risk">
          {name} <b class="peril">{dies.about}</b>{" "}
        </span>
      ))}
      {exposed.length > MOST_RISKS && `and ${exposed.length - MOST_RISKS} more`}
    </>
  );
}

/** It keeps its height with no hit to tell of, so that the keys do not move under a thumb. */
export function HitOdds({ action }: { action?: Damage }) {
  const { party } = useGame().view.value;
  const [only, ...others] = [action?.who ?? []].flat();
  const isDown = party.some(({ id, status }) => id === only && status === "down");
  const burning = only && isDown && !others.length && !action?.times && !action?.half?.length;
  const question = action && !burning ? { ...action, do: undefined, ask: "hit" } : undefined;
  const { answer, busy } = useSettledAnswer<Hit>(question);
  if (burning) {
    return (
      <div class="odds">
        <p>Chance to die from further hits, or rounds in a fire</p>
        <FireRisk who={only} action={action} />
      </div>
    );
  }
  return (
    <p class="odds hit-odds" role="status" aria-label="Odds of this hit" aria-busy={busy}>
      {answer && <Risks targets={answer.targets} />}
    </p>
  );
}

export function KitUses({ who }: { who: string }) {
  const { answer } = useSettledAnswer<KitOdds>({ ask: "kit", who });
  return answer?.die ? `d${answer.die}, ${answer.uses.about} more uses on average` : null;
}

export function FirstAidOdds({ action }: { action: FirstAid }) {
  const who = [action.who].flat();
  const [kit] = [action.kit ?? []].flat();
  const secrets = !prefs.hideSecrets.value;
  const question = { ...action, do: undefined, ask: "aid_or_wait", secrets };
  const { answer, busy } = useSettledAnswer<AidOrWait>(who.length ? question : undefined);
  return (
    <div class="odds stack" aria-busy={busy}>
      {answer && answer.patients.length > 0 && (
        <table class="aid-or-wait" aria-label="First aid or wait">
          <thead>
            <tr>
              <th scope="col">Wakes with</th>
              <th scope="col">First aid</th>
              <th scope="col">Waiting</th>
            </tr>
          </thead>
          <tbody>
            {answer.patients.map(({ id, name, aid, wait }) => (
              <tr key={id}>
                <th scope="row">{name}</th>
                {[aid, wait].map((course, column) => (
                  <td key={column}>
                    <b>{course.hp}</b> {course.time}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {kit && (
        <p>
          The kit: <KitUses who={kit} />.
        </p>
      )}
    </div>
  );
}

export function RestOdds({ action }: { action: Rest }) {
  const game = useGame();
  const { who, lodging, kind = "night", watch, lacks, each } = action;
  const { answer, busy } = useSettledAnswer<RecoveryPlan>({ ask: "recovery_plan", who });
  const rest = answer?.rests.find((one) => one.lodging === lodging && one.kind === kind);
  if (!answer?.hurt.length || !rest) return null;
  // These can make it another kind of rest than the one chosen.
  const unusual = watch || lacks?.length || Object.keys(each ?? {}).length;
  const plan = () => game.open(<LazySheet load={() => import("./planner.tsx")} props={{ who }} />);
  return (
    <div class="rest-odds">
      <p class="odds" aria-busy={busy}>
        {unusual ? (
          "How long until all are well?"
        ) : rest.mean ? (
          <>
            Days of good rest until all are well: <b>{rest.mean.about}</b> on average, and{" "}
            <b>{rest.nine_in_ten}</b> or fewer nine times in ten.
          </>
        ) : (
          "This rest heals no one."
        )}
      </p>
      <button type="button" onClick={plan}>
        <Icon name="chart" />
        Compare
      </button>
    </div>
  );
}
