"""A step in the making: the rules work on it, and it notes all that they read, write and tell."""

from __future__ import annotations

from py_rules import limits
from py_rules.character import DOWN, Character
from py_rules.entry import FORMAT, Entry, Values
from py_rules.errors import Refused
from py_rules.history import History
from py_rules.line import Line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from py_rules.dice.cup import Cup
    from py_rules.kinds import Json
    from py_rules.table import Table


class Step:
    def __init__(
        self, table: Table, cup: Cup, entry_id: str, history: History | None = None
    ) -> None:
        self.table = table  # as it was when the step began
        self.rules = table.rules
        self.cup = cup
        self.id = entry_id
        self.history = history or History()
        self.title = ""
        self.told: list[Line] = []
        self._characters: dict[str, Character | None] = {}  # each one read, as it is now
        self._read: dict[str, Any] = {"edition": table.edition}
        self._wrote: dict[str, Any] = {}

    def __getitem__(self, character_id: str) -> Character:
        """The character as the step has left them so far."""
        character = self._characters.get(character_id) or self.table.characters[character_id]
        self._characters[character_id] = character
        return character

    def one(self, name: str | Sequence[str]) -> Character:
        characters = self.several(name)
        if len(characters) != 1:
            raise Refused(f"Name one character, not {len(characters)}.")
        return characters[0]

    def several(self, names: str | Sequence[str]) -> list[Character]:
        found: dict[str, Character] = {}
        for name in [names] if isinstance(names, str) else names:
            character = self[self.table.named(name).id]
            if character.id in found:
                raise Refused(f"{character.name} is named twice. Name each character once.")
            found[character.id] = character
        return list(found.values())

    def peek(self) -> Table:
        """The table as the step has left it so far, without depending on any of it."""
        return self.table.with_values(_values(self._characters, self._wrote))

    def note(self, character_id: str) -> None:
        """Depend on this character, or on their absence."""
        self._characters.setdefault(character_id, self.table.characters.get(character_id))

    def put(self, character: Character) -> Character:
        self._characters[character.id] = character
        return character

    def drop(self, character_id: str) -> None:
        self._characters[character_id] = None

    def get(self, name: str) -> Any:
        """One of the table's single values, as the step has left it so far."""
        self._read[name] = getattr(self.table, name)
        return self._wrote.get(name, self._read[name])

    def set(self, name: str, value: object) -> None:
        self.get(name)
        self._wrote[name] = value

    @property
    def clock(self) -> int:
        return int(self.get("clock"))

    def move_clock(self, seconds: int) -> list[Character]:
        """Set the clock, and return those who are unconscious."""
        if seconds > limits.EXACT // 2:
            raise Refused("The game clock cannot count that far.")
        self.set("clock", seconds)
        if "unconscious" not in self._read:
            self._read["unconscious"] = self.table.unconscious()
        return [self[i] for i in self._read["unconscious"] if self[i].status == DOWN]

    def tell(self, text: str, *rules: str, who: Character | None = None, **more: object) -> None:
        values = {"text": text, "rules": rules, "who": who and who.id, **more}
        self.told.append(Line.of(**{name: value for name, value in values.items() if value}))

    def entry(self, action: Json) -> Entry:
        """Close the step. Raises `Refused` if it would leave an impossible table."""
        self.cup.finish()
        before = {i: self.table.characters.get(i) for i in self._characters}
        changed = {i: now for i, now in self._characters.items() if now != before[i]}
        # A wake time means something only on this clock, so undo must not restore it on another.
        if any(old and old.status == DOWN for old in [before[i] for i in changed]):
            self.get("clock")
        wrote = _values(changed, self._wrote)
        self.table.with_values(wrote).check(wrote)
        entry = Entry.of(format=FORMAT, id=self.id, at=self.table.clock, title=self.title)
        entry = entry.but(action=action, read=_values(before, self._read), wrote=wrote)
        rolls = self.cup.rolls()
        return (entry.but(rolls=rolls) if rolls else entry).but(told=tuple(self.told))


def _values(characters: dict[str, Character | None], singles: Json) -> Values:
    values = dict(singles)
    if present := tuple([character for character in characters.values() if character]):
        values["characters"] = present
    if absent := tuple([i for i, character in characters.items() if character is None]):
        values["absent"] = absent
    return Values.of(**values)
