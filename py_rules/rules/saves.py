"""Save vs Death: its target by class and level, and the roll (J3)."""

from __future__ import annotations

from py_rules.errors import Refused
from py_rules.line import SaveRoll
from py_rules.words import listed, quoted, squeezed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from py_rules.character import Character
    from py_rules.dice.cup import Cup
    from py_rules.rule_set import CharacterClass, RuleSet

SAVE_DIE = 20

# Every reply shows every save, so the classes of the rule set in use are indexed once.
_indexed: list[tuple[RuleSet, dict[str, CharacterClass]]] = []


def find_class(rules: RuleSet, name: str) -> CharacterClass | None:
    index = next((index for known, index in _indexed if known is rules), None)
    if index is None:
        index = {}
        for each in rules.classes:
            for spelling in (each.name, *each.aliases):
                index[f"={spelling}"] = index[squeezed(spelling)] = each
        _indexed[:] = [(rules, index)]
    return index.get(f"={name}") or index.get(squeezed(name))


def class_save(rules: RuleSet, class_name: str | None, level: int) -> int | None:
    """The target from the class table, or None where the table does not know."""
    if level == 0:
        return rules.level_0_save
    found = find_class(rules, class_name) if class_name else None
    return [band.save for band in found.saves if band.level <= level][-1] if found else None


def save_target(rules: RuleSet, character: Character) -> int:
    """A typed target wins over the table. With neither, refuse: a target is never guessed."""
    target = character.save or class_save(rules, character.class_, character.level)
    if target is None:
        class_name = character.class_
        why = f"the rules have no class {quoted(class_name)}" if class_name else "no class is given"
        known = listed([known.name for known in rules.classes], "or")
        raise Refused(
            f"{character.name} has no Save vs Death, as {why}. "
            + (f'Give "save", or the class {known}.' if known else 'Give "save".')
        )
    return target


def passing_faces(target: int, bonus: int) -> int:
    """How many faces of the d20 pass. There is no natural 1 or 20 (J3)."""
    return max(0, min(SAVE_DIE, SAVE_DIE + 1 + bonus - target))


def roll_save(rules: RuleSet, cup: Cup, character: Character, modifier: int) -> SaveRoll:
    face = cup.die(SAVE_DIE, character, "Save vs Death")
    bonus = character.save_bonus + modifier
    target = save_target(rules, character)
    passed = face > SAVE_DIE - passing_faces(target, bonus)
    return SaveRoll.of(face=face, total=face + bonus, target=target, passed=passed)
