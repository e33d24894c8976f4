"""What one day of rest is worth to one character, and how long it lasts (R11 to R16)."""

from __future__ import annotations

from py_rules.clock import DAY
from py_rules.kinds import Choice, Flag, ListOf, Text, Whole
from py_rules.record import Record, field
from py_rules.words import count, listed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from py_rules.character import Character
    from py_rules.rule_set import Lodging, RuleSet

NIGHT = "night"
BED = "bed"
KIND = Choice(NIGHT, BED)

_CAMP_NEEDS = {
    "gear": "proper gear",
    "temperature": "a comfortable temperature",
    "shelter": "shelter",
}
LACKS = (*_CAMP_NEEDS, "safety", "provisions")

UNRESTED_REMINDER = "Until a good rest, spells may not be memorised and penalties may apply."


class Conditions(Record):
    """How someone rests. Under `each`, only the fields that differ from the party's."""

    lodging: str | None = field(Text(), default=None)
    kind: str = field(KIND, default=NIGHT)
    needs_hours: int = field(Whole(), default=7)
    watch: bool = field(Flag(), default=False)
    lacks: Sequence[str] = field(ListOf(Choice(*LACKS), 0, 20), default=())
    spoiled: str | None = field(Text(), default=None)


def healing(lodging: Lodging, kind: str) -> int | str:
    """R11: the rest table."""
    return lodging.bed if kind == BED else lodging.night


def rest_name(lodging: Lodging, kind: str) -> str:
    place = f"{lodging.name} lodging" if lodging.secure else lodging.name
    return f"bed rest in {place}" if kind == BED else f"a night's rest in {place}"


class Berth:
    """What a character's conditions come to under the rules."""

    def __init__(self, rules: RuleSet, conditions: Conditions, hours: int) -> None:
        self.lodging = rules.lodging(conditions.lodging or "")
        self.kind = conditions.kind
        self.notes: list[str] = []  # where J11 made it less than was asked for
        wants = [lack for lack in LACKS if lack in conditions.lacks and lack != "gear"]
        if self.lodging.secure and wants:
            self.notes.append(f"lodging that lacks {listed(wants)} counts as a camp")
            self.lodging = next(lodging for lodging in rules.lodgings if not lodging.secure)
        if self.kind == BED and conditions.watch:
            self.notes.append("bed rest with a watch counts as a night")
            self.kind = NIGHT
        self.amount = healing(self.lodging, self.kind)

        self.spoiled = conditions.spoiled or ""  # J14
        if not self.spoiled and self.kind == NIGHT and hours < conditions.needs_hours:
            self.spoiled = f"{count(hours, 'hour')} of the {conditions.needs_hours} needed"
        missing = [need for lack, need in _CAMP_NEEDS.items() if lack in conditions.lacks]
        self.camp_lacks = "" if self.lodging.secure else listed(missing)  # R13

    def spoiled_for(self, character: Character, began: int) -> str:
        """R15, J14: why the day of rest that began then is spoiled, or nothing."""
        hurt = character.hurt_at is not None and character.hurt_at > began
        return self.spoiled or ("damage during the rest" if hurt else "")

    def is_good(self, character: Character, began: int) -> bool:
        return not self.camp_lacks and not self.spoiled_for(character, began)


def day_ends(began: int, length: int, well_rested: list[Character]) -> int:
    """J13: good rests come once a day, so this one lasts until a day after the last."""
    return max(
        [began + length, *[c.rested_at + DAY for c in well_rested if c.rested_at is not None]]
    )
