"""What a rule set holds. Every number that the rules use comes from one."""

from __future__ import annotations

from py_rules import limits
from py_rules.dice.amount import Amount
from py_rules.errors import Refused
from py_rules.kinds import SAVE, Choice, Flag, ListOf, Misfit, Text, Whole
from py_rules.record import Nested, Record, field
from py_rules.words import listed, quoted, squeezed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

KIT_DICE = (0, 4, 6, 8, 10, 12)
_MOST_ITEMS = 100


class Row(Record):
    """One row of the death table."""

    from_: int = field(Whole(1, limits.SIDES))
    to: int = field(Whole(1, limits.SIDES))
    # With `save`, a failed Save vs Death kills and a passed one gives the outcome.
    save: bool = field(Flag(), default=False)
    outcome: str = field(Choice("dead", "unconscious", "awake"))
    hp: int | str = field(Amount(1), default=1)  # for "awake"
    text: str = field(Text(0), default="")

    def check(self) -> None:
        if self.to < self.from_:
            raise Misfit(f"runs backwards, from {self.from_} to {self.to}.")
        if self.save and self.outcome == "dead":
            raise Misfit("has a save, but is dead even when it is passed. Choose another outcome.")


class DeathTable(Record):
    """What happens at 0 HP. A die of 1 is not rolled."""

    die: int = field(Whole(1, limits.SIDES))
    falling: Sequence[Row] = field(ListOf(Nested(Row), 1, _MOST_ITEMS))
    further: Sequence[Row] = field(ListOf(Nested(Row), 1, _MOST_ITEMS))
    unconscious_save: bool = field(Flag())

    def check(self) -> None:
        for name, rows in (("falling", self.falling), ("further", self.further)):
            if problem := self._problem(rows):
                raise Misfit(problem).inside(f".{name}")

    def _problem(self, rows: Sequence[Row]) -> str:
        face = 1
        for row in sorted(rows, key=lambda row: row.from_):
            if row.to > self.die:
                return f"has a row for {row.to}, which a d{self.die} cannot roll."
            if row.from_ < face:
                return f"has an overlap: {row.from_} is in two rows."
            if row.from_ > face:
                break
            face = row.to + 1
        return f"has a gap: no row holds {face}." if face <= self.die else ""


class Waking(Record):
    """How long the unconscious stay down, and the HP that they wake with."""

    turns: int | str = field(Amount(1))
    hp_per_level: int = field(Whole())
    least_hp: int = field(Whole(1))


class FirstAidRules(Record):
    """What first aid gives, and how long after the damage it may begin."""

    allowed: bool = field(Flag())
    hp: int | str = field(Amount(1))
    kit_hp: int | str = field(Amount(1))
    turns: int = field(Whole(0, 1_000))
    window_turns: int = field(Whole())
    wakes_with_level: bool = field(Flag())


class KitRules(Record):
    """A new Healer's Kit's die, and the highest face on which it steps down."""

    die: int = field(Choice(*KIT_DICE[1:]))
    steps_down_on: int = field(Whole(1, 12))


class Lodging(Record):
    """A place to rest. One that is not secure is a camp."""

    name: str = field(Text())
    secure: bool = field(Flag())
    night: int | str = field(Amount(0))
    bed: int | str = field(Amount(0))


class SaveBand(Record):
    """The Save vs Death from this level until the next band."""

    level: int = field(Whole(1))
    save: int = field(SAVE)


class CharacterClass(Record):
    """A class, its other names and its saves."""

    name: str = field(Text())
    aliases: Sequence[str] = field(ListOf(Text(), 0, 10), default=())
    saves: Sequence[SaveBand] = field(ListOf(Nested(SaveBand), 1, _MOST_ITEMS))

    def check(self) -> None:
        levels = [band.level for band in self.saves]
        if levels[0] != 1:
            raise Misfit(f"has a gap: {self.name} has no save for level 1.")
        if levels != sorted(set(levels)):
            raise Misfit(f"has an overlap: the levels of {self.name} must rise from band to band.")


class Preset(Record):
    """Magical healing that is one tap away."""

    name: str = field(Text())
    amount: int | str = field(Amount())


class RuleSet(Record):
    """A set of rules for death, first aid and rest."""

    format: int = field(Choice(1))
    name: str = field(Text())
    death: DeathTable = field(Nested(DeathTable))
    waking: Waking = field(Nested(Waking))
    first_aid: FirstAidRules = field(Nested(FirstAidRules))
    kit: KitRules = field(Nested(KitRules))
    lodgings: Sequence[Lodging] = field(ListOf(Nested(Lodging), 1, 12))
    level_0_save: int = field(SAVE)
    classes: Sequence[CharacterClass] = field(ListOf(Nested(CharacterClass), 0, _MOST_ITEMS))
    presets: Sequence[Preset] = field(ListOf(Nested(Preset), 0, _MOST_ITEMS))

    def check(self) -> None:
        if all(lodging.secure for lodging in self.lodgings):
            raise Misfit("needs a camp: one that is not secure.").inside(".lodgings")
        _no_repeats("lodgings", [lodging.name for lodging in self.lodgings])
        _no_repeats("classes", [name for c in self.classes for name in (c.name, *c.aliases)])
        _no_repeats("presets", [preset.name for preset in self.presets])

    def lodging(self, name: str) -> Lodging:
        key = squeezed(name)
        for lodging in self.lodgings:
            if squeezed(lodging.name) == key:
                return lodging
        known = listed([lodging.name for lodging in self.lodgings], "or")
        raise Refused(f"There is no lodging called {quoted(name)}. Choose {known}.")


def _no_repeats(where: str, names: list[str]) -> None:
    seen = set()
    for name in names:
        if squeezed(name) in seen:
            raise Misfit(f"names {quoted(name)} twice.").inside(f".{where}")
        seen.add(squeezed(name))
