// Bring a party in from files or pasted rows. Nothing is added until every question is settled.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Add, Candidate, Vetted } from "../../engine/core.gen.ts";
import { useGame } from "../game.ts";
import { Icon } from "../parts/icon.tsx";
import { Problem, Sheet } from "../parts/sheet.tsx";
import { CandidateCard } from "./candidate.tsx";
import { textOf } from "./requests.ts";
import { useSettledAnswer } from "./settled.ts";

interface Entry {
  key: number;
  candidate: Candidate;
}

let lastKey = 0;

/** Takes what is dropped anywhere on the sheet, since a near miss would open the file instead. */
function useDrops(onDrop: (dropped: DataTransfer) => void) {
  const zone = useRef<HTMLDivElement>(null);
  const [over, setOver] = useState(false);
  useEffect(() => {
    const layer = zone.current?.closest<HTMLElement>(".layer");
    const done = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      const heard = (event: DragEvent) => {
        event.preventDefault();
        event.stopPropagation();
        setOver(type === "dragover");
        if (type === "drop" && event.dataTransfer) onDrop(event.dataTransfer);
      };
      layer?.addEventListener(type, heard, { signal: done.signal });
    }
    return () => done.abort();
  }, []);
  return { zone, over };
}

export default function ImportSheet() {
  const game = useGame();
  const [entries, setEntries] = useState<Entry[]>([]);
  const [unread, setUnread] = useState<string[]>([]);
  const [typed, setTyped] = useState("");
  const [adding, setAdding] = useState(false);

  const candidates = entries.map(({ candidate }) => candidate);
  const question = entries.length && !adding ? { ask: "vet_party", candidates } : undefined;
  const { answer, error, busy } = useSettledAnswer<{ vetted: Vetted[] }>(question);
  // Verdicts go by key, as the list may be a row shorter before the next answer is there.
  const verdicts = useRef(new Map<number, Vetted | undefined>());
  if (answer && !busy) {
    verdicts.current = new Map(entries.map(({ key }, place) => [key, answer.vetted[place]]));
  }
  const open = entries.filter(({ key }) => verdicts.current.get(key)?.problem).length;

  /** Resolves to whether it could be read. */
  async function read(text: string, file?: string): Promise<boolean> {
    const reply = await game.send<{ candidates: Candidate[] }>({ ask: "read_party", text, file });
    if (reply.ok) {
      const more = reply.candidates.map((candidate) => ({ key: ++lastKey, candidate }));
      setEntries((before) => [...before, ...more]);
    } else {
      const why = reply.error ?? "";
      setUnread((before) => [...before, !file || why.includes(file) ? why : `${file}: ${why}`]);
    }
    return reply.ok;
  }
  async function readFiles(files: File[]) {
    setUnread([]);
    for (const file of files) await read(await textOf(file), file.name);
  }
  async function readTyped(text: string) {
    setUnread([]);
    setTyped(text);
    if (await read(text)) setTyped("");
  }
  const { zone, over } = useDrops((dropped) =>
    dropped.files.length ? readFiles([...dropped.files]) : readTyped(dropped.getData("text")),
  );

  const change = (key: number, candidate?: Candidate) =>
    setEntries((before) =>
      before.flatMap((entry) => (entry.key !== key ? entry : candidate ? { key, candidate } : [])),
    );
  /** If one is refused, those not yet added stay in the list. */
  async function addAll() {
    setAdding(true);
    for (const { key } of entries) {
      const action = verdicts.current.get(key)?.action as unknown as Add;
      if (!(await game.act(action))) return setAdding(false);
      change(key);
    }
    game.closeAll();
  }

  const count = `${entries.length} ${entries.length === 1 ? "character" : "characters"}`;
  const footer = entries.length > 0 && (
    <>
      <p class="hint" role="status">
        {open ? `${open} to settle or leave out.` : "All is clear."}
      </p>
      <button
        type="button"
        class="primary large"
        disabled={!answer || busy || open > 0}
        onClick={addAll}
      >
        Add {count}
      </button>
    </>
  );
  return (
    <Sheet title="Import a party" footer={footer}>
      <div class={over ? "drop-zone over stack" : "drop-zone stack"} ref={zone}>
        {!entries.length && (
          <p class="hint">
            Drop or choose a spreadsheet (CSV or TSV), or actors exported from Foundry. Columns such
            as Name, Class, Level and HP may come in any order.
          </p>
        )}
        <label class="button file">
          <Icon name="upload" />
          Choose files
          <input
            type="file"
            multiple
            onChange={({ currentTarget: input }) => {
              readFiles([...(input.files ?? [])]);
              input.value = "";
            }}
          />
        </label>
        <textarea
          aria-label="Or paste rows, with their headings"
          placeholder="Or paste rows, with their headings"
          rows={typed || !entries.length ? 3 : 1}
          value={typed}
          onInput={({ currentTarget: { value }, inputType }) =>
            inputType === "insertFromPaste" ? readTyped(value) : setTyped(value)
          }
        />
        {typed && (
          <button type="button" onClick={() => readTyped(typed)}>
            Read these rows
          </button>
        )}
      </div>
      {[...unread, error].map((why, place) => (
        <Problem key={place}>{why}</Problem>
      ))}
      <div class="items" inert={adding}>
        {entries.map(({ key, candidate }) => (
          <CandidateCard
            key={key}
            candidate={candidate}
            vetted={verdicts.current.get(key)}
            onChange={(next) => change(key, next)}
          />
        ))}
      </div>
    </Sheet>
  );
}
