"""What the form for a character fills in by itself."""

from __future__ import annotations

from py_rules.kinds import Text, Whole
from py_rules.language import Question
from py_rules.record import field
from py_rules.rules.saves import class_save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from py_rules.kinds import Json
    from py_rules.step import Step
    from py_rules.views.shapes import ClassSave


class AskClassSave(Question):
    """The Save vs Death of a class and level, or null where the rule set does not know."""

    class_: str | None = field(Text(), default=None)
    level: int = field(Whole(), default=1)

    def answer(self, step: Step) -> Json:
        answer: ClassSave = {"save": class_save(step.rules, self.class_, self.level)}
        return {**answer}
