"""A hit, and the death table when it leaves a character at 0 HP (R1 to R3, R7)."""

from __future__ import annotations

from py_rules.character import DEAD, DOWN, UP
from py_rules.clock import TURN
from py_rules.dice.cup import WAKE_TIME
from py_rules.line import Fate, SaveRoll
from py_rules.rules.saves import roll_save
from py_rules.rules.waking import waking_hp
from py_rules.words import aside, count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from py_rules.character import Character
    from py_rules.rule_set import DeathTable, Row
    from py_rules.step import Step


def damage_dealt(total: int, *, rolled: bool, half: bool) -> int:
    """J2: rolled or halved damage is at least 1. Only a typed 0 is no hit."""
    if total == 0 and not rolled:
        return 0
    return max(1, total // 2 if half else total)


def column(table: DeathTable, *, further: bool) -> Sequence[Row]:
    return table.further if further else table.falling


def may_save(table: DeathTable, *, further: bool) -> bool:
    """J3: under the house rules the unconscious still save. Where they may not, they fail."""
    return table.unconscious_save or not further


def hit(step: Step, target: Character, damage: int, blow: str, source: str, modifier: int) -> None:
    """One hit (R3). `blow` is how the table hears of it, such as `A hit of 8 (goblin)`."""
    hp = max(0, target.hp - damage)  # J1: overkill is forgotten
    target = step.put(target.but(hp=hp, hurt_at=step.clock, treated=False))
    if hp > 0:
        step.tell(f"{blow} wears {target.name} down to {target.health}.", "R7", who=target)
    else:
        roll_fate(step, target, f"{blow}: ", source, modifier)


def roll_fate(step: Step, target: Character, opening: str, source: str, modifier: int) -> None:
    """Roll on the table for one who has just reached 0 HP (R1), or is hit while down (R2)."""
    table = step.rules.death
    further = target.status == DOWN
    text = f"{opening}{target.name} {'is hit while down' if further else 'falls'}. "
    face = step.cup.die(table.die, target, "death table") if table.die > 1 else 1
    row = next(row for row in column(table, further=further) if row.from_ <= face <= row.to)
    if table.die > 1:
        text += f"Death table {face}: "

    save = None
    dies = row.outcome == "dead"
    if row.save and may_save(table, further=further):
        save = roll_save(step.rules, step.cup, target, modifier)
        dies = not save.passed
        text += _save_told(save)
    elif row.save:
        dies = True
        text += "The unconscious get no save. "

    public = None
    if dies:
        after = target.slain(step.clock, source)
        outcome = "Dead."
    elif row.outcome == "awake":
        hp = step.cup.roll(row.hp, target, "HP on waking")
        after = target.gaining(hp.total)
        outcome = f"Awake at once with {after.health}{aside(hp.dice)}."
    elif further:
        after = target  # J2: the wake time stays as it was
        outcome = "Still unconscious, and no worse."
    else:
        turns = step.cup.roll(step.rules.waking.turns, target, WAKE_TIME)
        after = target.with_status(DOWN, wakes_at=step.clock + turns.total * TURN)
        then = f"Left alone, wakes with {waking_hp(step.rules, target)} HP."
        outcome = f"Unconscious for {count(turns.total, 'Turn')}{aside(turns.dice)}. {then}"
        public = f"Unconscious. {then}"  # J4

    # A row's own words belong to its outcome, which a failed save never reaches.
    own_words = f" {row.text}" if row.text and not (row.save and dies) else ""
    fate = Fate.of(die=table.die, face=face, from_=row.from_, to=row.to, further=further)
    if own_words:
        fate = fate.but(text=row.text)
    step.tell(
        text + outcome + own_words,
        "R2" if further else "R1",
        who=step.put(after),
        public=public and text + public + own_words,
        event=_event(target.status, after.status),
        fate=fate.but(save=save, status=after.status),
    )


def _save_told(save: SaveRoll) -> str:
    bonus = save.total - save.face
    rolled = f"{save.face}{bonus:+} = {save.total}" if bonus else str(save.face)
    return (
        f"Save vs Death {rolled} against {save.target}, {'passed' if save.passed else 'failed'}. "
    )


def _event(before: str, after: str) -> str | None:
    return None if before == after else {DEAD: "died", DOWN: "fell", UP: "woke"}[after]
