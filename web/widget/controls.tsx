import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Told } from "../engine/core.gen.ts";
import { ask, fail } from "./core.ts";

interface OptionProps {
  group: string;
  checked: boolean;
  onPick: () => void;
  /** For screen readers, where what is shown makes sense only in its place. */
  label?: string;
  children: ComponentChildren;
}

/** A radio button that looks like a key. */
export function Option({ group, checked, onPick, label, children }: OptionProps) {
  return (
    <label class="option">
      <input type="radio" name={group} checked={checked} onChange={onPick} aria-label={label} />
      <span>{children}</span>
    </label>
  );
}

interface StepperProps {
  label: string;
  value: number;
  least: number;
  most: number;
  onChange: (value: number) => void;
}

export function Stepper({ label, value, least, most, onChange }: StepperProps) {
  const step = (by: number) => () => onChange(Math.min(most, Math.max(least, value + by)));
  return (
    <div class="stepper">
      <button type="button" aria-label={`Lower ${label}`} onClick={step(-1)}>
        −
      </button>
      <output aria-label={label}>
        <small>{label}</small> <b>{value}</b>
      </output>
      <button type="button" aria-label={`Raise ${label}`} onClick={step(1)}>
        +
      </button>
    </div>
  );
}

export interface Roll<Answer> {
  /** The latest answer, until the question changes. */
  answer?: Answer;
  count: number;
  roll: () => void;
}

export function useRoll<Answer>(question: object): Roll<Answer> {
  const text = JSON.stringify(question);
  const [last, setLast] = useState<{ text: string; answer: Answer; count: number }>();
  const keep = (answer: Answer) =>
    setLast((before) => ({ text, answer, count: (before?.count ?? 0) + 1 }));
  return {
    answer: last?.text === text ? last.answer : undefined,
    count: last?.count ?? 0,
    roll: () => ask<Answer>(question).then(keep, fail),
  };
}

const DIE = "M50 3 91 26v48L50 97 9 74V26z";
const FACETS = "M50 18 82 70H18zM50 3v15L9 26l9 44-9 4M50 18l41 8-9 44 9 4M18 70l32 27 32-27";
const HEART = "M50 94C20 72 5 56 5 37a23 23 0 0 1 45-8 23 23 0 0 1 45 8c0 19-15 35-45 57z";

interface OutcomeProps {
  of: Roll<Told>;
  shape?: "die" | "heart";
  /** The number on the shape, and the outcome in a word or two. */
  face?: number;
  verdict?: string;
  tone?: string;
  hint: string;
  action: string;
}

/** The result of the last roll, and the button that makes the next. */
export function Outcome({
  of,
  shape = "heart",
  face,
  verdict,
  tone = "up",
  hint,
  action,
}: OutcomeProps) {
  const { answer, count, roll } = of;
  return (
    <>
      <div class="outcome" role="status" data-tone={answer && tone}>
        {/* A new key makes the same result twice tumble, and be announced, twice. */}
        <svg key={`die${count}`} viewBox="0 0 100 100" aria-hidden="true">
          <path d={shape === "die" ? DIE : HEART} />
          {shape === "die" && <path class="facets" d={FACETS} />}
          <text x="50" y="63">
            {face ?? "?"}
          </text>
        </svg>
        <p key={count}>
          {answer && <strong>{verdict}</strong>}{" "}
          {answer?.told.map((line) => line.text).join(" ") ?? hint}
        </p>
      </div>
      <button type="button" class="roll" onClick={roll}>
        {action}
      </button>
    </>
  );
}
