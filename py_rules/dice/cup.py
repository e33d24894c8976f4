"""The cup that faces come from. It remembers each one, whose it was and what for."""

from __future__ import annotations

from py_rules import limits
from py_rules.dice.amount import term_of
from py_rules.dice.expression import Dice, Term
from py_rules.dice.roll import Rolled, random_faces
from py_rules.errors import NeedsDice, Refused
from py_rules.kinds import Either, Flag, Id, ListOf, Text, Whole
from py_rules.record import Nested, Record, field
from py_rules.words import count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from py_rules.character import Character
    from py_rules.dice.roll import RandBelow

WAKE_TIME = "Turns unconscious"  # J4: the one purpose whose faces are secret


class Total(Record):
    """Several dice, called out as one number."""

    total: int = field(Whole(1))


FACES = ListOf(Either(Whole(), Nested(Total)))


class Roll(Record):
    """The faces that one action rolled for one character and purpose, in order."""

    who: str | None = field(Id(), default=None)
    for_: str = field(Text())
    sides: int = field(Whole(1, limits.SIDES))
    faces: tuple[int, ...] = field(ListOf(Whole(1, limits.SIDES)))
    # A total was called out, so the faces are one way of making it, not what the dice showed.
    called: bool = field(Flag(), default=False)


class Cup:
    """Subclasses say where faces come from, in `draw`."""

    def __init__(self) -> None:
        self._steps = 0
        self._terms: dict[str, Term] = {}
        self._faces: dict[tuple[str | None, str, int], list[int]] = {}
        self._called: set[tuple[str | None, str, int]] = set()

    def draw(self, dice: Dice, who: Character | None, purpose: str) -> list[int] | Total:
        raise NotImplementedError

    def finish(self) -> None:
        """Refuse if faces were offered that the action had no use for."""

    def spend(self, steps: int) -> None:
        """Count dice, hits and character-days against the limit of one action."""
        self._steps += steps
        self.afford(self._steps)

    @staticmethod
    def afford(steps: int) -> None:
        if steps > limits.STEPS:
            raise Refused(
                f"One action may take up to {limits.STEPS:,} steps "
                "(dice, hits and character-days). Split it into smaller ones."
            )

    def term(self, amount: int | str) -> Term:
        key = f":{amount}"
        if key not in self._terms:
            self._terms[key] = term_of(amount)
        return self._terms[key]

    def roll(self, amount: int | str, who: Character | None, purpose: str) -> Rolled:
        return self._roll(self.term(amount), amount, who, purpose)

    def _roll(self, term: Term, amount: int | str, who: Character | None, purpose: str) -> Rolled:
        self.spend(term.dice)
        rolled = Rolled(amount)

        def throw(dice: Dice) -> list[int]:
            key = (who.id if who else None, purpose, dice.sides)
            faces = self.draw(dice, who, purpose)
            if isinstance(faces, Total):
                each, extra = divmod(faces.total, dice.dice)
                faces = [each + 1] * extra + [each] * (dice.dice - extra)
                rolled.called = True
                self._called.add(key)
            rolled.faces += faces
            self._faces.setdefault(key, []).extend(faces)
            return faces

        rolled.total = term.total(throw)
        return rolled

    def die(self, sides: int, who: Character | None, purpose: str) -> int:
        return self._roll(Dice(1, sides, 1), f"1d{sides}", who, purpose).total

    def rolls(self) -> tuple[Roll, ...]:
        rolls = []
        for key, faces in self._faces.items():
            roll = Roll.of(who=key[0], for_=key[1], sides=key[2], faces=tuple(faces))
            rolls.append(roll.but(called=True) if key in self._called else roll)
        return tuple(rolls)


class RandomCup(Cup):
    def __init__(self, randbelow: RandBelow) -> None:
        super().__init__()
        self._randbelow = randbelow

    def draw(self, dice: Dice, who: Character | None, purpose: str) -> list[int]:
        return random_faces(dice, self._randbelow)


class TypedCup(Cup):
    """Faces rolled elsewhere: on the table, in Foundry or by a test."""

    def __init__(self, faces: Sequence[int | Total]) -> None:
        super().__init__()
        self._left = list(reversed(faces))

    def draw(self, dice: Dice, who: Character | None, purpose: str) -> list[int] | Total:
        what = f"{who.name}'s {purpose}" if who else f"the {purpose}"
        faces: list[int] = []
        while len(faces) < dice.dice:
            may_total = not faces and dice.keep == dice.dice
            if not self._left:
                missing = dice.dice - len(faces)
                total = may_total and missing > 1
                raise NeedsDice(dice.sides, missing, what, total=total, secret=purpose == WAKE_TIME)
            face = self._left.pop()
            if isinstance(face, Total):
                if not may_total:
                    raise Refused(f"A total will not do for {what}. Give each die.")
                if not dice.least <= face.total <= dice.most:
                    raise Refused(f"{dice.dice}d{dice.sides} cannot total {face.total} ({what}).")
                return face
            if not 1 <= face <= dice.sides:
                raise Refused(f"A d{dice.sides} has no {face} ({what}). Give 1 to {dice.sides}.")
            faces.append(face)
        return faces

    def finish(self) -> None:
        if self._left:
            extra = count(len(self._left), "face")
            raise Refused(f'"dice" has {extra} left over. Give only the dice that are asked for.')
