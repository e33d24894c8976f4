"""First aid for one or more patients."""

from __future__ import annotations

from py_rules.actions.targets import names
from py_rules.character import DOWN, UP
from py_rules.clock import TURN, span
from py_rules.errors import Refused
from py_rules.kinds import NAMES, Flag
from py_rules.language import Action
from py_rules.record import field
from py_rules.rules.first_aid import treat, turns_taken, why_not
from py_rules.rules.waking import pass_time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import ClassVar

    from py_rules.character import Character
    from py_rules.step import Step


class FirstAid(Action):
    """Treat patients. They go to the medics in rotation, and each round of them takes a Turn."""

    naming: ClassVar[tuple[str, ...]] = ("who", "by", "kit")

    who: str | Sequence[str] = field(NAMES)
    by: str | Sequence[str] | None = field(NAMES, default=None)
    kit: str | Sequence[str] | None = field(NAMES, default=None)
    force: bool = field(Flag(), default=False)

    def cast(self, step: Step) -> tuple[list[Character], list[Character], Character | None]:
        """The patients, medics and kit's owner, all checked as the action begins."""
        patients = step.several(self.who)
        for patient in patients:
            if reason := why_not(step.rules, patient, step.clock, force=self.force):
                raise Refused(reason)
        medics = step.several(self.by or ())
        for medic in medics:
            if medic.status != UP:
                state = "unconscious" if medic.status == DOWN else "dead"
                raise Refused(f"{medic.name} is {state}. Choose a medic who is awake (J9).")
        owner = step.one(self.kit) if self.kit else None
        if owner and not owner.kit:
            raise Refused(f"{owner.name} has no Healer's Kit. Treat without one, or name another.")
        return patients, medics, owner

    def play(self, step: Step) -> None:
        patients, medics, owner = self.cast(step)
        step.title = f"First aid for {names(patients)}"
        each = step.rules.first_aid.turns * TURN
        step.tell(f"First aid takes {span(turns_taken(len(patients), len(medics)) * each)}.", "J9")
        for number, patient in enumerate(patients):
            place = number % max(1, len(medics))
            if place == 0:
                pass_time(step, step.clock + each)  # J8: the Turn first, then the HP
            treat(
                step, step[patient.id], medics[place] if medics else None, owner and step[owner.id]
            )
