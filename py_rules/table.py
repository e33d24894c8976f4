"""The table: the party, the clock and the rule set at one moment. It never changes in place."""

from __future__ import annotations

from py_rules import limits
from py_rules.character import DOWN, Character
from py_rules.entry import Entry, Held, Values
from py_rules.errors import Refused
from py_rules.house_rules import HOUSE_RULES
from py_rules.rules.saves import save_target
from py_rules.words import folded, listed, quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from py_rules.kinds import Json

FIRST_EDITION = "house"


class Table:
    def __init__(self) -> None:
        self.characters: dict[str, Character] = {}  # by id, in party order
        self.clock = 0
        self.rules = HOUSE_RULES
        self.edition = FIRST_EDITION
        self.last_rest: Json = {}
        self.held: tuple[Held, ...] = ()  # in the order of the log
        self.length = 0  # how many entries led here
        self._ids: dict[str, str] | None = None  # by folded name, worked out on first use

    @property
    def party(self) -> list[Character]:
        return list(self.characters.values())

    def unconscious(self) -> tuple[str, ...]:
        return tuple([c.id for c in self.characters.values() if c.status == DOWN])

    def find(self, name: str) -> Character | None:
        """The character with this id or, in any letter case, this name."""
        found = self.characters.get(name) if name.isalnum() else None
        return found or self.characters.get(self._names().get(folded(name), ""))

    def named(self, name: str) -> Character:
        if character := self.find(name):
            return character
        names = listed([character.name for character in self.party])
        hint = f"The party is {names}." if names else "The party is empty: add someone first."
        raise Refused(f"No one is called {quoted(name)}. {hint}")

    def _names(self) -> dict[str, str]:
        if self._ids is None:
            self._ids = {folded(c.name): c.id for c in self.characters.values()}
        return self._ids

    def values(self, like: Values) -> Values:
        """What this table holds in the places that `like` speaks of."""
        values = like.given()
        if ids := like.ids():
            values["characters"] = tuple([self.characters[i] for i in ids if i in self.characters])
            values["absent"] = tuple([i for i in ids if i not in self.characters])
        for name in _SINGLE_VALUES:
            if values.get(name) is not None:
                values[name] = getattr(self, name)
        if like.unconscious is not None:
            values["unconscious"] = self.unconscious()
        return Values.of(**values)

    def all_values(self) -> Values:
        values = Values.of(characters=tuple(self.party), clock=self.clock, last_rest=self.last_rest)
        if self.edition == FIRST_EDITION:
            return values
        return values.but(edition=self.edition, rules=self.rules)

    def with_values(self, values: Values, length: int | None = None) -> Table:
        table = object.__new__(Table)
        table.__dict__.update(self.__dict__)
        table.length = self.length if length is None else length
        for name in _SINGLE_VALUES:
            if (value := getattr(values, name)) is not None:
                setattr(table, name, value)
        if values.characters or values.absent:
            table._seat(values)
        return table

    def with_held(self, more: tuple[Held, ...], less: tuple[Held, ...]) -> Table:
        if not more and not less:
            return self
        gone = [held.id for held in less]
        kept = [held for held in self.held if held.id not in gone]
        table = self.with_values(Values.of())
        table.held = tuple(sorted([*kept, *more], key=lambda held: held.position))
        return table

    def held_step(self, step: str | None) -> Held | None:
        return next((held for held in self.held if held.id == step), None)

    def _seat(self, values: Values) -> None:
        characters = dict(self.characters)
        for character_id in values.absent:
            characters.pop(character_id, None)
            self._ids = None
        newcomers = False
        for character in values.characters:
            old = characters.get(character.id)
            newcomers = newcomers or old is None
            if old is None or old.name != character.name:
                self._ids = None
            characters[character.id] = character
        if newcomers:
            characters = {
                c.id: c for c in sorted(characters.values(), key=lambda c: (c.seat, c.id))
            }
        self.characters = characters

    def check(self, written: Values) -> None:
        """Refuse if writing these values made this a table that the rules could not play."""
        if len(self.characters) > limits.PARTY:
            raise Refused(f"A party may have up to {limits.PARTY:,} characters. Remove one first.")
        if len(self._names()) < len(self.characters):
            twin = next(c for c in self.party if self._names()[folded(c.name)] != c.id)
            raise Refused(
                f"There is already someone called {quoted(twin.name)}. Names must differ."
            )
        for character in self.party if written.rules else written.characters:
            save_target(self.rules, character)
        for character in written.characters if written.clock is None else self.party:
            if character.wakes_at is not None and character.wakes_at < self.clock:
                raise Refused(f"That would leave {character.name} unconscious for too long.")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Table) and self.all_values() == other.all_values()


_SINGLE_VALUES = ("clock", "edition", "rules", "last_rest")


def apply(table: Table, entry: Entry) -> Table:
    """The table after this entry. It needs no rules and no dice."""
    after = table.with_values(entry.wrote, table.length + 1)
    return after.with_held((entry.holds,) if entry.holds else (), entry.settles)


def take_back(table: Table, entry: Entry) -> Table:
    """The table before this entry, which must be its latest."""
    before = table.with_values(entry.read, table.length - 1)
    return before.with_held(entry.settles, (entry.holds,) if entry.holds else ())


def holds(table: Table, entry: Entry) -> bool:
    """Whether the table still has the values that this entry read."""
    still_held = all(held in table.held for held in entry.settles)
    return still_held and table.values(entry.read) == entry.read
