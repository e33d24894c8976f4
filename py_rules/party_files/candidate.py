"""A character as a file describes them, before anything is known to be right."""

from __future__ import annotations

from py_rules.kinds import ListOf, Prose
from py_rules.record import Nested, Record, field

_TEXT = Prose()


class Cells(Record):
    """Text for each field of `add`. One is null where the file has no such column."""

    name: str | None = field(_TEXT, default=None)
    class_: str | None = field(_TEXT, default=None)
    level: str | None = field(_TEXT, default=None)
    hp: str | None = field(_TEXT, default=None)
    max_hp: str | None = field(_TEXT, default=None)
    save: str | None = field(_TEXT, default=None)
    save_bonus: str | None = field(_TEXT, default=None)
    kit: str | None = field(_TEXT, default=None)
    status: str | None = field(_TEXT, default=None)
    wakes_in: str | None = field(_TEXT, default=None)
    away: str | None = field(_TEXT, default=None)
    unrested: str | None = field(_TEXT, default=None)


class Candidate(Record):
    """One row or actor. `columns` has the file's own heading for each cell."""

    where: str = field(_TEXT)
    cells: Cells = field(Nested(Cells))
    columns: Cells = field(Nested(Cells))
    notes: tuple[str, ...] = field(ListOf(_TEXT, 0, 10), default=())
