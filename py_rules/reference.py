"""The rules to read, worded from a rule set. The app, the printed sheet and docs/rules.md show it.

An R is a rule of the source pages, in our words. A J is our ruling where they are silent.
"""

from __future__ import annotations

from py_rules.odds.question import RulesQuestion
from py_rules.rule_set import KIT_DICE
from py_rules.rules.death import may_save
from py_rules.words import count, listed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from py_rules.kinds import Json
    from py_rules.rule_set import CharacterClass, Row, RuleSet
    from py_rules.shapes import Reference, ReferenceSection, ReferenceTable
    from py_rules.step import Step

CREDIT = (
    'The house rules come from the pages "Death and Dying" and "Resting and Healing" at '
    "industrialpotato.net, and are retold here in our own words."
)


class AskReference(RulesQuestion):
    """The rules in use, or those given, as text and tables."""

    def answer(self, step: Step) -> Json:
        return {**reference(self.rule_set(step))}


def reference(rules: RuleSet) -> Reference:
    sections = [_dying(rules), _saves(rules), _first_aid(rules), _rest(rules), _magic(rules)]
    return {"name": rules.name, "credit": CREDIT, "sections": sections}


def _section(title: str, tables: list[ReferenceTable], **texts: str) -> ReferenceSection:
    return {
        "title": title,
        "tables": [table for table in tables if table["rows"]],
        "rules": [{"id": i, "ruling": i[0] == "J", "text": text} for i, text in texts.items()],
    }


def _span(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}–{last}"


def _outcome(rules: RuleSet, row: Row, further: bool) -> str:
    unconscious = "no change" if further else f"unconscious for {rules.waking.turns} Turns"
    outcomes = {"dead": "dead", "awake": f"awake at once with {row.hp} HP"}
    outcome = outcomes.get(row.outcome, unconscious)
    if row.save and not may_save(rules.death, further=further):
        return "Dead: the unconscious get no save."
    text = f"Save vs Death. Fail: dead. Pass: {outcome}" if row.save else outcome
    return f"{text[0].upper()}{text[1:]}. {row.text}".strip()


def _column(rules: RuleSet, caption: str, rows: Sequence[Row], further: bool) -> ReferenceTable:
    rolled = rules.death.die > 1
    return {
        "caption": caption,
        "head": [f"d{rules.death.die}" if rolled else "Roll", "Result"],
        "rows": [
            [_span(row.from_, row.to) if rolled else "None", _outcome(rules, row, further)]
            for row in sorted(rows, key=lambda row: row.from_)
        ],
    }


def _dying(rules: RuleSet) -> ReferenceSection:
    waking = rules.waking
    per_level = f"{waking.hp_per_level} HP per level" if waking.hp_per_level else ""
    return _section(
        "Dropping to 0 HP",
        [
            _column(rules, "On reaching 0 HP", rules.death.falling, False),
            _column(rules, "Each further hit while unconscious", rules.death.further, True),
        ],
        R1="A character who reaches 0 HP takes a result from the first table.",
        R2="Each hit on an unconscious character takes a result from the second.",
        R3="Each attack, each damaging spell and each round in a fire is a separate hit.",
        R4="When nothing could survive, as in lava, the referee may skip the roll: they are dead.",
        R5="With no help, the character wakes when their Turns are up, with "
        f"{per_level or f'{waking.least_hp} HP'}.",
        R6="Healing magic wakes them at once, with as many HP as it heals.",
        R7="HP stand for skill and luck. Losing some wears a character down; only the blow that "
        "reaches 0 is a wound.",
        J1="HP stop at 0, so overkill is forgotten, and no gain passes the maximum. Whatever "
        f"their level, no one wakes unaided with less than {waking.least_hp} HP.",
        J2="Further hits do not move the wake time. Rolled or halved damage is at least 1; only "
        "a typed 0 is no hit. Rolled healing is at least 0.",
        J4="Players see neither the wake time nor its dice while the character is down.",
        J5="Nothing heals the dead. Only the referee can revive them.",
    )


def _bands(known: CharacterClass) -> str:
    ends = [f"{band.level}+" for band in known.saves]
    for at, following in enumerate(known.saves[1:]):
        ends[at] = _span(known.saves[at].level, following.level - 1)
    return ", ".join([f"{ends[at]}: {band.save}" for at, band in enumerate(known.saves)])


