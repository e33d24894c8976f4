"""The rule sets that Bedroll ships, as the JSON that a referee could have written.

They are Python literals because the core reads no files.
"""

from __future__ import annotations

from py_rules.rule_set import RuleSet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from py_rules.kinds import Json


def _saves(*bands: tuple[int, int]) -> list[Json]:
    return [{"level": level, "save": save} for level, save in bands]


_HOUSE: Json = {
    "format": 1,
    "name": "House rules",
    "death": {
        "die": 20,
        "falling": [
            {"from": 1, "to": 1, "outcome": "dead"},
            {"from": 2, "to": 10, "save": True, "outcome": "unconscious"},
            {"from": 11, "to": 19, "outcome": "unconscious"},
            {"from": 20, "to": 20, "outcome": "awake", "hp": "1d6"},
        ],
        "further": [
            {"from": 1, "to": 1, "outcome": "dead"},
            {"from": 2, "to": 10, "save": True, "outcome": "unconscious"},
            {"from": 11, "to": 20, "outcome": "unconscious"},
        ],
        "unconscious_save": True,
    },
    "waking": {"turns": "2d6", "hp_per_level": 1, "least_hp": 1},
    "first_aid": {
        "allowed": True,
        "hp": 1,
        "kit_hp": 2,
        "turns": 1,
        "window_turns": 6,
        "wakes_with_level": False,
    },
    "kit": {"die": 6, "steps_down_on": 2},
    "lodgings": [
        {"name": "camp", "secure": False, "night": 1, "bed": 2},
        {"name": "poor", "secure": True, "night": "1d3", "bed": "1d3+1"},
        {"name": "comfortable", "secure": True, "night": "1d3+1", "bed": "1d3+2"},
        {"name": "lavish", "secure": True, "night": "1d3+2", "bed": "1d3+4"},
    ],
    "level_0_save": 14,
    "classes": [
        {"name": "Cleric", "saves": _saves((1, 11), (5, 9), (9, 6), (13, 3))},
        {"name": "Dwarf", "saves": _saves((1, 8), (4, 6), (7, 4), (10, 2))},
        {"name": "Elf", "saves": _saves((1, 12), (4, 10), (7, 8), (10, 6))},
        {"name": "Fighter", "saves": _saves((1, 12), (4, 10), (7, 8), (10, 6), (13, 4))},
        {"name": "Halfling", "saves": _saves((1, 8), (4, 6), (7, 4))},
        {
            "name": "Magic-User",
            "aliases": ["MU", "Mage"],
            "saves": _saves((1, 13), (6, 11), (11, 8)),
        },
        {"name": "Thief", "saves": _saves((1, 13), (5, 12), (9, 10), (13, 8))},
        {"name": "Normal Human", "saves": _saves((1, 14))},
    ],
    "presets": [
        {"name": "Potion of Healing", "amount": "1d6+1"},
        {"name": "Cure Light Wounds", "amount": "1d6+1"},
        {"name": "Cure Serious Wounds", "amount": "2d6+2"},
    ],
}

_DEAD = [{"from": 1, "to": 1, "outcome": "dead"}]

_AS_WRITTEN: Json = {
    **_HOUSE,
    "name": "OSE as written",
    "death": {"die": 1, "falling": _DEAD, "further": _DEAD, "unconscious_save": True},
    "first_aid": {**_HOUSE["first_aid"], "allowed": False},
    "lodgings": [{**lodging, "night": 0, "bed": "1d3"} for lodging in _HOUSE["lodgings"]],
}

SHIPPED = {"house": _HOUSE, "ose": _AS_WRITTEN}
HOUSE_RULES = RuleSet.from_json(_HOUSE)


def resolved(rules: RuleSet | str) -> RuleSet:
    """A rule set itself, or the shipped one of that name."""
    return RuleSet.from_json(SHIPPED[rules]) if isinstance(rules, str) else rules
