"""Magical healing (R6, R17)."""

from __future__ import annotations

from py_rules.actions.targets import living, names
from py_rules.dice.amount import Amount
from py_rules.kinds import NAMES, Text
from py_rules.language import Action
from py_rules.record import field
from py_rules.words import aside

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from py_rules.step import Step


class Heal(Action):
    """Heal by spell, potion or item. It is instant, and wakes the unconscious."""

    who: str | Sequence[str] = field(NAMES)
    amount: int | str = field(Amount())
    source: str = field(Text(0), default="")

    def play(self, step: Step) -> None:
        targets = living(step, step.several(self.who))
        step.title = f"Healing for {names(targets)}"
        step.cup.afford(len(targets) * step.cup.term(self.amount).dice)
        for target in targets:
            rolled = step.cup.roll(self.amount, target, "healing")
            hp = max(0, rolled.total)  # J2
            healed = step.put(target.gaining(hp))
            magic = f"{self.source or 'Magic'} heals {hp}{aside(rolled.dice)}"
            if healed.status != target.status:
                text = f"{magic}: {healed.name} wakes with {healed.health}."
                step.tell(text, "R6", who=healed, event="woke")
            else:
                verb = "stays at" if healed.hp == target.hp else "is up to"
                step.tell(f"{magic}: {healed.name} {verb} {healed.health}.", "R17", who=healed)