def _saves(rules: RuleSet) -> ReferenceSection:
    rows = [[known.name, _bands(known)] for known in rules.classes]
    rows.append(["Anyone at level 0", str(rules.level_0_save)])
    unconscious = "still save" if rules.death.unconscious_save else "fail every save"
    return _section(
        "Save vs Death",
        [{"caption": "Targets by class", "head": ["Class", "Levels: target"], "rows": rows}],
        J3="A save passes when d20, the character's bonus and any modifier reach the target. A 1 "
        f"or a 20 is only a number, and Wisdom adds nothing. The unconscious {unconscious}. A "
        "typed target wins over the table, and any other class needs one.",
    )


def _first_aid(rules: RuleSet) -> ReferenceSection:
    aid, kit = rules.first_aid, rules.kit
    if not aid.allowed:
        return _section("First aid", [], R8="There is no first aid.")
    ladder = [f"d{die}" for die in reversed(KIT_DICE[1:])]
    failing = listed([str(face + 1) for face in range(kit.steps_down_on)], "or")
    woken = (
        "A patient woken by first aid has at least 1 HP per level."
        if aid.wakes_with_level
        else "A patient woken by first aid has only what it gave, which at high level is less "
        "than waiting gives."
    )
    return _section(
        "First aid",
        [],
        R8=f"First aid takes {count(aid.turns, 'Turn')}, restores {aid.hp} HP and wakes an "
        "unconscious patient. A character may treat themselves.",
        R9=f"With a Healer's Kit it restores {aid.kit_hp} HP, and the kit's Resource Die is "
        "rolled. A kit does nothing for poison or disease.",
        R10="It must be given soon after the damage.",
        J6=f"Soon means that it begins within {count(aid.window_turns, 'Turn')} of the last "
        "damage. The unconscious can always be treated. The referee may overrule this and the "
        "next ruling, though not for a patient at full HP.",
        J7="One treatment for each bout of damage. A patient at full HP is refused, so that no "
        "kit is wasted.",
        J8=f"The time passes first, and then the HP arrive. {woken} One who wakes unaided "
        "meanwhile gets both; if that leaves nothing to heal, the kit is not rolled.",
        J9="Medics work side by side, each on one patient at a time, and must be awake to begin.",
        J10=f"A new kit is a d{kit.die}. On a {failing} it steps down: {', '.join(ladder)}, gone. "
        "The use that empties it still counts, and a dead owner's kit can be used.",
    )


def _rest(rules: RuleSet) -> ReferenceSection:
    rows = [
        [f"{place.name}{' lodging' if place.secure else ''}", str(place.night), str(place.bed)]
        for place in rules.lodgings
    ]
    head = ["Where", "A night's rest", "A day of bed rest"]
    return _section(
        "Rest",
        [{"caption": "HP regained", "head": head, "rows": rows}],
        R11="Rest restores the HP in the table.",
        R12="A night of 7 or 8 hours is usually enough, even with a watch or light chores. After "
        "forced marches or hard going the referee may ask for more.",
        R13="A camp heals only with proper gear, a comfortable temperature and shelter.",
        R14="Bed rest rules out guard duty. Secure lodging is safe, with clean water and enough "
        "food; even a barn may do.",
        R15="Damage or other harm during a rest means no HP. Battle, stress or a long "
        "interruption may too.",
        R16="Until they rest well, a character who missed good rest may be unable to memorise "
        "spells, and may take penalties.",
        J11="Lodging that lacks anything but gear counts as a camp. Bed rest with a watch counts "
        "as a night's rest, in length too.",
        J12="Each character rolls for themselves, each day, unless at full HP. A day of bed rest "
        "replaces that night's healing.",
        J13="A night takes its hours. With anyone in bed it takes 24, as does each further day. "
        "The unconscious wake first, then heal. Good rests come once a day, so a rest lasts until "
        "24 hours after the last good rest of anyone for whom this one is good.",
        J14="A rest is spoiled by the referee's word, too short a night, or damage after it "
        "began: no HP, and 1 more unrested. A camp that lacks something gives no HP and leaves "
        "unrested as it is. Any other rest is good, and clears it.",
    )


def _magic(rules: RuleSet) -> ReferenceSection:
    rows = [[preset.name, str(preset.amount)] for preset in rules.presets]
    return _section(
        "Magical healing",
        [{"caption": "Presets", "head": ["Source", "HP"], "rows": rows}],
        R17="Magic heals at once and needs no rest. It closes wounds, but does nothing for "
        "exhaustion (so unrested stays), lost limbs, lost ability points or disease.",
    )
