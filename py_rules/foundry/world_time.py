"""The world's clock beside the campaign's. Each means "advance to T", so neither counts twice."""

from __future__ import annotations

from py_rules import limits
from py_rules.clock import DAY, TURN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from py_rules.kinds import Json
    from py_rules.table import Table


def wait_until(table: Table, clock: int, *, urgent: bool) -> Json | None:
    """The wait that follows the world to this time on the campaign's clock.

    Some modules move time every round. To spare the log, less than a Turn is kept back until
    someone is due to wake or something else happens. A rewind wakes and fells nobody.
    """
    gap = clock - table.clock
    due = any(c.wakes_at is not None and c.wakes_at <= clock for c in table.party)
    if gap <= 0 or not (urgent or due or gap >= TURN):
        return None
    return {"do": "wait", "days": min(gap // DAY, limits.NUMBER), "seconds": gap % DAY}


def world_advance(world: int, was: int, now: int) -> int:
    """How far the world must move, now that the campaign's clock has gone from `was` to `now`."""
    if now > was:
        return max(0, now - world)
    return min(0, now - world) if now < was else 0
