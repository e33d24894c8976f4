"""What the questions about play share: they may be asked of another rule set."""

from __future__ import annotations

from py_rules.actions.rules import RULE_SET
from py_rules.house_rules import resolved
from py_rules.language import Question
from py_rules.record import field

TYPE_CHECKING = False
if TYPE_CHECKING:
    from py_rules.rule_set import RuleSet
    from py_rules.step import Step


class RulesQuestion(Question):
    """`rules` is a shipped set's name or a whole set. Without it, the one in use."""

    rules: RuleSet | str | None = field(RULE_SET, default=None)

    def rule_set(self, step: Step) -> RuleSet:
        return resolved(self.rules or step.rules)
