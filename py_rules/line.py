"""What the table is told."""

from __future__ import annotations

from py_rules.character import STATUS
from py_rules.kinds import Choice, Flag, Id, ListOf, Prose, Whole
from py_rules.record import Nested, Record, field

_NUMBER = Whole(-10_000_000, 10_000_000)


class SaveRoll(Record):
    """A Save vs Death: `face` and bonuses make `total`, which must reach `target`."""

    face: int = field(_NUMBER)
    total: int = field(_NUMBER)
    target: int = field(_NUMBER)
    passed: bool = field(Flag())


class Fate(Record):
    """One roll on the death table, for a screen to draw. It holds no secret."""

    die: int = field(_NUMBER)
    face: int = field(_NUMBER)
    from_: int = field(_NUMBER)
    to: int = field(_NUMBER)
    further: bool = field(Flag())
    save: SaveRoll | None = field(Nested(SaveRoll), default=None)
    status: str = field(STATUS)
    text: str = field(Prose(), default="")  # the row's own words, if they apply


class Line(Record):
    """One thing that happened, and the rules behind it."""

    text: str = field(Prose())
    public: str | None = field(Prose(), default=None)  # what players read, if `text` has a secret
    rules: tuple[str, ...] = field(ListOf(Id()), default=())
    who: str | None = field(Id(), default=None)
    event: str | None = field(Choice("fell", "died", "woke"), default=None)
    fate: Fate | None = field(Nested(Fate), default=None)

    @property
    def cited(self) -> str:
        """The text with its rules, as in `Aldric wakes with 3/14 HP. [R5]`."""
        return f"{self.text} [{', '.join(self.rules)}]" if self.rules else self.text

    def without_secrets(self) -> Line:
        return self if self.public is None else self.but(text=self.public, public=None)
