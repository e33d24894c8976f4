"""First aid, or wait for the patient to wake?"""

from __future__ import annotations

from py_rules.character import DOWN
from py_rules.clock import TURN, span
from py_rules.dice.amount import term_of
from py_rules.kinds import NAMES, Flag
from py_rules.odds.fraction import decimal
from py_rules.odds.spread import spread_of
from py_rules.questions.rule_set import AskRuleSet
from py_rules.record import field
from py_rules.rules.first_aid import aid_amount, aid_gain
from py_rules.rules.waking import waking_hp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from py_rules.character import Character
    from py_rules.kinds import Json
    from py_rules.odds.shapes import AidChoice, Course
    from py_rules.rule_set import RuleSet
    from py_rules.step import Step


class AskAidOrWait(AskRuleSet):
    """The HP and time either way, for each of `who` that is unconscious.

    Only with `secrets` does the answer depend on the wake time (J4).
    """

    who: str | Sequence[str] = field(NAMES)
    kit: bool = field(Flag(), default=False)
    secrets: bool = field(Flag(), default=False)

    def answer(self, step: Step) -> Json:
        rules = self.rule_set(step)
        choices: list[AidChoice] = []
        for patient in step.several(self.who):
            if patient.status == DOWN:
                left = (patient.wakes_at or 0) - step.clock if self.secrets else None
                aid = self._aid(rules, patient, left) if rules.first_aid.allowed else None
                wait = _wait(rules, patient, left)
                choices.append({"id": patient.id, "name": patient.name, "aid": aid, "wait": wait})
        return {"patients": choices}

    def _aid(self, rules: RuleSet, patient: Character, left: int | None) -> Course:
        takes = rules.first_aid.turns * TURN
        if left is not None and left <= takes:  # J8: one who wakes meanwhile gets both
            patient = patient.gaining(waking_hp(rules, patient))
        term = term_of(aid_amount(rules, kit=self.kit))
        least, most = (
            patient.gaining(aid_gain(rules, patient, hp)).hp for hp in (term.least, term.most)
        )
        hp = f"{least} HP" if least == most else f"{least}–{most} HP"
        return {"hp": hp, "time": f"in {span(takes)}" if takes else "at once"}


def _wait(rules: RuleSet, patient: Character, left: int | None) -> Course:
    hp = f"{waking_hp(rules, patient)} HP"
    if left is not None:
        return {"hp": hp, "time": f"in {span(left)}"}
    turns = spread_of(rules.waking.turns)
    least, most = turns.totals[0], turns.totals[-1]
    if least == most:
        return {"hp": hp, "time": f"{span(least * TURN)} after falling"}
    mean = decimal(turns.weighted(), turns.out_of, 1)
    return {"hp": hp, "time": f"{least}–{most} Turns after falling, {mean} on average"}
