// Code that is fetched when it is first drawn.
import type { ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { reasonOf } from "../../engine/reply.ts";
import { useGame } from "../game.ts";
import { Problem, Sheet } from "./sheet.tsx";

type Load<Props> = () => Promise<{ default: ComponentType<Props> }>;

function useLoaded<Props>(load: Load<Props>) {
  const [state, setState] = useState<{ Loaded?: ComponentType<Props>; failure?: string }>({});
  useLayoutEffect(() => {
    load().then(
      (module) => setState({ Loaded: module.default }),
      (error) => setState({ failure: reasonOf(error) }),
    );
  }, []);
  return state;
}

/** A sheet, or why it could not be fetched. */
export function LazySheet<Props extends object>({
  load,
  props,
}: {
  load: Load<Props>;
  props?: Props;
}) {
  const game = useGame();
  const { Loaded, failure } = useLoaded(load);
  if (Loaded) return <Loaded {...(props as Props)} />;
  if (!failure) return null;
  const back = (
    <button type="button" onClick={() => game.close()}>
      Back
    </button>
  );
  return (
    <Sheet title="Not loaded" footer={back}>
      <Problem>
        This screen could not be fetched. Check the connection, and reload. {failure}
      </Problem>
    </Sheet>
  );
}
