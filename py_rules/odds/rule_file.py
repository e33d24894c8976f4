"""A rule set as a JSON file that people can read, edit and pass on."""

from __future__ import annotations

import json

from py_rules.campaign import from_text
from py_rules.errors import Refused
from py_rules.kinds import Misfit, Prose
from py_rules.language import Question
from py_rules.odds.question import RulesQuestion
from py_rules.record import field
from py_rules.rule_set import RuleSet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from py_rules.kinds import Json
    from py_rules.step import Step


def read_rules(text: str) -> RuleSet:
    """Raises `Refused`, naming the field at fault."""
    if "\ufffd" in text or "\0" in text:  # what a host makes of bytes that are not UTF-8
        raise Refused("The file is not UTF-8 text. Save it with the character set UTF-8.")
    data = from_text(text.removeprefix("\ufeff"), "The file")
    if not isinstance(data, dict) or "death" not in data:
        raise Refused('The file is not a rule set: it has no "death" table. Export one to start.')
    data.pop("$schema", None)  # editors use it to find the schema
    try:
        return RuleSet.from_json(data)
    except Misfit as misfit:
        raise Refused(str(misfit) if misfit.path else f"The rule set {misfit.args[0]}") from None


def rules_schema() -> Json:
    """The published JSON Schema. Gaps, overlaps and bad dice are beyond it: `read_rules` knows."""
    schema = RuleSet.schema()
    schema["properties"] = {"$schema": {"type": "string"}, **schema["properties"]}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def _laid_out(value: object, indent: str) -> str:
    """Like `json.dumps` with an indent, but each row of a table stays on one line."""
    inner = indent + "  "
    if isinstance(value, dict):
        lines = [f'{inner}"{key}": {_laid_out(item, inner)}' for key, item in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and value:
        lines = [inner + json.dumps(item, ensure_ascii=False) for item in value]
        return "[\n" + ",\n".join(lines) + f"\n{indent}]"
    return json.dumps(value, ensure_ascii=False)


class AskRuleSet(RulesQuestion):
    """A whole rule set, as an object to edit and as the text of a file."""

    def answer(self, step: Step) -> Json:
        rules = self.rule_set(step).to_json()
        return {"rules": rules, "text": _laid_out(rules, "") + "\n"}


class AskReadRuleSet(Question):
    """Check the text of a rule set's file. The `rules` action puts it to use."""

    text: str = field(Prose())

    def answer(self, step: Step) -> Json:
        return {"rules": read_rules(self.text).to_json()}
