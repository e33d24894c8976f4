"""A parsed dice expression: a tree that knows its bounds and can total its faces."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Throw = Callable[["Dice"], list[int]]


class Term:
    least: int
    most: int
    dice = 0  # how many are thrown

    def total(self, throw: Throw) -> int:
        """Throw each group of dice, left to right, and work out the result."""
        raise NotImplementedError


class Number(Term):
    def __init__(self, value: int) -> None:
        self.least = self.most = value

    def total(self, throw: Throw) -> int:
        return self.least


class Dice(Term):
    """`dice` dice of `sides` sides, of which the `keep` highest or lowest count."""

    def __init__(self, dice: int, sides: int, keep: int, highest: bool = True) -> None:
        self.dice = dice
        self.sides = sides
        self.keep = self.least = keep
        self.highest = highest
        self.most = keep * sides

    def total(self, throw: Throw) -> int:
        faces = throw(self)
        if self.keep < self.dice:
            faces = sorted(faces, reverse=self.highest)[: self.keep]
        return sum(faces)


class Negative(Term):
    def __init__(self, term: Term) -> None:
        self.term = term
        self.least = -term.most
        self.most = -term.least
        self.dice = term.dice

    def total(self, throw: Throw) -> int:
        return -self.term.total(throw)


class Sum(Term):
    def __init__(self, left: Term, right: Term) -> None:
        self.left = left
        self.right = right
        self.least = left.least + right.least
        self.most = left.most + right.most
        self.dice = left.dice + right.dice

    def total(self, throw: Throw) -> int:
        return self.left.total(throw) + self.right.total(throw)


class Product(Term):
    def __init__(self, left: Term, right: Term) -> None:
        self.left = left
        self.right = right
        corners = [a * b for a in (left.least, left.most) for b in (right.least, right.most)]
        self.least = min(corners)
        self.most = max(corners)
        self.dice = left.dice + right.dice

    def total(self, throw: Throw) -> int:
        return self.left.total(throw) * self.right.total(throw)
