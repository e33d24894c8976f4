"""First aid, or wait for the patient to wake?"""

from __future__ import annotations

from py_rules.actions.first_aid import FirstAid
from py_rules.character import DOWN
from py_rules.clock import TURN, span
from py_rules.kinds import Flag
from py_rules.language import Question
from py_rules.odds.fraction import decimal
from py_rules.odds.spread import spread_of
from py_rules.record import field
from py_rules.rules.first_aid import aid_range, turns_taken
from py_rules.rules.waking import waking_hp
from py_rules.words import hp_between

TYPE_CHECKING = False
if TYPE_CHECKING:
    from py_rules.character import Character
    from py_rules.kinds import Json
    from py_rules.odds.shapes import AidChoice, Course
    from py_rules.rule_set import RuleSet
    from py_rules.step import Step


class AskAidOrWait(Question, FirstAid):
    """The HP and time either way, for each unconscious patient. It takes the fields of `first_aid`.

    Only with `secrets` does the answer depend on the wake time (J4).
    """

    secrets: bool = field(Flag(), default=False)

    def answer(self, step: Step) -> Json:
        rules = step.rules
        patients, medics, owner = self.cast(step)
        choices: list[AidChoice] = []
        for place, patient in enumerate(patients):
            if patient.status != DOWN:
                continue
            left = (patient.wakes_at or 0) - step.clock if self.secrets else None
            takes = turns_taken(place + 1, len(medics)) * rules.first_aid.turns * TURN
            treated = patient
            if left is not None and left <= takes:  # J8: one who wakes meanwhile gets both
                treated = patient.gaining(waking_hp(rules, patient))
            hp = hp_between(*aid_range(rules, treated, owner.kit if owner else 0, place))
            aid: Course = {"hp": hp, "time": f"in {span(takes)}" if takes else "at once"}
            wait = _wait(rules, patient, left)
            choices.append({"id": patient.id, "name": patient.name, "aid": aid, "wait": wait})
        return {"patients": choices}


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
