"""Game time, counted in seconds, and how the table speaks of it."""

from __future__ import annotations

from py_rules.words import count, listed

ROUND = 10
TURN = 600
HOUR = 3_600
DAY = 86_400

# Referees count a dungeon in Turns, so hours appear only past this.
_LONGEST_IN_TURNS = 12 * TURN


def span(seconds: int) -> str:
    """`9 Turns`, `1 day and 4 hours`."""
    units = [(DAY, "day"), (HOUR, "hour"), (TURN, "Turn"), (ROUND, "round"), (1, "second")]
    parts = []
    for size, name in units[2:] if seconds <= _LONGEST_IN_TURNS else units:
        number, seconds = divmod(seconds, size)
        if number:
            parts.append(count(number, name))
    return listed(parts) or "no time"


def day_of(seconds: int) -> int:
    """The campaign's day, counted from 1."""
    return seconds // DAY + 1


def time_of_day(seconds: int) -> str:
    return f"{seconds % DAY // HOUR:02}:{seconds % HOUR // 60:02}"


def moment(seconds: int) -> str:
    """`Day 2, 04:30`."""
    return f"Day {day_of(seconds):,}, {time_of_day(seconds)}"
