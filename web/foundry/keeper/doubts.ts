// Puts the core's doubts to the GM. Only the actor in question waits for the answer.
import type { Doubt } from "../../engine/core.gen.ts";
import { writeSave } from "../vtt/sheets.ts";
import { choose, element, notify, say } from "../vtt/windows.ts";

export class Doubts {
  /** The keys of notes that the GM has said to roll for, to end in death, or to drop. */
  readonly settled = { roll: [] as string[], kill: [] as string[], drop: [] as string[] };
  readonly #asked = new Map<string, Promise<boolean>>();
  readonly #putOff = new Set<string>();
  readonly #onSettled: () => void;

  constructor(onSettled: () => void) {
    this.#onSettled = onSettled;
  }

  /** Ask, unless it has been asked. Resolves to whether the GM answered. */
  raise(doubt: Doubt): Promise<boolean> {
    const asking = this.#asked.get(doubt.key) ?? this.#ask(doubt);
    this.#asked.set(doubt.key, asking);
    return asking;
  }

  /** Let the questions whose dialogs were closed come up again. */
  reopen(): void {
    for (const key of this.#putOff) this.#asked.delete(key);
    this.#putOff.clear();
  }

  async #ask(doubt: Doubt): Promise<boolean> {
    const answered = await (doubt.about === "save" ? askSave(doubt) : this.#askRoll(doubt));
    if (answered) {
      this.#asked.delete(doubt.key);
      this.#onSettled();
    } else {
      this.#putOff.add(doubt.key);
      notify("warn", say("doubts.putOff", { name: doubt.name }));
    }
    return answered;
  }

  async #askRoll({ key, name }: Doubt): Promise<boolean> {
    const choices = { roll: say("doubts.roll"), kill: say("card.kill"), drop: say("doubts.drop") };
    const question = element("p", {}, say("doubts.rollQuestion", { name }));
    const answer = await choose(say("doubts.rollTitle"), [question], choices);
    if (answer) this.settled[answer.choice].push(key);
    return Boolean(answer);
  }
}

async function askSave({ uuid, name }: Doubt): Promise<boolean> {
  const limits = { min: "1", max: "30", required: "", autofocus: "" };
  const input = element("input", { type: "number", name: "save", ...limits });
  const body = [
    element("p", {}, say("doubts.saveQuestion", { name })),
    element("label", {}, say("doubts.saveTitle"), input),
  ];
  const answer = await choose(say("doubts.saveTitle"), body, { save: say("doubts.saveButton") });
  if (answer) await writeSave(uuid, Number(answer.fields.save));
  return Boolean(answer);
}
