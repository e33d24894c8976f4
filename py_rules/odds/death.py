"""The odds of the death table."""

from __future__ import annotations

from py_rules import limits
from py_rules.actions.targets import living
from py_rules.character import DOWN
from py_rules.errors import Refused
from py_rules.kinds import BONUS, NAMES, SAVE, Flag, Whole
from py_rules.odds.fraction import chance, fraction, percent
from py_rules.odds.hits import faces_that_save, table_deaths
from py_rules.odds.question import RulesQuestion
from py_rules.record import field
from py_rules.rules.death import column
from py_rules.rules.saves import passing_faces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from py_rules.kinds import Json
    from py_rules.step import Step


class AskDeath(RulesQuestion):
    """The chance of dying within so many rolls on the table, for a `save` or a character."""

    save: int | None = field(SAVE, default=None)
    who: str | Sequence[str] | None = field(NAMES, default=None)
    down: bool = field(Flag(), default=False)
    save_modifier: int = field(BONUS, default=0)
    rolls: int = field(Whole(0, limits.TIMES), default=1)

    def check(self) -> None:
        if (self.save is None) == (self.who is None):
            raise Refused('Give either "save", a target such as 12, or "who", a character.')

    def answer(self, step: Step) -> Json:
        rules, down = self.rule_set(step), self.down
        if self.save:
            passing = passing_faces(self.save, self.save_modifier)
        else:
            (character,) = living(step, [step.one(self.who or ())])
            passing = faces_that_save(rules, character, self.save_modifier)
            down = down or character.status == DOWN
        dead = table_deaths(rules.death, passing, self.rolls, down=down)[-1]
        return {"chance": fraction(*dead), "about": percent(*dead)}


class AskDeathRows(RulesQuestion):
    """The chance of each row of the table, in the order of the rule set."""

    def answer(self, step: Step) -> Json:
        table = self.rule_set(step).death
        return {
            name: [
                {
                    "least": row.from_,
                    "most": row.to,
                    "chance": chance(row.to - row.from_ + 1, table.die),
                }
                for row in column(table, further=name == "further")
            ]
            for name in ("falling", "further")
        }
