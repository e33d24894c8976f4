"""Letting time pass."""

from __future__ import annotations

from py_rules.clock import DAY, HOUR, ROUND, TURN, moment, span
from py_rules.errors import Refused
from py_rules.kinds import Whole
from py_rules.language import Action
from py_rules.record import field
from py_rules.rules.waking import pass_time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from py_rules.step import Step


class Wait(Action):
    """Move the clock on. The unconscious wake when their time comes; no one heals."""

    seconds: int = field(Whole(), default=0)
    rounds: int = field(Whole(), default=0)
    turns: int = field(Whole(), default=0)
    hours: int = field(Whole(), default=0)
    days: int = field(Whole(), default=0)

    def check(self) -> None:
        if not self.given().keys() - {"dice"}:
            raise Refused('Say how long to wait, with "rounds", "turns", "hours" or "days".')

    def play(self, step: Step) -> None:
        seconds = self.seconds + self.rounds * ROUND + self.turns * TURN
        seconds += self.hours * HOUR + self.days * DAY
        step.title = f"Wait of {span(seconds)}"
        step.tell(f"After {span(seconds)}, it is {moment(step.clock + seconds)}.")
        pass_time(step, step.clock + seconds)
