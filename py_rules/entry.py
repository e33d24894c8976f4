"""An entry: one step of a campaign, complete enough to replay with no rules and no dice."""

from __future__ import annotations

from py_rules import limits
from py_rules.character import Character
from py_rules.dice.cup import Roll
from py_rules.errors import Refused
from py_rules.kinds import SECONDS, Choice, Id, ListOf, Object, Prose, Whole
from py_rules.line import Line
from py_rules.record import Nested, Record, field
from py_rules.rule_set import RuleSet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Self

    from py_rules.kinds import Json

FORMAT = 1


class NewerFormat(Refused):
    """Stored or synced data comes from a later release."""


def check_format(data: object) -> None:
    """Look at the version first: a later format's fields would only give a puzzling error."""
    version = data.get("format") if isinstance(data, dict) else None
    if isinstance(version, int) and version > FORMAT:
        raise NewerFormat("This was made by a newer Bedroll. Update Bedroll to open it.")


class Values(Record):
    """Some of a table's values. A field that is left out says nothing."""

    characters: tuple[Character, ...] = field(
        ListOf(Nested(Character), 0, limits.PARTY), default=()
    )
    absent: tuple[str, ...] = field(ListOf(Id(), 0, limits.PARTY), default=())
    clock: int | None = field(SECONDS, default=None)
    # Everyone who is down. It follows from the characters, so it is read and never written.
    unconscious: tuple[str, ...] | None = field(ListOf(Id(), 0, limits.PARTY), default=None)
    # The id of the entry that set the rules, which stands for them when they are only read.
    edition: str | None = field(Id(), default=None)
    rules: RuleSet | None = field(Nested(RuleSet), default=None)
    last_rest: Json | None = field(Object(), default=None)

    def ids(self) -> list[str]:
        """The characters that these values speak of, present or absent."""
        return [character.id for character in self.characters] + list(self.absent)


class Held(Record):
    """A step that waits for someone's word, with all that is needed to decide it again."""

    id: str = field(Id())  # of the entry that holds it
    origin: str = field(Id())  # the id that it was first made under, which new characters keep
    batch: str = field(Id())  # the first held step of its queue
    position: int = field(SECONDS)  # in the log, which orders the held steps
    why: str = field(Choice("conflict", "proposal", "roll"))
    reason: str = field(Prose())
    title: str = field(Prose())
    action: Json = field(Object())
    rolls: tuple[Roll, ...] = field(ListOf(Nested(Roll)), default=())
    told: tuple[Line, ...] = field(ListOf(Nested(Line)), default=())


# These entries keep the books of sync, and change no value of the table.
BOOKKEEPING = ("hold", "dismiss", "note")


class Entry(Record):
    """What was asked, rolled, read, written and told. Whatever it wrote, it also read."""

    format: int = field(Whole(FORMAT, FORMAT))
    id: str = field(Id())
    at: int = field(SECONDS)  # the game clock when it began
    title: str = field(Prose())
    action: Json = field(Object())  # with ids for names, and without dice
    rolls: tuple[Roll, ...] = field(ListOf(Nested(Roll)), default=())
    read: Values = field(Nested(Values))
    wrote: Values = field(Nested(Values))
    told: tuple[Line, ...] = field(ListOf(Nested(Line)))
    holds: Held | None = field(Nested(Held), default=None)
    settles: tuple[Held, ...] = field(ListOf(Nested(Held), 0, 2), default=())

    @classmethod
    def from_json(cls, data: object) -> Self:
        check_format(data)
        return super().from_json(data)

    def check(self) -> None:
        names_its_step = isinstance(self.action.get("entry"), str)
        needs_a_step = self.verb in ("undo", "redo", "dismiss")
        held = self.holds.id if self.holds else None
        if (
            not isinstance(self.verb, str)
            or (needs_a_step and not names_its_step)
            or held != (self.id if self.verb == "hold" else None)
        ):
            raise Refused(f"Entry {self.id} does not say what it did.")

    @property
    def verb(self) -> str:
        return self.action.get("do")  # type: ignore[return-value]  # `check` saw that it is text

    @property
    def origin(self) -> str:
        """The id that its step was first made under. A held step is applied under another."""
        return self.settles[0].origin if self.settles else self.id

    @property
    def is_step(self) -> bool:
        return self.verb not in BOOKKEEPING

    @property
    def lines(self) -> list[str]:
        return [line.cited for line in self.told]
