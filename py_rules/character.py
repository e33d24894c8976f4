"""A character, as the campaign stores one."""

from __future__ import annotations

from py_rules.errors import Refused
from py_rules.kinds import BONUS, SAVE, SECONDS, Choice, Flag, Id, Text, Whole
from py_rules.record import Record, field
from py_rules.rule_set import KIT_DICE

UP = "up"
DOWN = "down"
DEAD = "dead"

STATUS = Choice(UP, DOWN, DEAD)
KIT = Choice(*KIT_DICE)


class Character(Record):
    """One member of the party, living or dead. Times are seconds on the game clock."""

    id: str = field(Id())
    seat: int = field(SECONDS)  # orders the party, so that undoing a removal restores the place
    name: str = field(Text())
    class_: str | None = field(Text(), default=None)
    level: int = field(Whole(), default=1)
    hp: int = field(Whole())
    max_hp: int = field(Whole(1))
    save: int | None = field(SAVE, default=None)  # typed; None follows the class table
    save_bonus: int = field(BONUS, default=0)
    status: str = field(STATUS, default=UP)
    kit: int = field(KIT, default=0)
    away: bool = field(Flag(), default=False)
    unrested: int = field(SECONDS, default=0)
    link: str | None = field(Text(), default=None)  # their id in another program, such as Foundry
    wakes_at: int | None = field(SECONDS, default=None)
    hurt_at: int | None = field(SECONDS, default=None)
    treated: bool = field(Flag(), default=False)  # since `hurt_at` (J7)
    rested_at: int | None = field(SECONDS, default=None)  # the end of the last good rest (J13)
    died_at: int | None = field(SECONDS, default=None)
    cause: str = field(Text(0), default="")

    def check(self) -> None:
        if self.hp > self.max_hp:
            raise Refused(
                f'{self.name} cannot have {self.hp} "hp" with a "max_hp" of {self.max_hp}.'
            )
        if self.status == UP and self.hp == 0:
            raise Refused(
                f"{self.name} cannot be up at 0 HP. "
                'Give "hp" above 0, or a "status" of "down" or "dead".'
            )
        if self.status != UP and self.hp != 0:
            raise Refused(
                f"{self.name} cannot be {self.status} with {self.hp} HP. "
                'Give "hp" of 0, or a "status" of "up".'
            )
        if self.status == DOWN and self.wakes_at is None:
            raise Refused(f'Say in how many Turns {self.name} wakes, with "wakes_in".')

    @property
    def health(self) -> str:
        return f"{self.hp}/{self.max_hp} HP"

    def gaining(self, hp: int) -> Character:
        """With more HP, up to the maximum (J1). Any gain wakes the unconscious."""
        if hp <= 0:
            return self
        gained = self.but(hp=min(self.hp + hp, self.max_hp))
        return gained if self.status == UP else gained.with_status(UP)

    def with_status(self, status: str, **changes: object) -> Character:
        """In a new status, without what belonged to the old one."""
        kept = self.given()
        for name in ("wakes_at", "died_at", "cause"):
            kept.pop(name, None)
        return Character.of(**{**kept, "status": status, **changes})

    def slain(self, at: int, cause: str) -> Character:
        return self.with_status(DEAD, hp=0, died_at=at, cause=cause)
