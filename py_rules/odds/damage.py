"""The chance of dying from a hit, and in a fire."""

from __future__ import annotations

from py_rules.actions.damage import Damage
from py_rules.actions.targets import living
from py_rules.dice.amount import Amount, term_of
from py_rules.kinds import BONUS, NAMES, Whole
from py_rules.odds.fraction import chance
from py_rules.odds.hits import deaths, faces_that_save
from py_rules.odds.question import RulesQuestion
from py_rules.odds.spread import Spread, spread_of
from py_rules.record import field
from py_rules.rule_set import DeathTable, Row
from py_rules.rules.death import damage_dealt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from py_rules.kinds import Json
    from py_rules.odds.shapes import TargetOdds
    from py_rules.step import Step

# On a table that always kills, the chance of dying is the chance of coming to the table.
_FATAL = (Row.of(from_=1, to=1, outcome="dead"),)
_ALWAYS_FATAL = DeathTable.of(die=1, falling=_FATAL, further=_FATAL, unconscious_save=True)


def _damage(amount: int | str, *, half: bool = False) -> Spread:
    rolled = term_of(amount).dice > 0
    return spread_of(amount).mapped(lambda total: damage_dealt(total, rolled=rolled, half=half))


class AskHit(RulesQuestion, Damage):
    """Each target's chance of falling and of dying. It takes the fields of `damage`."""

    def answer(self, step: Step) -> Json:
        rules, named = self.rule_set(step), step.several(self.who)
        halved = self._halved(step, named)
        targets = living(step, named)
        halves = {target.id in halved for target in targets}
        damages = {half: _damage(self.amount, half=half) for half in halves}
        odds: list[TargetOdds] = []
        for target in targets:
            run = (target.hp, target.max_hp, damages[target.id in halved], self.times, len(targets))
            dies = deaths(rules.death, faces_that_save(rules, target, self.save_modifier), *run)[-1]
            falls = chance(*deaths(_ALWAYS_FATAL, 0, *run)[-1])
            odds.append(
                {"id": target.id, "name": target.name, "falls": falls, "dies": chance(*dies)}
            )
        return {"targets": odds}


class AskFire(RulesQuestion):
    """The chance of being dead after each round in a fire (R3).

    Without an `amount`, every round brings a roll on the table.
    """

    who: str | Sequence[str] = field(NAMES)
    amount: int | str | None = field(Amount(), default=None)
    rounds: int = field(Whole(1, 100), default=5)
    save_modifier: int = field(BONUS, default=0)

    def answer(self, step: Step) -> Json:
        rules = self.rule_set(step)
        (victim,) = living(step, [step.one(self.who)])
        damage = _damage(victim.max_hp if self.amount is None else self.amount)
        passing = faces_that_save(rules, victim, self.save_modifier)
        dead = deaths(rules.death, passing, victim.hp, victim.max_hp, damage, self.rounds)
        return {"dead_after": [chance(*after) for after in dead[1:]]}
