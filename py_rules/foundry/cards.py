"""What Foundry's chat is told about an entry."""

from __future__ import annotations

from py_rules.character import DOWN
from py_rules.clock import span
from py_rules.dice.cup import WAKE_TIME
from py_rules.dice.roll import shown_faces
from py_rules.history import step_id
from py_rules.words import aside

TYPE_CHECKING = False
if TYPE_CHECKING:
    from py_rules.entry import Entry
    from py_rules.foundry.shapes import Telling
    from py_rules.history import History

# Foundry shows these on the sheet and the clock. They need a card only if more came of them.
_ROUTINE = ("add", "edit", "remove", "damage", "heal", "wait")


def _has_card(entry: Entry, history: History) -> bool:
    step = history.by_id.get(step_id(entry), entry)
    if not step.is_step:  # holding and dismissing are for the referee's eyes
        return False
    return step.verb not in _ROUTINE or bool(step.rolls) or any(line.event for line in step.told)


def _wake_times(entry: Entry) -> list[str]:
    """J4: for the GM alone."""
    secret = {line.who for line in entry.told if line.public is not None}
    rolls = [roll for roll in entry.rolls if roll.for_ == WAKE_TIME]
    dice = {roll.who: f"rolled {shown_faces(list(roll.faces))}" for roll in rolls}
    return [
        f"{c.name} wakes in {span((c.wakes_at or 0) - entry.at)}{aside(dice.get(c.id, ''))}."
        for c in entry.wrote.characters
        if c.id in secret and c.status == DOWN
    ]


def telling(entry: Entry, history: History) -> Telling:
    # The campaign counts its days from 1, which would only confuse beside the world's calendar.
    lines = [line for line in entry.told if line.event or entry.verb != "wait"]
    return {
        "entry": entry.id,
        "step": step_id(entry),
        "verb": entry.verb,
        "title": entry.title,
        "has_card": _has_card(entry, history),
        "told": [line.without_secrets().to_json() for line in lines],
        "secrets": _wake_times(entry),
    }
