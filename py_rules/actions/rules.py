"""Changing the rule set. It is an entry like any other, so the past stays as it was played."""

from __future__ import annotations

from py_rules.errors import Refused
from py_rules.house_rules import SHIPPED, resolved
from py_rules.kinds import Choice, Either, Object
from py_rules.language import Action
from py_rules.record import Nested, field
from py_rules.rule_set import RuleSet
from py_rules.words import aside, listed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from py_rules.kinds import Json
    from py_rules.step import Step

RULE_SET = Either(Choice(*SHIPPED), Nested(RuleSet))


class Rules(Action):
    """Use a shipped or whole rule set, `change` some fields of the one in use, or both."""

    use: RuleSet | str | None = field(RULE_SET, default=None)
    change: Json | None = field(Object(), default=None)

    def check(self) -> None:
        if self.use is None and not self.change:
            raise Refused('Give a rule set to "use" ("house", "ose" or your own), or a "change".')

    def play(self, step: Step) -> None:
        rules = resolved(self.use or step.rules)
        if self.change:
            rules = RuleSet.from_json(_changed(rules.to_json(), self.change))
        step.set("rules", rules)
        step.set("edition", step.id)
        step.title = "Change of rules"
        parts = [key for key in RuleSet.fields if getattr(rules, key) != getattr(step.rules, key)]
        changed = listed([part.replace("_", " ") for part in parts if part != "name"])
        step.tell(
            f"From now on the table plays by {rules.name}{aside(changed and f'new {changed}')}."
        )


def _changed(old: Json, change: Json) -> Json:
    """Objects are changed field by field; anything else is replaced whole."""
    new = dict(old)
    for key, value in change.items():
        both_objects = isinstance(value, dict) and isinstance(old.get(key), dict)
        new[key] = {**old[key], **value} if both_objects else value
    return new
