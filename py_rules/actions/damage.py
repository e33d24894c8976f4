"""Damage: one or more hits on one or more characters."""

from __future__ import annotations

from py_rules import limits
from py_rules.actions.targets import living, names
from py_rules.character import DEAD, DOWN, UP
from py_rules.dice.amount import Amount
from py_rules.errors import Refused
from py_rules.kinds import BONUS, NAMES, Either, ListOf, Text, Whole
from py_rules.language import Action
from py_rules.record import field
from py_rules.rules.death import damage_dealt, hit
from py_rules.words import aside, count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import ClassVar

    from py_rules.character import Character
    from py_rules.line import Line
    from py_rules.step import Step

# Past this many hits the lines are summarised, so that the entry stays small enough to sync.
_MOST_HITS_TOLD = 1_000


class Damage(Action):
    """Hit characters, and roll on the death table for those it leaves at 0 HP."""

    naming: ClassVar[tuple[str, ...]] = ("who", "half")

    who: str | Sequence[str] = field(NAMES)
    amount: int | str = field(Amount())
    times: int = field(Whole(1, limits.TIMES), default=1)
    half: str | Sequence[str] = field(Either(Text(), ListOf(Text(), 0, limits.PARTY)), default=())
    save_modifier: int = field(BONUS, default=0)
    source: str = field(Text(0), default="")

    def play(self, step: Step) -> None:
        named = step.several(self.who)
        halved = self._halved(step, named)
        targets = living(step, named)
        step.title = f"Hit on {names(targets)}"
        step.cup.afford(self.times * (len(targets) + step.cup.term(self.amount).dice))
        first = len(step.told)
        for _ in range(self.times):  # R3: each is a hit of its own
            standing = [step[t.id] for t in targets if step[t.id].status != DEAD]
            if not standing:
                break
            self._strike(step, standing, halved)
        if len(step.told) - first > _MOST_HITS_TOLD:
            _summarise(step, first, targets)

    def _halved(self, step: Step, named: list[Character]) -> set[str]:
        ids = {character.id for character in named}
        halved = step.several(self.half)
        if strays := [character for character in halved if character.id not in ids]:
            raise Refused(f'"half" names {names(strays)}, but "who" does not. Name them in both.')
        return {character.id for character in halved}

    def _strike(self, step: Step, targets: list[Character], halved: set[str]) -> None:
        amount = step.cup.roll(self.amount, None, "damage")
        step.cup.spend(len(targets))
        for target in targets:
            half = target.id in halved
            damage = damage_dealt(amount.total, rolled=bool(amount.faces), half=half)
            if damage == 0:
                step.tell(f"No damage, so {target.name} is not hit.", "J2", who=target)
                continue
            details = "; ".join(filter(None, (self.source, amount.dice, "half" if half else "")))
            blow = f"A hit of {damage}{aside(details)}"
            hit(step, target, damage, blow, self.source, self.save_modifier)


def _summarise(step: Step, first: int, targets: list[Character]) -> None:
    """Keep each target's count of hits and last line. The entry still has every die."""
    lines: dict[str | None, list[Line]] = {}
    for line in step.told[first:]:
        lines.setdefault(line.who, []).append(line)
    del step.told[first:]
    for target in targets:
        now = step[target.id]
        state = {UP: f"at {now.health}", DOWN: "unconscious", DEAD: "dead"}[now.status]
        told = lines[target.id]
        step.tell(f"After {count(len(told), 'hit')}, {now.name} is {state}.", "R3", who=now)
        step.told += [line for line in told if line.event][-1:]
