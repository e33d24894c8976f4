"""How long a Healer's Kit lasts."""

from __future__ import annotations

from py_rules.character import KIT
from py_rules.errors import Refused
from py_rules.kinds import NAMES
from py_rules.odds.fraction import average
from py_rules.odds.question import RulesQuestion
from py_rules.record import field
from py_rules.rules.first_aid import smaller_kit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from py_rules.kinds import Json
    from py_rules.odds.shapes import Figure
    from py_rules.rule_set import RuleSet
    from py_rules.step import Step


def kit_uses(rules: RuleSet, die: int) -> Figure:
    """J10: a die that steps down on n of its faces lasts sides / n uses on average."""
    top, bottom = 0, 1
    while die:
        faces = min(die, rules.kit.steps_down_on)
        top, bottom = top * faces + die * bottom, bottom * faces
        die = smaller_kit(die)
    return average(top, bottom)


class AskKit(RulesQuestion):
    """The expected uses left in a character's kit, in one of this `die`, or in a new one."""

    who: str | Sequence[str] | None = field(NAMES, default=None)
    die: int | None = field(KIT, default=None)

    def check(self) -> None:
        if self.who is not None and self.die is not None:
            raise Refused('Give either "who", the kit\'s owner, or its "die".')

    def answer(self, step: Step) -> Json:
        rules = self.rule_set(step)
        die = step.one(self.who).kit if self.who else self.die
        die = rules.kit.die if die is None else die
        return {"die": die, "uses": kit_uses(rules, die)}
