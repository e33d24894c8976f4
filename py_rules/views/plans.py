"""What a rest or first aid will give, shown before the tap."""

from __future__ import annotations

from py_rules.actions.first_aid import FirstAid
from py_rules.actions.rest import Rest, Sleeper, end_of_day
from py_rules.character import DOWN
from py_rules.clock import TURN, span
from py_rules.language import Question
from py_rules.rules.first_aid import aid_range, turns_taken
from py_rules.rules.waking import waking_hp
from py_rules.words import hp_between

TYPE_CHECKING = False
if TYPE_CHECKING:
    from py_rules.character import Character
    from py_rules.kinds import Json
    from py_rules.step import Step
    from py_rules.views.shapes import FirstAidPlan, PatientPlan, RestPlan, SleeperPlan


class AskRestPlan(Question, Rest):
    """What each character would get from the first day of a rest. It takes the fields of `rest`."""

    def answer(self, step: Step) -> Json:
        sleepers = self.sleepers(step)
        began, length = self.first_day(step, sleepers)
        ends = end_of_day(step, sleepers, began, length)
        plan: RestPlan = {
            "takes": span(ends - step.clock),
            "longer": span(ends - began - length) if ends > began + length else None,
            "sleepers": [_sleeper_plan(step, sleeper, began, ends) for sleeper in sleepers],
        }
        return {**plan}


def _sleeper_plan(step: Step, sleeper: Sleeper, began: int, ends: int) -> SleeperPlan:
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
        sure = step.clock + step.cup.term(step.rules.waking.turns).most * TURN <= ends  # J4
        plan["notes"].insert(0, f"{'wakes first' if sure else 'if awake by then'}, with {hp} HP")
    if reason := berth.spoiled_for(character, began):
        plan["verdict"] = "spoiled"
        plan["notes"].append(f"spoiled: {reason}")
    elif berth.camp_lacks:
        plan["verdict"] = "no_healing"
        plan["notes"].append(f"the camp lacks {berth.camp_lacks}")
    elif hp == character.max_hp:
        plan["gets"] = "At full HP"
    elif (term := step.cup.term(berth.amount)).most:
        missing = character.max_hp - hp
        plan["gets"] = "+" + hp_between(min(term.least, missing), min(term.most, missing))
    else:
        plan["verdict"] = "no_healing"
    return plan


class AskFirstAidPlan(Question, FirstAid):
    """What each patient would get. It takes the fields of `first_aid`, and tells no secret."""

    def answer(self, step: Step) -> Json:
        patients, medics, owner = self.cast(step)
        turns = turns_taken(len(patients), len(medics)) * step.rules.first_aid.turns
        plan: FirstAidPlan = {
            "takes": span(turns * TURN),
            "patients": [
                patient_plan(step, patient, owner.kit if owner else 0, place)
                for place, patient in enumerate(patients)
            ],
        }
        return {**plan}


def patient_plan(step: Step, patient: Character, kit: int, place: int) -> PatientPlan:
    least, most = (hp - patient.hp for hp in aid_range(step.rules, patient, kit, place))
    gets, warning = f"+{hp_between(least, most)}", None
    if patient.status == DOWN:
        gets = f"Wakes with {hp_between(least, most)}"
        if (unaided := waking_hp(step.rules, patient)) > most:  # J8, from the level alone
            warning = f"Left alone, {patient.name} would wake later with {unaided} HP."
    return {"id": patient.id, "name": patient.name, "gets": gets, "warning": warning}
