"""How many days of good rest it takes to regain so many HP (R11, J12)."""

from __future__ import annotations

from py_rules import limits
from py_rules.dice.amount import term_of
from py_rules.errors import Refused
from py_rules.odds.counting import with_die
from py_rules.odds.limits import afford, length
from py_rules.odds.spread import Parts, spread_of

# Where a day can heal nothing there is no last day, so counting stops at a chance this small.
_NEGLIGIBLE = 10**12


class Healing:
    """One kind of rest, day after day, for characters who each miss so many HP."""

    def __init__(self, amount: int | str, missing: list[int]) -> None:
        self.day = spread_of(amount)
        self.missing = [hp for hp in missing if hp]
        self.never = bool(self.missing) and self.day.is_zero()
        self.bounded = not self.missing or self.day.totals[0] > 0
        self._parts = Parts(term_of(amount))

    def well_by_day(self) -> list[tuple[int, int]]:
        """The chance that all are well after 0, 1, 2... days, as (ways, out of)."""
        if not self.missing:
            return [(1, 1)]
        self._afford()
        worst, least = max(self.missing), self.day.totals[0]
        gains = [1]  # the ways to have gained `floor` HP, one more, and so on, short of `worst`
        floor, throws = 0, 1
        well = [(0, 1)]
        while not self._is_over(*well[-1]):
            floor += least
            throws *= self.day.out_of
            gains = self._after_a_day(gains, worst - floor) if floor < worst else []
            ways = out_of = 1
            for hp in self.missing:
                if hp > floor:
                    ways *= throws - sum(gains[: hp - floor])
                    out_of *= throws
            well.append((ways, out_of))
        return well

    def mean(self, well: list[tuple[int, int]]) -> tuple[int, int]:
        """Each day that begins with someone still hurt is one more day of rest."""
        if not self.bounded and len(self.missing) == 1:
            return self._mean_without_end()
        top, bottom = 0, 1
        for ways, out_of in well:
            # Both are powers of one number, so the smaller divides the larger.
            if out_of > bottom:
                top, bottom = top * (out_of // bottom), out_of
            top += (out_of - ways) * (bottom // out_of)
        return top, bottom

    def _mean_without_end(self) -> tuple[int, int]:
        """For one character, the mean from each number of HP follows from those below it."""
        gains = self.day.pairs()[1:]
        healing = self.day.out_of - self.day.ways[0]
        (missing,) = self.missing
        bottom = healing**missing
        days = [0]  # by missing HP, each times `bottom`
        for hp in range(1, missing + 1):
            after = sum([ways * days[hp - gain] for gain, ways in gains if gain < hp])
            days.append((self.day.out_of * bottom + after) // healing)
        return days[-1], bottom

    def _is_over(self, ways: int, out_of: int) -> bool:
        return ways == out_of if self.bounded else (out_of - ways) * _NEGLIGIBLE < out_of

    def _after_a_day(self, gains: list[int], most: int) -> list[int]:
        if not self._parts.others:
            for dice, sides in self._parts.groups():
                for _ in range(dice):
                    gains = with_die(gains, sides, most)
            return gains[:most]
        after = [0] * most
        for total, ways in self.day.pairs():
            skip = total - self.day.totals[0]
            for place, more in enumerate(gains[: max(0, most - skip)]):
                after[place + skip] += ways * more
        return after

    def _afford(self) -> None:
        day, worst = self.day, max(self.missing)
        if self.bounded:
            days = [-(-hp // day.totals[0]) for hp in self.missing]
        else:
            # Twice the mean, and then enough days for a run of zeros to be negligible.
            zeros = 30 * day.out_of // (day.out_of - day.ways[0])
            days = [2 * worst * day.out_of // day.weighted() + zeros] * len(self.missing)
            if days[0] > limits.REST_DAYS:
                raise Refused(f"Healing could take over {limits.REST_DAYS:,} days. Rest better.")
        passes = len(day.ways) if self._parts.others else sum(self._parts.plain.values())
        what = "That recovery"
        digits_a_day = length(day.out_of**10)  # in tenths, as a d3 is only half a digit
        work = max(days) * worst * passes // 2
        afford(what, work=work, digits=max(days) * digits_a_day // 10, figures=max(days))
        afford(what, work=sum(days), digits=sum(days) * digits_a_day // 10)
