// One campaign's whole table. The app and the Foundry panel both draw this, with style.css.
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Game, GameContext, type TableSession, useGame } from "./game.ts";
import { wording } from "./parts/told.tsx";
import { pressKey } from "./party/commands.tsx";
import { Dock } from "./party/dock.tsx";
import { Header } from "./party/header.tsx";
import { Notices } from "./party/notices.tsx";
import { LatestStep, Party } from "./party/party.tsx";
import { Sheets } from "./party/sheets.tsx";
import { Welcome } from "./party/welcome.tsx";
import { prefs } from "./prefs.ts";
import type { ScreenGroup } from "./screens.ts";
import { LogPages } from "./sheets/log.tsx";
import { MoreScreens } from "./sheets/menu.tsx";

/** From this width on the log has a column of its own. */
const WIDE = 1100;

interface Props {
  session: TableSession;
  /** The campaign's id. */
  id?: string;
  title?: string;
  /** The campaign is known to be empty, so the welcome need not wait for Python. */
  empty?: boolean;
  /** More screens for the menu. */
  screens?: ScreenGroup[];
  /** Drawn in the header. It and `notices` may call `useGame`. */
  badge?: ComponentChildren;
  /** Drawn above the party. */
  notices?: ComponentChildren;
  /** Drawn below the party, which it therefore never moves. */
  footnotes?: ComponentChildren;
  /** The host's theme, used unless the referee has chosen one. */
  theme?: "light" | "dark";
  /** Where to listen for keys. By default, only within the table. */
  keys?: EventTarget;
}

function Announcer() {
  const announcement = useGame().announcement.value;
  const secrets = !prefs.hideSecrets.value;
  return (
    <div class="unseen" role="status" aria-label="Result">
      <p key={announcement?.entry}>
        {announcement?.told.map((line) => wording(line, secrets)).join(" ")}
      </p>
    </div>
  );
}

function Board({ title = "Bedroll", empty, badge, notices, footnotes }: Props) {
  const game = useGame();
  const view = game.session.view.value;
  const ready = game.ready.value;
  useEffect(() => void (ready && game.catchUp()), [view, ready]);
  const playing = Boolean(view?.party.length);
  return (
    <>
      <Header title={title} badge={badge} />
      <main class="board">
        <div class="notices">{notices}</div>
        {playing && <Party />}
        {playing && <LatestStep />}
        {!playing && (view || empty) && <Welcome />}
        <div class="notices foot">
          {footnotes}
          <Notices />
        </div>
      </main>
      {playing && <Dock />}
      {playing && game.wide.value && (
        <aside class="side-log" aria-label="Log">
          <h2>Log</h2>
          <LogPages />
        </aside>
      )}
    </>
  );
}

/** Only this is drawn again when a sheet opens. */
function Beneath({ children }: { children: ComponentChildren }) {
  const game = useGame();
  return (
    <div class="table" inert={game.sheets.value.length > 0 || game.dice.value !== undefined}>
      {children}
    </div>
  );
}

export function Table(props: Props) {
  const { session, id, screens = [], keys } = props;
  const game = useMemo(() => new Game(session, id), [session]);
  const root = useRef<HTMLDivElement>(null);
  const tappedOn = useRef<unknown>(undefined);

  useLayoutEffect(() => game.follow(), [game]);
  useLayoutEffect(() => {
    const target = keys ?? root.current;
    const onKey = (event: Event) => {
      if (!pressKey(game, event as KeyboardEvent)) return;
      event.preventDefault();
      event.stopPropagation();
    };
    target?.addEventListener("keydown", onKey);
    return () => target?.removeEventListener("keydown", onKey);
  }, [game, keys]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      game.wide.value = (entry?.contentRect.width ?? 0) >= WIDE;
    });
    if (root.current) observer.observe(root.current);
    return () => observer.disconnect();
  }, [game]);

  /** The second half of a double tap must not land on the sheet or die that the first brought. */
  function guardDoubleTap(event: MouseEvent) {
    const front = game.dice.peek() ?? game.sheets.peek();
    if (event.detail !== 2 || front === tappedOn.current) tappedOn.current = front;
    else {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  const theme = prefs.theme.value === "auto" ? props.theme : prefs.theme.value;
  return (
    <div
      class="bedroll"
      data-theme={theme}
      tabIndex={-1}
      ref={root}
      onClickCapture={guardDoubleTap}
    >
      <GameContext.Provider value={game}>
        <MoreScreens.Provider value={screens}>
          <Beneath>
            <Board {...props} />
          </Beneath>
          <Sheets />
          <Announcer />
        </MoreScreens.Provider>
      </GameContext.Provider>
    </div>
  );
}
