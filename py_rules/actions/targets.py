"""What the actions on several characters share."""

from __future__ import annotations

from py_rules.character import DEAD
from py_rules.errors import Refused
from py_rules.words import listed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from py_rules.character import Character
    from py_rules.step import Step


def names(characters: list[Character]) -> str:
    return listed([character.name for character in characters], most=4)


def living(step: Step, targets: list[Character]) -> list[Character]:
    """Skip the dead, and say so. Refuse if that leaves no one."""
    dead = [target for target in targets if target.status == DEAD]
    if dead:
        text = f"{names(dead)} {'is' if len(dead) == 1 else 'are'} dead"
        if len(dead) == len(targets):
            raise Refused(f'{text}. Only "revive" changes that (J5).')
        step.tell(f"{text}, and left out.", "J5")
    return [target for target in targets if target.status != DEAD]
