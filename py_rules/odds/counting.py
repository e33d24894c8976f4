"""Counting the ways that dice can fall. Each list starts at the lowest total and has no gaps.

Such a list is also a polynomial, where `ways[k]` goes with x**k, and adding dice multiplies them.
"""

from __future__ import annotations

from math import comb


def ways_to_sum(dice: int, sides: int) -> list[int]:
    """The sum of like dice, in one step for each total.

    P = ((1 - x**sides) / (1 - x)) ** dice. Comparing P with its derivative gives each
    coefficient from three earlier ones, and the second half mirrors the first.
    """
    top = dice * (sides - 1)
    ways = [0] * sides + [1]  # led by zeros, so that `ways[k]` is the one from `sides` back
    for k in range(top // 2):
        near = (k + dice) * ways[-1]
        far = (k + 1 - sides - dice * sides) * ways[k + 1] + (top + sides - k) * ways[k]
        ways.append((near + far) // (k + 1))
    half = ways[sides:]
    return half + half[: (top + 1) // 2][::-1]


def with_die(ways: list[int], sides: int, most: int | None = None) -> list[int]:
    """Add one die, by sliding a window of its width. Keep only the `most` lowest totals."""
    padding = [0] * sides
    entering = (ways + padding[1:])[:most]
    window = 0
    return [window := window + new - old for new, old in zip(entering, padding + ways)]  # noqa: B905


def ways_to_keep(dice: int, sides: int, keep: int) -> list[int]:
    """The sum of the `keep` highest dice.

    Split by the lowest face kept, and by how many dice are `above` it. Those add
    ((x - x**(room + 1)) / (1 - x)) ** above, where `room` is the number of higher faces. The
    numerators have few terms, and dividing by 1 - x is a running sum that all faces share.
    """
    if keep == 1:
        return [(below + 1) ** dice - below**dice for below in range(sides)]
    dropped = dice - keep
    size = keep * (sides - 1) + 1
    ways = [0] * size
    # For each face: the ways for the dice not above it to leave at most `dropped` below it.
    others = [face**dropped for face in range(1, sides + 1)]
    too_low = [below ** (dropped + 1) for below in range(sides)]
    for above in range(keep - 1, -1, -1):
        running = 0
        ways = [running := running + way for way in ways]
        choices, overflows = comb(dice, above), comb(dice - above - 1, dropped)
        signed = [(-1) ** j * comb(above, j) for j in range(above + 1)]
        for below in range(sides):
            others[below] = (below + 1) * others[below] - overflows * too_low[below]
            weight = choices * others[below]
            place, room = keep * below + above, sides - 1 - below
            for coefficient in signed:
                if place >= size:
                    break
                ways[place] += weight * coefficient
                place += room
    return ways
