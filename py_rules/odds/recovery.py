"""The days until full HP: for one character in one rest, and for the party in each."""

from __future__ import annotations

from py_rules import limits
from py_rules.actions.targets import living
from py_rules.character import DEAD, DOWN
from py_rules.errors import Refused
from py_rules.kinds import NAMES, ListOf, Text, Whole
from py_rules.odds.fraction import average, fraction
from py_rules.odds.healing import Healing
from py_rules.odds.question import RulesQuestion
from py_rules.record import Nested, Record, field
from py_rules.rules.rest import BED, KIND, NIGHT, healing, rest_name
from py_rules.rules.waking import waking_hp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from py_rules.character import Character
    from py_rules.kinds import Json
    from py_rules.odds.shapes import Invalid, RecoveryPlan, RestOdds
    from py_rules.rule_set import RuleSet
    from py_rules.step import Step


def _missing(rules: RuleSet, character: Character) -> int:
    """J13: the unconscious wake first, and then heal."""
    missing = character.max_hp - (character.hp or waking_hp(rules, character))
    if missing > limits.MISSING_HP:
        raise Refused(
            f"{character.name} is missing {missing:,} HP. "
            f"The odds of recovery are worked out for up to {limits.MISSING_HP:,}."
        )
    return missing


class AskRecovery(RulesQuestion):
    """The chance of each number of days until one character is at full HP."""

    who: str | Sequence[str] = field(NAMES)
    lodging: str = field(Text())
    kind: str = field(KIND, default=NIGHT)

    def answer(self, step: Step) -> Json:
        rules = self.rule_set(step)
        (character,) = living(step, [step.one(self.who)])
        if character.status == DOWN:
            raise Refused(f'{character.name} is unconscious. Wake them, or ask "recovery_plan".')
        lodging = rules.lodging(self.lodging)
        rest = Healing(healing(lodging, self.kind), [_missing(rules, character)])
        if rest.never:
            name = rest_name(lodging, self.kind)
            raise Refused(f"{character.name} would never heal: {name} gives no HP. Rest better.")
        well = rest.well_by_day()
        odds = {}
        before, earlier = 0, 1
        for day, (ways, out_of) in enumerate(well):
            common = max(out_of, earlier)
            if today := ways * (common // out_of) - before * (common // earlier):
                odds[day] = fraction(today, common)
            before, earlier = ways, out_of
        later = fraction(earlier - before, earlier)
        return {"mean": fraction(*rest.mean(well)), "odds": odds, "later": later}


class Price(Record):
    """What one character pays for one night, in any coin."""

    lodging: str = field(Text())
    price: int = field(Whole())


class AskRecoveryPlan(RulesQuestion):
    """The days until all are well in each kind of rest, and what the whole party's stay costs."""

    who: str | Sequence[str] | None = field(NAMES, default=None)
    prices: Sequence[Price] = field(ListOf(Nested(Price), 0, 12), default=())

    def answer(self, step: Step) -> Json:
        rules = self.rule_set(step)
        party = [c for c in step.table.party if c.status != DEAD and not c.away]
        if self.who is not None:
            party = living(step, step.several(self.who))
        hurt: list[Invalid] = [
            {"id": c.id, "name": c.name, "missing": _missing(rules, c)}
            for c in party
            if c.hp < c.max_hp
        ]
        nightly: list[int | None] = [None] * len(rules.lodgings)
        for price in self.prices:
            nightly[rules.lodgings.index(rules.lodging(price.lodging))] = price.price * len(party)
        rests = rest_odds(rules, [invalid["missing"] for invalid in hurt], nightly)
        plan: RecoveryPlan = {"resting": len(party), "hurt": hurt, "rests": rests}
        return {**plan}


def rest_odds(
    rules: RuleSet, missing: list[int], nightly: Sequence[int | None] = ()
) -> list[RestOdds]:
    """Every kind of rest, for a party missing these HP. `nightly` is its bill in each lodging."""
    rests: list[RestOdds] = []
    for place, lodging in enumerate(rules.lodgings):
        for kind in (NIGHT, BED):
            amount = healing(lodging, kind)
            rest = Healing(amount, missing)
            odds: RestOdds = {
                "lodging": lodging.name,
                "kind": "bed" if kind == BED else "night",
                "name": rest_name(lodging, kind),
                "heals": amount,
                "mean": None,
                "nine_in_ten": None,
                "cost": None,
                "exact": rest.bounded or rest.never or len(rest.missing) == 1,
            }
            rests.append(odds)
            if rest.never:
                continue
            # One who will wake at full HP still needs the night to do it in.
            well = [(0, 1), (1, 1)] if missing and not rest.missing else rest.well_by_day()
            days, out_of = rest.mean(well)
            odds["mean"] = average(days, out_of)
            odds["nine_in_ten"] = next(d for d, (w, n) in enumerate(well) if w * 10 >= n * 9)
            if nightly and (bill := nightly[place]) is not None:
                odds["cost"] = average(days * bill, out_of)
    return rests
