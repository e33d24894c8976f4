"""Time passing, and the unconscious waking as it does (R5)."""

from __future__ import annotations

from py_rules.clock import moment

TYPE_CHECKING = False
if TYPE_CHECKING:
    from py_rules.character import Character
    from py_rules.rule_set import RuleSet
    from py_rules.step import Step


def waking_hp(rules: RuleSet, character: Character) -> int:
    """R5, J1: so many HP per level, but never none and never past the maximum."""
    hp = max(rules.waking.hp_per_level * character.level, rules.waking.least_hp)
    return min(hp, character.max_hp)


def pass_time(step: Step, until: int) -> None:
    """Move the clock on, and wake all whose time has come, the earliest first."""
    due = [(c.wakes_at or 0, c) for c in step.move_clock(until) if (c.wakes_at or 0) <= until]
    for wakes_at, sleeper in sorted(due, key=lambda pair: pair[0]):
        awake = step.put(sleeper.gaining(waking_hp(step.rules, sleeper)))
        when = f" ({moment(wakes_at)})" if wakes_at < until else ""
        step.tell(f"{awake.name} wakes{when} with {awake.health}.", "R5", who=awake, event="woke")
