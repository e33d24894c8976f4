"""One roll of an expression, with no campaign around it."""

from __future__ import annotations

import secrets

from py_rules.dice.parser import parse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from py_rules.dice.expression import Dice

    RandBelow = Callable[[int], int]


class Rolled:
    """The result of one amount. `called` means that a total was given in place of faces."""

    def __init__(self, amount: int | str) -> None:
        self.amount = amount
        self.total = 0
        self.faces: list[int] = []
        self.called = False

    @property
    def dice(self) -> str:
        """`2d6: 5, 4`, or nothing for a plain number."""
        if self.called:
            return f"{self.amount}: {self.total} in all"
        return f"{self.amount}: {shown_faces(self.faces)}" if self.faces else ""


def shown_faces(faces: list[int]) -> str:
    if len(faces) > 40:
        return f"{len(faces):,} dice"
    return ", ".join([str(face) for face in faces])


def random_faces(dice: Dice, randbelow: RandBelow) -> list[int]:
    """One unbiased draw, read as digits, gives every die of the group."""
    sides = dice.sides
    number = randbelow(sides**dice.dice)
    faces = []
    for _ in range(dice.dice):
        number, face = divmod(number, sides)
        faces.append(face + 1)
    return faces


def roll(expression: str) -> Rolled:
    """Roll dice such as `2d6+1` from the system's entropy. Raises `Refused`."""
    rolled = Rolled(expression)

    def throw(dice: Dice) -> list[int]:
        faces = random_faces(dice, secrets.randbelow)
        rolled.faces += faces
        return faces

    rolled.total = parse(expression).total(throw)
    return rolled
