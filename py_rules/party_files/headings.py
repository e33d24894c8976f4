"""Which column of a spreadsheet is which, by the headings that people write."""

from __future__ import annotations

from py_rules.errors import Refused
from py_rules.words import quoted

# "HP" alone is the current HP beside a maximum, the maximum beside a current, and else both.
_PLAIN_HP = "plain_hp"

_SPELLINGS = {
    "name": "name, character, char, pc, hero, adventurer, character name, char name, pc name",
    "class": "class, character class, char class, class level, class lvl, race class",
    "level": "level, lvl, lv, lev, character level, char level",
    _PLAIN_HP: "hp, hps, hits, hp cur max, cur max hp, hp max hp, cur hp max hp",
    "hp": "cur, cur hp, hp cur, chp, hp now, now hp, hp left, left hp",
    "max_hp": "max, max hp, hp max, mhp, total hp, hp total, full hp, hp full, base hp",
    "save": "save, saving throw",
    "save_bonus": "save bonus, save modifier, save mod",
    "kit": "kit, healers kit, healer kit, kit die, healing kit",
    "status": "status, state",
    "wakes_in": "wakes in, wakes in turns",
    "away": "away",
    "unrested": "unrested",
}
_SHORT = {
    **dict.fromkeys(("hitpoints", "hitpoint", "hitpts", "health"), "hp"),
    **dict.fromkeys(("current", "curr"), "cur"),
    "maximum": "max",
    "remaining": "left",
}
# What may stand beside "death" in the save's heading. "Cause of death" is another column.
_AROUND_DEATH = ("saving", "throw", "save", "versus", "poison", "ray", "sv", "vs", "or", "v")


def _key(heading: str) -> str:
    letters = "".join([letter for letter in heading[:60].lower() if letter.isalnum()])
    for word, short in _SHORT.items():
        letters = letters.replace(word, short)
    if "death" in letters:
        for word in _AROUND_DEATH:
            letters = letters.replace(word, "")
    return ":save" if letters == "death" else f":{letters}"


_FIELDS = {_key(each): name for name, known in _SPELLINGS.items() for each in known.split(", ")}


def recognised(row: list[str]) -> list[tuple[str, int]]:
    """The field and position of each cell that reads as a heading."""
    keys = [_key(cell) for cell in row]
    found = [(_FIELDS[key], at) for at, key in enumerate(keys) if key in _FIELDS]
    # Character sheets head the five saves D, W, P, B and S.
    if ":d" in keys and ":w" in keys and ":p" in keys:
        found.append(("save", keys.index(":d")))
    return found


def is_header(row: list[str]) -> bool:
    fields = [name for name, _ in recognised(row)]
    return "name" in fields and any(name in fields for name in (_PLAIN_HP, "hp", "max_hp"))


def unread_hp(header: list[str], columns: dict[str, int]) -> list[str]:
    """Where one column stands for both HP, the other headings that may have meant one of them."""
    if "hp" in columns and "max_hp" in columns:
        return []
    others = [heading for at, heading in enumerate(header) if at not in columns.values()]
    return [each for each in others if any(word in _key(each) for word in ("hp", "wound", "taken"))]


def columns_of(header: list[str], where: str) -> dict[str, int]:
    """The position of each field's column. Two columns for one field are refused."""
    found = recognised(header)
    fields = [name for name, _ in found]
    plain = "hp" if "max_hp" in fields else "max_hp"
    columns: dict[str, int] = {}
    for name, at in found:
        name = plain if name == _PLAIN_HP else name
        if name in columns:
            both = f"{quoted(header[columns[name]])} and {quoted(header[at])}"
            raise Refused(f'{where}: columns {both} could each be "{name}". Rename or remove one.')
        columns[name] = at
    return columns
