"""The odds of a dice expression: in full, or in a few bars for a chart."""

from __future__ import annotations

from math import gcd

from py_rules.kinds import Text, Whole
from py_rules.language import Question
from py_rules.odds.fraction import average, chance, fraction, fractions, percent
from py_rules.odds.spread import Spread, spread_of
from py_rules.record import field

TYPE_CHECKING = False
if TYPE_CHECKING:
    from py_rules.kinds import Json
    from py_rules.odds.shapes import ChartBar, DiceChart
    from py_rules.step import Step

# A chart with more totals than bars gathers each tail, rarer than one in this many, into one bar.
_TAIL = 2_000


class AskDice(Question):
    """The exact chance of every total."""

    expr: str = field(Text())

    def answer(self, step: Step) -> Json:
        spread = spread_of(self.expr)
        return {
            "min": spread.totals[0],
            "max": spread.totals[-1],
            "mean": fraction(spread.weighted(), spread.out_of),
            "odds": fractions(spread.totals, spread.ways, spread.out_of),
        }


class AskDiceChart(Question):
    """The same odds in at most so many bars, however many totals there are."""

    expr: str = field(Text())
    bars: int = field(Whole(5, 200), default=40)

    def answer(self, step: Step) -> Json:
        spread = spread_of(self.expr)
        least, most = spread.totals[0], spread.totals[-1]
        mean = average(spread.weighted(), spread.out_of, 2)
        low, high = _middle(spread, 20)
        summary = f"From {least:,} to {most:,}, and {mean['about']} on average."
        if (low, high) != (least, most):
            summary += f" At least nine rolls in ten come to {_range(low, high)}."
        chart: DiceChart = {
            "min": least,
            "max": most,
            "mean": mean,
            "summary": f"Always {least:,}." if least == most else summary,
            "bars": _bars(spread, self.bars),
        }
        return {**chart}


def _middle(spread: Spread, one_in: int) -> tuple[int, int]:
    """The totals that are left when at most one throw in so many is cut from each end."""

    def end(pairs: list[tuple[int, int]]) -> int:
        spare = spread.out_of // one_in
        while spare >= pairs[-1][1]:
            spare -= pairs.pop()[1]
        return pairs[-1][0]

    return end(spread.pairs()[::-1]), end(spread.pairs())


def _bars(spread: Spread, most_bars: int) -> list[ChartBar]:
    groups = [[pair] for pair in spread.pairs()]
    low, high = spread.totals[0], spread.totals[-1]
    if len(groups) > most_bars:
        low, high = _middle(spread, _TAIL)
        stride = 0  # bars of (2d6)*5 must each hold as many multiples of 5
        for total in spread.totals:
            stride = gcd(stride, total - low)
        width = stride * ((high - low) // stride // (most_bars - 2) + 1)
        last = (high - low) // width
        high = low + (last + 1) * width - 1
        slots: list[list[tuple[int, int]]] = [[] for _ in range(last + 3)]
        for pair in spread.pairs():
            slots[max(0, min((pair[0] - low) // width + 1, last + 2))].append(pair)
        groups = [slot for slot in slots if slot]

    bars: list[ChartBar] = []
    left = spread.out_of
    for group in groups:
        least, most, ways = group[0][0], group[-1][0], sum([pair[1] for pair in group])
        label = _range(least, most)
        if least < most and (most < low or least > high):
            label = f"{most:,} or less" if most < low else f"{least:,} or more"
        bars.append(
            {
                "label": label,
                "least": least,
                "most": most,
                "chance": chance(ways, spread.out_of),
                "or_more": percent(left, spread.out_of),
            }
        )
        left -= ways
    return bars


def _range(least: int, most: int) -> str:
    return f"{least:,}" if least == most else f"{least:,} to {most:,}"
