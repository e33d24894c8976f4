// What needs the referee's eye: Python's start, a refusal, a fire, a broken night.
import type { Damage } from "../../engine/core.gen.ts";
import { namesOf, useGame } from "../game.ts";
import type { Begun } from "../ongoing.ts";
import { IconButton } from "../parts/icon.tsx";
import { Notice, ProblemNotice } from "../parts/notice.tsx";
import { FireSheet } from "../sheets/fire.tsx";
import { commands, stillBurning } from "./commands.tsx";

function Starting() {
  const { session } = useGame();
  const status = session.status.value;
  if (status.state === "failed") {
    const retry = (
      <button type="button" onClick={() => session.retry()}>
        Try again
      </button>
    );
    return (
      <Notice icon="warning" urgent buttons={retry}>
        Bedroll could not start. {status.reason}
      </Notice>
    );
  }
  if (status.state === "ready" || !status.progress) return null;
  const { loaded, total } = status.progress;
  return (
    <label class="starting">
      <span>Fetching the rules, once only: {Math.floor((100 * loaded) / total)}%</span>
      <progress value={loaded} max={total} />
    </label>
  );
}

function Fire({ fire }: { fire: Begun<Damage> }) {
  const game = useGame();
  const view = game.view.value;
  const hit = stillBurning(view, fire.action);
  if (!hit) return null;
  const burning = [hit.who].flat();
  const putOut = () =>
    burning.length > 1
      ? game.open(<FireSheet fire={fire} burning={burning} />)
      : game.fires.end((other) => other === fire);
  const buttons = (
    <>
      <button type="button" class="danger" onClick={() => game.act(hit)}>
        Next round
      </button>
      <IconButton icon="close" label="Put the fire out" onClick={putOut} />
    </>
  );
  return (
    <Notice icon="fire" buttons={buttons}>
      <b>{hit.amount}</b> a round:{" "}
      {burning.length > 2 ? `${burning.length} characters` : namesOf(view, burning)}
    </Notice>
  );
}

function BrokenNight() {
  const game = useGame();
  if (!game.brokenNight.latest) return null;
  const forget = () => game.brokenNight.end();
  const buttons = (
    <>
      <button type="button" onClick={() => commands.rest.run(game)}>
        Sleep on
      </button>
      <IconButton icon="close" label="Give up the rest" onClick={forget} />
    </>
  );
  return (
    <Notice icon="moon" buttons={buttons}>
      The night is broken.
    </Notice>
  );
}

function Refusal() {
  const game = useGame();
  const inSheet = game.sheets.value.length > 0 || game.dice.value;
  return inSheet ? null : <ProblemNotice problem={game.problem} />;
}

export function Notices() {
  const game = useGame();
  return (
    <>
      <Starting />
      <Refusal />
      <BrokenNight />
      {game.fires.all.value.map((fire) => (
        <Fire key={fire} fire={fire} />
      ))}
    </>
  );
}
