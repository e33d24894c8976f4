"""The log as a chronicle by game day. Steps that were undone never happened."""

from __future__ import annotations

from py_rules.clock import day_of, time_of_day
from py_rules.history import step_id
from py_rules.kinds import Flag, Text
from py_rules.language import Question
from py_rules.record import field
from py_rules.story.markdown import escaped, escaped_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from py_rules.kinds import Json
    from py_rules.step import Step


class AskChronicle(Question):
    """The campaign so far, as Markdown. It holds secrets only if asked to."""

    title: str = field(Text(), default="Chronicle")
    secrets: bool = field(Flag(), default=False)

    def answer(self, step: Step) -> Json:
        history = step.history
        history.need_all()
        standing = {step_id(entry) for entry in history.standing}
        lines, day = [f"# {escaped(self.title)}"], 0
        for entry in history.entries:
            if entry.id not in standing or not entry.told:
                continue
            if day_of(entry.at) != day:
                day = day_of(entry.at)
                lines += ["", f"## Day {day:,}", ""]
            first, *rest = [
                (line if self.secrets else line.without_secrets()).text for line in entry.told
            ]
            lines.append(f"- **{time_of_day(entry.at)}** {escaped(first)}")
            lines += [f"  - {escaped_line(text)}" for text in rest]
        return {"text": "\n".join(lines) + "\n"}
