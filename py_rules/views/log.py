"""The log, the latest entry first."""

from __future__ import annotations

from py_rules.actions.undo import LaterChanges
from py_rules.clock import moment
from py_rules.dice.cup import WAKE_TIME
from py_rules.history import step_id
from py_rules.kinds import SECONDS, Flag, Whole
from py_rules.language import Question
from py_rules.record import field

TYPE_CHECKING = False
if TYPE_CHECKING:
    from py_rules.entry import Entry
    from py_rules.history import History
    from py_rules.kinds import Json
    from py_rules.step import Step
    from py_rules.views.shapes import Log, LogItem

_MANY_DICE = 40


def log_view(
    history: History, count: int, before: int | None, *, secrets: bool, rolls: bool = False
) -> Log:
    """Up to `count` entries from before that position, or the latest."""
    length = history.older + len(history.entries)
    end = length if before is None else min(before, length)
    start = max(0, end - count)
    if start < history.older:
        history.need_all()

    # Only steps among the entries from `start` on can stand after one of them.
    can_undo: dict[str, bool] = {}
    changes = LaterChanges()
    for entry in reversed(history.standing[-(length - start) :]):
        can_undo[step_id(entry)] = changes.obstacle(entry) is None
        changes.add(entry)

    items: list[LogItem] = []
    for position in range(end - 1, start - 1, -1):
        entry = history.entries[position - history.older]
        told = entry.told if secrets else [line.without_secrets() for line in entry.told]
        items.append(
            {
                "id": entry.id,
                "position": position,
                "verb": entry.verb,
                "title": entry.title,
                "time": moment(entry.at),
                "told": [line.to_json() for line in told],
                "undone": entry.is_step and step_id(entry) == entry.id and entry.id not in can_undo,
                "can_undo": can_undo.get(entry.id, False),
                "many_dice": sum([len(roll.faces) for roll in entry.rolls]) > _MANY_DICE,
                "rolls": _rolls(entry, secrets=secrets) if rolls else [],
            }
        )
    return {"items": items, "more": start > 0}


def _rolls(entry: Entry, *, secrets: bool) -> list[str]:
    """`Aldric's rest, d3: 1, 3, 2`, for each character and purpose."""
    owners = {character.id: f"{character.name}'s" for character in entry.read.characters}
    return [
        f"{owners.get(roll.who or '', 'The')} {roll.for_}, d{roll.sides}: "
        + (f"{sum(roll.faces)} in all" if roll.called else ", ".join(map(str, roll.faces)))
        for roll in entry.rolls
        if secrets or roll.for_ != WAKE_TIME
    ]


class AskLog(Question):
    """A page of the log."""

    count: int = field(Whole(1, 1_000), default=30)
    before: int | None = field(SECONDS, default=None)
    secrets: bool = field(Flag(), default=True)
    rolls: bool = field(Flag(), default=False)

    def answer(self, step: Step) -> Json:
        log = log_view(
            step.history, self.count, self.before, secrets=self.secrets, rolls=self.rolls
        )
        return {**log}
