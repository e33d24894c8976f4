"""Undo and redo. Each is one more entry, which writes back the values of another."""

from __future__ import annotations

from py_rules.character import DOWN
from py_rules.errors import Refused
from py_rules.history import step_id
from py_rules.kinds import Text
from py_rules.language import Action
from py_rules.record import field
from py_rules.words import quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from py_rules.entry import Entry, Values
    from py_rules.kinds import Json
    from py_rules.step import Step


class LaterChanges:
    """What the steps after some point have changed, gathered from the latest backwards."""

    def __init__(self) -> None:
        self._characters: dict[str, Entry] = {}
        self._clock: Entry | None = None
        self._unconscious: Entry | None = None
        self._rules: Entry | None = None

    def add(self, entry: Entry) -> None:
        wrote = entry.wrote
        written = set(wrote.ids())
        for character_id in written:
            self._characters[character_id] = entry
        if wrote.clock not in (None, entry.read.clock):
            self._clock = entry
        if wrote.rules:
            self._rules = entry
        touched = (*wrote.characters, *entry.read.characters)
        if any(c.status == DOWN and c.id in written for c in touched):
            self._unconscious = entry

    def obstacle(self, entry: Entry) -> Entry | None:
        """A later step that must be undone before this one can be."""
        read = entry.read
        obstacles = [self._characters.get(character_id) for character_id in read.ids()]
        obstacles.append(self._clock if read.clock is not None else None)
        obstacles.append(self._unconscious if read.unconscious is not None else None)
        obstacles.append(self._rules if read.rules else None)
        return next((obstacle for obstacle in obstacles if obstacle), None)


class Undo(Action):
    """Take back the latest step or, with `entry`, one that nothing later depends on."""

    entry: str | None = field(Text(), default=None)

    def _steps(self, step: Step) -> list[Entry]:
        steps = step.history.standing_since(self.entry)
        if steps:
            return steps
        if self.entry is None:
            raise Refused("There is nothing to undo.")
        known = step.history.entry(self.entry)
        if known is None:
            raise Refused(f"There is no entry {quoted(self.entry)} in this campaign.")
        if known.verb in ("undo", "redo"):
            raise Refused(
                f'That entry is itself an undo or redo. Name its step, "{step_id(known)}".'
            )
        raise Refused(f"{quoted(known.title)} is already undone.")

    def play(self, step: Step) -> None:
        target, *later = self._steps(step)
        changes = LaterChanges()
        for entry in later:
            changes.add(entry)
        if obstacle := changes.obstacle(target):
            raise Refused(
                f"{quoted(target.title)} cannot be undone, because a later step changed its "
                f"characters or the clock. Undo {quoted(obstacle.title)} first."
            )
        _reverse(step, target)
        _keep_times_in_the_past(step)
        step.tell(f"Undone: {target.title}.")

    def recorded(self, step: Step) -> Json:
        return {"do": "undo", "entry": step_id(self._steps(step)[0])}


class Redo(Action):
    """Bring back an undone step, with the same dice."""

    entry: str | None = field(Text(), default=None)

    def _undo(self, step: Step) -> Entry:
        if undo := step.history.undo_of(self.entry):
            return undo
        what = "There is nothing to redo" if self.entry is None else "That step cannot be redone"
        raise Refused(f"{what}. Only an undone step can be, until the next new action.")

    def play(self, step: Step) -> None:
        undo = self._undo(step)
        as_undone = step.table.with_values(undo.read).with_values(undo.wrote)
        if as_undone != step.table:
            raise Refused(
                f"{quoted(undo.title)} cannot be redone on the table as it is now. "
                "Redo the steps that came before it first."
            )
        _reverse(step, undo)
        step.tell(f"Redone: {undo.title}.")
        if original := step.history.entry(step_id(undo)):
            step.told += original.told

    def recorded(self, step: Step) -> Json:
        return {"do": "redo", "entry": step_id(self._undo(step))}


def _reverse(step: Step, entry: Entry) -> None:
    """Depend on all that the entry read, and put back what it wrote over."""
    step.title = entry.title
    for character_id in entry.read.ids():
        step.note(character_id)
    if entry.read.clock is not None:
        step.get("clock")
    old: Values = step.table.with_values(entry.read).values(entry.wrote)
    for name, value in old.given().items():
        if name == "clock":
            step.move_clock(value)
        elif name not in ("characters", "absent"):
            step.set(name, value)
    for character in old.characters:
        step.put(character)
    for character_id in old.absent:
        step.drop(character_id)


def _keep_times_in_the_past(step: Step) -> None:
    """Once a wait is undone, the hits that came after it happened now, not in the future."""
    table = step.peek()
    clock = table.clock
    for character in table.party:
        times = {name: getattr(character, name) for name in ("hurt_at", "rested_at", "died_at")}
        if late := {name: clock for name, at in times.items() if at is not None and at > clock}:
            step.put(character.but(**late))
