"""First aid: who may have it, what it gives, and the Healer's Kit (R8 to R10)."""

from __future__ import annotations

from py_rules.character import DEAD, DOWN
from py_rules.clock import TURN, span
from py_rules.dice.amount import term_of
from py_rules.rule_set import KIT_DICE
from py_rules.words import aside, count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from py_rules.character import Character
    from py_rules.rule_set import RuleSet
    from py_rules.step import Step


def time_left(rules: RuleSet, patient: Character, clock: int) -> int | None:
    """J6: the seconds within which first aid must begin, or None if there was no damage."""
    if patient.hurt_at is None:
        return None
    return patient.hurt_at + rules.first_aid.window_turns * TURN - clock


def why_not(rules: RuleSet, patient: Character, clock: int, *, force: bool = False) -> str:
    """Why this patient cannot have first aid now, or nothing if they can."""
    if not rules.first_aid.allowed:
        return f"There is no first aid under {rules.name}."
    if patient.status == DEAD:
        return f"{patient.name} is dead, and nothing heals the dead (J5)."
    if patient.hp == patient.max_hp:
        return f"{patient.name} is at full HP, so there is nothing to treat (J7)."
    if force or patient.status == DOWN:
        return ""
    overrule = 'The referee can overrule this ("force").'
    if patient.treated:
        return f"{patient.name} has had first aid since the last damage (J7). {overrule}"
    left = time_left(rules, patient, clock)
    if left is None or left < 0:
        window = count(rules.first_aid.window_turns, "Turn")
        late = "has no recent damage" if left is None else f"is {span(-left)} too late"
        return f"{patient.name} {late}: first aid must begin within {window} (J6). {overrule}"
    return ""


def turns_taken(patients: int, medics: int) -> int:
    """J9: medics work side by side, each on one patient at a time."""
    return -(-patients // max(1, medics))


def aid_amount(rules: RuleSet, *, kit: bool) -> int | str:
    return rules.first_aid.kit_hp if kit else rules.first_aid.hp


def aid_range(rules: RuleSet, patient: Character, kit: int, place: int) -> tuple[int, int]:
    """The fewest and most HP after treatment. A kit of this die may be gone by a later `place`."""
    with_kit = {kit > 0, place < KIT_DICE.index(kit)}
    terms = [term_of(aid_amount(rules, kit=each)) for each in with_kit]
    amounts = [hp for term in terms for hp in (term.least, term.most)]
    after = [patient.gaining(aid_gain(rules, patient, hp)).hp for hp in amounts]
    return min(after), max(after)


def aid_gain(rules: RuleSet, patient: Character, hp: int) -> int:
    """What a treatment of `hp` gives. A house rule may wake the patient with 1 HP per level."""
    if patient.status == DOWN and rules.first_aid.wakes_with_level:
        return max(hp, patient.level)
    return hp


def smaller_kit(die: int) -> int:
    """J10: d12, d10, d8, d6, d4, gone."""
    return KIT_DICE[KIT_DICE.index(die) - 1]


def treat(
    step: Step, patient: Character, medic: Character | None, kit_owner: Character | None
) -> int:
    """Give the HP of a treatment whose time has already passed (J8), and return the amount."""
    if patient.hp == patient.max_hp:
        step.tell(f"{patient.name} woke at full HP, and needs no first aid.", "J8", who=patient)
        return 0
    with_kit = kit_owner is not None and kit_owner.kit > 0
    hp = step.cup.roll(aid_amount(step.rules, kit=with_kit), patient, "first aid")
    treated = step.put(patient.gaining(aid_gain(step.rules, patient, hp.total)).but(treated=True))
    source = "" if medic is None else "own " if medic.id == patient.id else f"{medic.name}'s "
    means = f"{source}first aid{' and a kit' if with_kit else ''}"
    woke = patient.status == DOWN
    gain = "wakes" if woke else f"regains {treated.hp - patient.hp} HP"
    text = f"With {means}, {patient.name} {gain}{aside(hp.dice)}: {treated.health}."
    step.tell(text, "R9" if with_kit else "R8", who=treated, event="woke" if woke else None)
    if kit_owner and with_kit:
        _use_kit(step, step[kit_owner.id])
    return hp.total


def _use_kit(step: Step, owner: Character) -> None:
    face = step.cup.die(owner.kit, owner, "Healer's Kit")
    result = "it holds"
    if face <= step.rules.kit.steps_down_on:
        left = step.put(owner.but(kit=smaller_kit(owner.kit))).kit
        result = f"it steps down to a d{left}" if left else "it is used up"
    step.tell(f"{owner.name}'s kit rolls {face} on its d{owner.kit}: {result}.", "J10", who=owner)
