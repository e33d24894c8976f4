// Questions wait in the same queue as taps, so one that follows typing waits for a pause.
import { useEffect, useMemo, useState } from "preact/hooks";
import { useAnswer } from "../game.ts";

const PAUSE_MS = 120;

/** The latest answer or error. `busy` says that it is still to an earlier question. */
export function useSettledAnswer<Fields>(question: object | undefined) {
  const text = JSON.stringify(question);
  const [asked, setAsked] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setAsked(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  const reply = useAnswer<Fields>(asked ? JSON.parse(asked) : undefined);
  const answered = useMemo(() => reply && asked, [reply]);
  return {
    answer: question && reply?.ok ? reply : undefined,
    error: question && reply && !reply.ok ? reply.error : undefined,
    busy: answered !== text,
  };
}
