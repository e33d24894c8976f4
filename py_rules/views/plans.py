"""What a rest or first aid will give, shown before the tap."""

from __future__ import annotations

from py_rules.actions.first_aid import FirstAid
from py_rules.actions.rest import Rest, Sleeper, end_of_day
from py_rules.character import DOWN
from py_rules.clock import TURN, span
from py_rules.language import Question
from py_rules.rules.first_aid import aid_amount, aid_gain, turns_taken
from py_rules.rules.waking import waking_hp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from py_rules.character import Character
    from py_rules.kinds import Json
    from py_rules.step import Step
    from py_rules.views.shapes import FirstAidPlan, PatientPlan, RestPlan, SleeperPlan


def _between(least: int, most: int) -> str:
    return f"{least} HP" if least == most else f"{least}–{most} HP"


class AskRestPlan(Question, Rest):
    """What each character would get from the first day of a rest. It takes the fields of `rest`."""

    def answer(self, step: Step) -> Json:
        sleepers = self.sleepers(step)
        began, length = self.first_day(step, sleepers)
        ends = end_of_day(step, sleepers, began, length)
        plan: RestPlan = {
            "takes": span(ends - step.clock),
            "longer": span(ends - began - length) if ends > began + length else None,
            "sleepers": [_sleeper_plan(step, sleeper, began) for sleeper in sleepers],
        }
        return {**plan}


def _sleeper_plan(step: Step, sleeper: Sleeper, began: int) -> SleeperPlan:
    character, berth = step[sleeper.id], sleeper.berth
    plan: SleeperPlan = {
        "id": character.id,
        "name": character.name,
        "verdict": "good",
        "gets": "No HP",
        "notes": list(berth.notes),
    }
    hp = character.hp
    if character.status == DOWN:
        hp = waking_hp(step.rules, character)
        plan["notes"].insert(0, f"wakes first, with {hp} HP")
    if reason := berth.spoiled_for(character, began):
        plan["verdict"] = "spoiled"
        plan["notes"].append(f"spoiled: {reason}")
    elif berth.camp_lacks:
        plan["verdict"] = "no_healing"
        plan["notes"].append(f"the camp lacks {berth.camp_lacks}")
    elif missing := character.max_hp - hp:
        term = step.cup.term(berth.amount)
        plan["gets"] = "+" + _between(min(term.least, missing), min(term.most, missing))
    else:
        plan["gets"] = "At full HP"
    return plan


class AskFirstAidPlan(Question, FirstAid):
    """What each patient would get. It takes the fields of `first_aid`, and tells no secret."""

    def answer(self, step: Step) -> Json:
        patients, medics, owner = self.cast(step)
        turns = turns_taken(len(patients), len(medics)) * step.rules.first_aid.turns
        plan: FirstAidPlan = {
            "takes": span(turns * TURN),
            "patients": [
                patient_plan(step, patient, kit=owner is not None) for patient in patients
            ],
        }
        return {**plan}


def patient_plan(step: Step, patient: Character, *, kit: bool) -> PatientPlan:
    term = step.cup.term(aid_amount(step.rules, kit=kit))
    least, most = (
        patient.gaining(aid_gain(step.rules, patient, hp)).hp - patient.hp
        for hp in (term.least, term.most)
    )
    gets, warning = f"+{_between(least, most)}", None
    if patient.status == DOWN:
        gets = f"Wakes with {_between(least, most)}"
        if (unaided := waking_hp(step.rules, patient)) > most:  # J8, from the level alone
            warning = f"Left alone, {patient.name} would wake later with {unaided} HP."
    return {"id": patient.id, "name": patient.name, "gets": gets, "warning": warning}
