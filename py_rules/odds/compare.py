"""How deadly a rule set is and how slowly it heals: alone, or beside another."""

from __future__ import annotations

from py_rules import limits
from py_rules.actions.rules import RULE_SET
from py_rules.house_rules import resolved
from py_rules.kinds import SAVE, Whole
from py_rules.odds.fraction import average, chance
from py_rules.odds.hits import SLAIN, UNCONSCIOUS, table_deaths, table_roll
from py_rules.odds.kit import kit_uses
from py_rules.odds.question import RulesQuestion
from py_rules.odds.recovery import rest_odds
from py_rules.odds.spread import spread_of
from py_rules.record import field
from py_rules.rules.first_aid import aid_amount
from py_rules.rules.saves import passing_faces
from py_rules.words import count, squeezed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from py_rules.kinds import Json
    from py_rules.odds.shapes import Figure, Measure
    from py_rules.rule_set import RuleSet
    from py_rules.step import Step

    Column = list[tuple[str, Figure | str]]

_NONE = "none"


class AskRuleOdds(RulesQuestion):
    """A rule set's odds, for a character with this `save` who is `missing` so many HP."""

    save: int = field(SAVE, default=12)
    missing: int = field(Whole(1, limits.MISSING_HP), default=10)

    def rule_sets(self, step: Step) -> list[RuleSet]:
        return [self.rule_set(step)]

    def answer(self, step: Step) -> Json:
        sets = self.rule_sets(step)
        topics = (
            ("falling", f"On reaching 0 HP, with a save of {self.save}", "chance", self._falling),
            ("more_hits", "Dead after falling and being hit again", "chance", self._more_hits),
            ("classes", "Dead on reaching 0 HP, at level 1", "chance", self._classes),
            ("aid", "Waking and first aid, on average", "number", self._aid),
            ("recovery", f"Days to regain {self.missing:,} HP, on average", "number", self._rests),
        )
        groups = [
            {
                "topic": topic,
                "heading": heading,
                "unit": unit,
                "measures": _side_by_side([measure(rules) for rules in sets]),
            }
            for topic, heading, unit, measure in topics
        ]
        return {"names": [rules.name for rules in sets], "groups": groups}

    def _falling(self, rules: RuleSet) -> Column:
        roll = table_roll(rules.death, passing_faces(self.save, 0), 1, further=False)
        ways = dict(roll.pairs())
        states = (("Dead", SLAIN), ("Unconscious", UNCONSCIOUS), ("Awake at once", 1))
        return [(label, chance(ways.get(state, 0), roll.out_of)) for label, state in states]

    def _more_hits(self, rules: RuleSet) -> Column:
        dead = table_deaths(rules.death, passing_faces(self.save, 0), 6, down=False)
        return [(count(hits, "more hit"), chance(*dead[hits + 1])) for hits in range(1, 6)]

    def _classes(self, rules: RuleSet) -> Column:
        passing = [(each.name, passing_faces(each.saves[0].save, 0)) for each in rules.classes]
        return [
            (name, chance(*table_deaths(rules.death, faces, 1, down=False)[1]))
            for name, faces in passing
        ]

    def _aid(self, rules: RuleSet) -> Column:
        rows, aid = rules.death.falling, rules.first_aid.allowed
        sleeps = any(row.outcome == "unconscious" for row in rows)
        return [
            ("Turns unconscious", _mean(rules.waking.turns) if sleeps else _NONE),
            ("HP from first aid", _mean(aid_amount(rules, kit=False)) if aid else _NONE),
            ("HP with a kit", _mean(aid_amount(rules, kit=True)) if aid else _NONE),
            ("Uses in a new kit", kit_uses(rules, rules.kit.die) if aid else _NONE),
        ]

    def _rests(self, rules: RuleSet) -> Column:
        return [
            (rest["name"][0].upper() + rest["name"][1:], rest["mean"] or "never")
            for rest in rest_odds(rules, [self.missing])
        ]


class AskCompare(AskRuleOdds):
    """The same for two rule sets: `rules` and `other`. Either, left out, is the one in use."""

    other: RuleSet | str | None = field(RULE_SET, default=None)

    def rule_sets(self, step: Step) -> list[RuleSet]:
        return [self.rule_set(step), resolved(self.other or step.rules)]


def _mean(amount: int | str) -> Figure:
    spread = spread_of(amount)
    return average(spread.weighted(), spread.out_of)


def _side_by_side(columns: list[Column]) -> list[Measure]:
    """Match the rule sets' lodgings and classes by name."""
    measures: dict[str, Measure] = {}
    for place, column in enumerate(columns):
        for label, figure in column:
            blank: Measure = {"label": label, "figures": [_NONE] * len(columns)}
            measures.setdefault(squeezed(label), blank)["figures"][place] = figure
    return list(measures.values())
