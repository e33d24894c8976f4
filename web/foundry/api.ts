// `game.modules.get("bedroll").api`, which the macros and the cards' buttons use too.
import type { AidOffer, PartyView } from "../engine/core.gen.ts";
import type { Reply } from "../engine/reply.ts";
import { headRecord } from "./head.ts";
import type { Relay } from "./relay.ts";
import { choose, element, notify, say } from "./vtt/windows.ts";
import { me } from "./vtt/world.ts";

/** Actors, tokens, names or ids: one, or a collection. */
type Who = unknown;

const closed = (): Reply => ({ ok: false, error: say("errors.closed") });

const isEmpty = (who: Who) =>
  who === undefined ||
  who === null ||
  (Symbol.iterator in Object(who) && [...(who as [])].length === 0);

const labelled = (label: string, field: HTMLElement) => element("label", {}, say(label), field);

const select = (name: string, options: [string, string][]) =>
  element(
    "select",
    { name },
    ...options.map(([value, text]) => element("option", { value }, text)),
  );

export function makeApi(relay: Promise<Relay>) {
  /** The reply of docs/actions.md. It never rejects, and a refusal is also shown to the user. */
  async function call<Fields = object>(
    message: object,
    { quiet = false } = {},
  ): Promise<Reply<Fields>> {
    const reply = await (await relay).send({ ...message });
    if (!reply.ok && reply.error && !quiet) notify("warn", reply.error);
    return reply as Reply<Fields>;
  }

  /** The helpers below act on tokens, so with none there is nothing to ask about. */
  const needingSomeone =
    <Rest extends unknown[]>(act: (who: Who, ...rest: Rest) => Promise<Reply>) =>
    async (who: Who, ...rest: Rest): Promise<Reply> => {
      if (!isEmpty(who)) return act(who, ...rest);
      const error = say("errors.noTokens");
      notify("warn", error);
      return { ok: false, error };
    };

  async function firstAid(who: Who, by?: Who): Promise<Reply> {
    const cast = isEmpty(by) ? { who } : { who, by };
    const offer = await call<AidOffer>({ ask: "aid_offer", ...cast });
    if (!offer.ok) return offer;
    if (offer.kits.length + offer.warnings.length === 0) return call({ do: "first_aid", ...cast });
    const kits = offer.kits.map(({ owner, name, die }): [string, string] => [
      owner,
      say("aid.kit", { name, die }),
    ]);
    const body = [
      element("p", {}, say("aid.question", { names: offer.patients.join(", ") })),
      ...offer.warnings.map((warning) => element("p", { class: "bedroll-warning" }, warning)),
      ...(kits.length > 0
        ? [labelled("aid.with", select("kit", [...kits, ["", say("aid.noKit")]]))]
        : []),
    ];
    const answer = await choose(say("aid.title"), body, { treat: say("aid.treat") });
    return answer
      ? call({ do: "first_aid", ...cast, kit: answer.fields.kit || undefined })
      : closed();
  }

  async function rules() {
    const stored = headRecord().read()?.view?.rules;
    if (stored) return stored;
    const reply = await call<{ view: PartyView }>({ ask: "view" });
    return reply.ok ? reply.view.rules : undefined;
  }

  async function magicalHealing(who: Who): Promise<Reply> {
    const presets = (await rules())?.presets ?? [];
    const options = presets.map(({ name, amount }, index): [string, string] => [
      `${index}`,
      `${name} (${amount})`,
    ]);
    const body = [
      labelled("healing.source", select("preset", options)),
      labelled(
        "healing.amount",
        element("input", { name: "amount", type: "text", placeholder: "2d6+2" }),
      ),
    ];
    const answer = await choose(say("healing.title"), body, { heal: say("healing.heal") });
    if (!answer) return closed();
    const { amount, preset } = answer.fields;
    const chosen = amount ? { name: undefined, amount } : presets[Number(preset)];
    return call({ do: "heal", who, amount: chosen?.amount, source: chosen?.name });
  }

  async function rest(who?: Who): Promise<Reply> {
    const lodgings = (await rules())?.lodgings ?? [];
    const body = [
      labelled(
        "rest.lodging",
        select(
          "lodging",
          lodgings.map(({ name }) => [name, name]),
        ),
      ),
      labelled(
        "rest.kind",
        select("kind", [
          ["night", say("rest.night")],
          ["bed", say("rest.bed")],
        ]),
      ),
      labelled(
        "rest.days",
        element("input", { name: "days", type: "number", min: "1", value: "1", required: "" }),
      ),
    ];
    const choices = { rest: say("rest.title"), until_healed: say("rest.untilHealed") };
    const answer = await choose(say("rest.title"), body, choices);
    if (!answer) return closed();
    const days = answer.choice === "rest" ? Number(answer.fields.days) : answer.choice;
    return call({ do: "rest", ...answer.fields, days, who: isEmpty(who) ? undefined : who });
  }

  let panel: Promise<{ open(): Promise<unknown> }> | undefined;

  async function openPanel(): Promise<void> {
    // It brings the seat to the tab that the GM is using, and asks again what was put off.
    if (me().isGM) void call({ ask: "view" }, { quiet: true });
    panel ??= import("./panel/panel.tsx").then(async ({ makePanel }) =>
      makePanel(await relay, api),
    );
    await (await panel).open();
  }

  const api = Object.freeze({
    call,
    join: needingSomeone((who) => call({ do: "join", who })),
    deathRoll: needingSomeone((who) => call({ do: "death_roll", who })),
    furtherHit: needingSomeone((who) => call({ do: "further_hit", who })),
    firstAid: needingSomeone(firstAid),
    magicalHealing: needingSomeone(magicalHealing),
    rest,
    openPanel,
  });
  return api;
}

export type Api = ReturnType<typeof makeApi>;
