"""The spread of a dice expression: each total that it can make, and in how many ways."""

from __future__ import annotations

from py_rules.dice.amount import term_of
from py_rules.dice.expression import Dice, Negative, Product, Sum, Term
from py_rules.odds.counting import ways_to_keep, ways_to_sum, with_die
from py_rules.odds.limits import TOTALS, afford, length
from py_rules.words import quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence

# So few dice of any one size are within every limit, and need no estimate.
_HANDFUL = 10


class Spread:
    """`ways[i]` of the `out_of` equally likely throws make `totals[i]`. The totals rise."""

    def __init__(self, totals: Sequence[int], ways: list[int]) -> None:
        self.totals = totals
        self.ways = ways
        self.out_of = sum(ways)

    @classmethod
    def run(cls, least: int, ways: list[int]) -> Spread:
        """Totals that rise by one."""
        return cls(range(least, least + len(ways)), ways)

    @classmethod
    def gathered(cls, pairs: Iterable[tuple[int, int]]) -> Spread:
        """From (total, ways) in any order, with repeats."""
        found: dict[int, int] = {}
        for total, ways in pairs:
            found[total] = found.get(total, 0) + ways
        totals = sorted(found)
        return cls(totals, [found[total] for total in totals])

    def pairs(self) -> list[tuple[int, int]]:
        return list(zip(self.totals, self.ways, strict=True))

    def is_zero(self) -> bool:
        return self.totals[0] == self.totals[-1] == 0

    def mapped(self, rule: Callable[[int], int]) -> Spread:
        return Spread.gathered((rule(total), ways) for total, ways in self.pairs())

    def weighted(self) -> int:
        """The mean, times `out_of`."""
        return sum(map(int.__mul__, self.totals, self.ways))


class Parts:
    """A sum taken apart: `least` plus plain dice counted from 0, plus the `others`."""

    def __init__(self, term: Term) -> None:
        self.least = 0
        self.plain: dict[int, int] = {}  # sides: dice
        self.others: list[tuple[int, Term]] = []  # each with its sign
        self._take(term, 1)

    def _take(self, term: Term, sign: int) -> None:
        if isinstance(term, Dice) and term.keep == term.dice:
            # A die is symmetrical, so taking it away spreads the totals just as adding it does.
            self.least += term.least if sign > 0 else -term.most
            self.plain[term.sides] = self.plain.get(term.sides, 0) + term.dice
        elif not term.dice:
            self.least += sign * term.least
        elif isinstance(term, Sum):
            self._take(term.left, sign)
            self._take(term.right, sign)
        elif isinstance(term, Negative):
            self._take(term.term, -sign)
        else:
            self.others.append((sign, term))

    def groups(self) -> list[tuple[int, int]]:
        """(dice, sides), the most dice first."""
        return sorted([(dice, sides) for sides, dice in self.plain.items()], reverse=True)


def spread_of(amount: int | str) -> Spread:
    """Raises `Refused` for bad dice, and for those past the limits."""
    term = term_of(amount)
    if isinstance(term, Dice) and term.dice <= _HANDFUL:
        return _group(term)
    totals, work, throws = _estimate(term)
    afford(quoted(str(amount)), work=work, digits=length(throws), figures=totals, totals=totals)
    return _spread(Parts(term))


def _spread(parts: Parts) -> Spread:
    ways = [1]
    for dice, sides in parts.groups():
        if len(ways) == 1:
            ways = ways_to_sum(dice, sides)
            continue
        for _ in range(dice):
            ways = with_die(ways, sides)
    spread = Spread.run(parts.least, ways)
    for sign, term in parts.others:
        other = _group(term) if isinstance(term, Dice) else _product(term)
        if sign > 0 and spread.is_zero():
            spread = other
        else:
            pairs = [(sign * total, ways) for total, ways in other.pairs()]
            spread = Spread.gathered((a + b, v * w) for a, v in spread.pairs() for b, w in pairs)
    return spread


def _group(dice: Dice) -> Spread:
    if dice.keep == dice.dice:
        return Spread.run(dice.least, ways_to_sum(dice.dice, dice.sides))
    ways = ways_to_keep(dice.dice, dice.sides, dice.keep)
    return Spread.run(dice.least, ways if dice.highest else ways[::-1])


def _product(term: Term) -> Spread:
    assert isinstance(term, Product)
    left, right = _spread(Parts(term.left)).pairs(), _spread(Parts(term.right)).pairs()
    return Spread.gathered((a * b, v * w) for a, v in left for b, w in right)


def _estimate(term: Term) -> tuple[int, int, int]:
    """At most how many totals and steps `_spread` comes to, and how many throws there are."""
    parts = Parts(term)
    totals, work, throws = 1, 0, 1
    for dice, sides in parts.groups():
        passes = 1 if totals == 1 else dice
        totals += dice * (sides - 1)
        work += passes * totals
        throws *= sides**dice
    width = totals - 1
    for _, other in parts.others:
        more, steps, falls = _estimate_other(other)
        width += other.most - other.least
        work += steps + 3 * totals * more
        totals = min(totals * more, width + 1)
        throws *= falls
    return min(totals, TOTALS + 1), work, throws


def _estimate_other(term: Term) -> tuple[int, int, int]:
    width = term.most - term.least + 1
    if isinstance(term, Dice):
        return width, 2 * term.sides * term.keep**2, term.sides**term.dice
    assert isinstance(term, Product)
    left, right = _estimate(term.left), _estimate(term.right)
    pairs = left[0] * right[0]
    totals = max(left[0], right[0], min(pairs, width))
    return totals, left[1] + right[1] + 3 * pairs, left[2] * right[2]
