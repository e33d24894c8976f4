"""The referee's word on life and death (R4, J5)."""

from __future__ import annotations

from py_rules.actions.targets import living, names
from py_rules.character import DEAD, UP
from py_rules.errors import Refused
from py_rules.kinds import NAMES, Text, Whole
from py_rules.language import Action
from py_rules.record import field
from py_rules.words import aside

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from py_rules.step import Step


class Kill(Action):
    """Rule characters dead, with no roll."""

    who: str | Sequence[str] = field(NAMES)
    source: str = field(Text(0), default="")

    def play(self, step: Step) -> None:
        targets = living(step, step.several(self.who))
        step.title = f"Death of {names(targets)}"
        for target in targets:
            step.put(target.slain(step.clock, self.source))
            text = f"{target.name} is dead{aside(self.source)}, with no roll."
            step.tell(text, "R4", who=target, event="died")


class Revive(Action):
    """Bring a dead character back."""

    who: str | Sequence[str] = field(NAMES)
    hp: int = field(Whole(1), default=1)

    def play(self, step: Step) -> None:
        dead = step.one(self.who)
        if dead.status != DEAD:
            raise Refused(f'{dead.name} is not dead. To give HP, use "heal" or "edit".')
        alive = step.put(dead.with_status(UP, hp=self.hp))
        alive.check()
        step.title = f"Revival of {alive.name}"
        step.tell(f"{alive.name} lives again, with {alive.health}.", "J5", who=alive, event="woke")
