"""A falling player's own death roll: the hit is held, with its damage, until they tap."""

from __future__ import annotations

from py_rules.actions.damage import Damage
from py_rules.character import UP
from py_rules.dice.cup import Cup
from py_rules.engine import decide
from py_rules.entry import Held
from py_rules.errors import Refused
from py_rules.line import Line
from py_rules.step import Step
from py_rules.sync.held import hold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from py_rules.character import Character
    from py_rules.dice.cup import Total
    from py_rules.dice.expression import Dice
    from py_rules.engine import Engine
    from py_rules.entry import Entry
    from py_rules.language import Action


class _Falls(Exception):
    pass


class _DamageOnlyCup(Cup):
    """Rolls the damage, which is no one's, and stops at the first die that is the character's."""

    def __init__(self, cup: Cup) -> None:
        super().__init__()
        self._cup = cup

    def draw(self, dice: Dice, who: Character | None, purpose: str) -> list[int] | Total:
        if who:
            raise _Falls
        return self._cup.draw(dice, who, purpose)

    def finish(self) -> None:
        self._cup.finish()


def decide_up_to_the_fall(engine: Engine, action: Action, rollers: Sequence[str]) -> Entry | None:
    """The entry for a single hit on one of `rollers`, or None for any other action."""
    if not isinstance(action, Damage):
        return None
    table, cup, entry_id = engine.table, _DamageOnlyCup(engine.cup(action)), engine.new_id()
    step = Step(table, cup, entry_id)
    target, *others = step.several(action.who)
    # A second hit is a further one only if the first has been rolled.
    waiting = [roller(held) for held in table.held]
    if late := next((each for each in (target, *others) if each.id in waiting), None):
        raise Refused(f"{late.name}'s death roll is still to be made. Wait, or roll it for them.")
    if others or action.times > 1 or target.id not in rollers or target.status != UP:
        return None
    try:
        return decide(table, action, cup, entry_id)
    except _Falls:
        cup.finish()
    title, recorded = f"Hit on {target.name}", action.recorded(step)
    hit = Held.of(origin=entry_id, title=title, action=recorded, rolls=cup.rolls())
    text = f"{target.name} is struck down, and the death roll is their player's to make."
    entry = hold(table, entry_id, hit, "roll", f"Waiting for {target.name}'s player.")
    return entry.but(told=(Line.of(text=text, rules=("R1",), who=target.id),))


def roller(held: Held) -> str | None:
    """The character whose player may make this held step's roll."""
    who = held.action.get("who")
    return str(who[0]) if held.why == "roll" and isinstance(who, list) and who else None
