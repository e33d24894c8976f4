"""The rules reference as Markdown."""

from __future__ import annotations

from py_rules.reference import AskReference
from py_rules.story.markdown import escaped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from py_rules.kinds import Json
    from py_rules.step import Step


class AskRulesText(AskReference):
    """The rules in use, or those given, as Markdown."""

    def answer(self, step: Step) -> Json:
        reference = super().answer(step)
        lines = [f"# {escaped(reference['name'])}", "", reference["credit"]]
        for section in reference["sections"]:
            lines += ["", f"## {section['title']}"]
            for table in section["tables"]:
                rows = [table["head"], ["---"] * len(table["head"]), *table["rows"]]
                lines += ["", f"**{table['caption']}**", ""]
                lines += [f"| {' | '.join([escaped(cell) for cell in row])} |" for row in rows]
            lines.append("")
            for rule in section["rules"]:
                label = f"{rule['id']} (ruling)" if rule["ruling"] else rule["id"]
                lines.append(f"- **{label}.** {escaped(rule['text'])}")
        return {"text": "\n".join(lines) + "\n"}
