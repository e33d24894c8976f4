"""A campaign's entries, and which of its steps stand or are undone.

It may hold only the latest entries. That is enough, because an undo comes after its step; when
an answer lies further back, it raises `NeedsOlder`.
"""

from __future__ import annotations

from py_rules.errors import NeedsOlder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from py_rules.entry import Entry


def step_id(entry: Entry) -> str:
    """The step that an entry is about: its own, or the one that it undoes or redoes."""
    return str(entry.action["entry"]) if entry.verb in ("undo", "redo") else entry.id


class History:
    def __init__(self, entries: Iterable[Entry] = (), older: int = 0) -> None:
        self.older = older  # how many entries come before those held here
        self.entries: list[Entry] = []
        self.by_id: dict[str, Entry] = {}
        self.standing: list[Entry] = []  # the entry that did, or redid, each step not undone
        self.redoable: list[Entry] = []  # the undo entries since the last new action
        self._has_action = False
        for entry in entries:
            self.append(entry)

    def append(self, entry: Entry) -> None:
        self.entries.append(entry)
        self.by_id[entry.id] = entry
        if not entry.is_step:
            return
        if entry.verb == "undo":
            _remove(self.standing, step_id(entry))
            self.redoable.append(entry)
            return
        if entry.verb == "redo":
            _remove(self.redoable, step_id(entry))
        else:
            self.redoable.clear()
            self._has_action = True
        self.standing.append(entry)

    def need_all(self) -> None:
        if self.older:
            raise NeedsOlder

    def entry(self, entry_id: str) -> Entry | None:
        if entry_id not in self.by_id:
            self.need_all()
        return self.by_id.get(entry_id)

    def standing_since(self, step: str | None) -> list[Entry]:
        """The latest step, or this one and all that stand after it. Empty if it does not stand."""
        at = _position(self.standing, step)
        if at < 0 and step not in self.by_id:
            self.need_all()
        return self.standing[at:] if at >= 0 else []

    def undo_of(self, step: str | None) -> Entry | None:
        """The latest undo that can be redone, or the one that undid this step."""
        at = _position(self.redoable, step)
        if at < 0 and not self._has_action:
            self.need_all()
        return self.redoable[at] if at >= 0 else None


def _position(entries: list[Entry], step: str | None) -> int:
    at = len(entries) - 1
    while at >= 0 and step is not None and step_id(entries[at]) != step:
        at -= 1
    return at


def _remove(entries: list[Entry], step: str) -> None:
    if (at := _position(entries, step)) >= 0:
        del entries[at]
