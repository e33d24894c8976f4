"""Reads an actor of Foundry's OSE system, live or exported, current or legacy."""

from __future__ import annotations

from py_rules import limits
from py_rules.rule_set import KIT_DICE
from py_rules.words import squeezed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from py_rules.kinds import Json
    from py_rules.rule_set import RuleSet

KIT_NAME = "Healer's Kit"


def at(data: object, *path: str) -> Any:
    """The value at a path of keys, or None. Foundry validates little, so nothing is assumed."""
    for key in path:
        data = data.get(key) if isinstance(data, dict) else None
    return data


def whole(value: object) -> int | None:
    """A whole number, which a sheet may hold as text."""
    if isinstance(value, str) and value.isascii() and value.strip().isdigit() and len(value) < 10:
        return int(value)
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if type(value) is int else None


def one_line(value: object) -> str | None:
    if not isinstance(value, str):
        return None
    printable = "".join([letter if letter.isprintable() else " " for letter in value])
    return " ".join(printable.split())[: limits.TEXT].strip() or None


def _game_data(document: object) -> object:
    """Before Foundry 10 it was called `data`."""
    return at(document, "system") or at(document, "data")


def _name_and_suffix(name: str) -> tuple[str, str]:
    """`Healer’s Kit (d8)` gives a key for `healers kit`, and `d8`."""
    stem, _, suffix = name.replace("[", "(").partition("(")
    for apostrophe in "'’\u2018\u02bc`\u00b4":
        stem = stem.replace(apostrophe, "")
    return squeezed(stem), suffix.strip(" )]").lower()


class KitItem:
    """A stack of Healer's Kits in an inventory. `die` is that of the one in use."""

    def __init__(self, item: object, suffix: str, rules: RuleSet) -> None:
        self.id = at(item, "_id")
        quantity = whole(at(_game_data(item), "quantity", "value"))
        self.quantity = 1 if quantity is None else quantity
        tracked = whole(at(item, "flags", "bedroll", "die"))
        named = whole(suffix[1:]) if suffix.startswith("d") else None
        self.die = next(die for die in (tracked, named, rules.kit.die) if die and die in KIT_DICE)


def _find_kit(items: object, kit_name: str, rules: RuleSet) -> KitItem | None:
    wanted, _ = _name_and_suffix(kit_name)
    kits = []
    for item in items if isinstance(items, list) else ():
        name, suffix = _name_and_suffix(str(at(item, "name")))
        if name == wanted and at(item, "type") == "item":
            kits.append(KitItem(item, suffix, rules))
    return next((kit for kit in kits if kit.quantity > 0), kits[0] if kits else None)


class Actor:
    """What Bedroll needs of an actor. Whatever is missing or unreadable is None."""

    def __init__(self, data: Json, rules: RuleSet, kit_name: str = KIT_NAME) -> None:
        system = _game_data(data)
        self.name = one_line(data.get("name"))
        self.class_ = one_line(at(system, "details", "class"))
        self.level = whole(at(system, "details", "level"))
        self.hp = whole(at(system, "hp", "value"))
        self.max_hp = whole(at(system, "hp", "max"))
        # A new sheet says 0, which every roll would pass. It means that no one has filled it in.
        self.save = whole(at(system, "saves", "death", "value")) or None
        self.kit_item = _find_kit(data.get("items"), kit_name, rules)
        self.kit = self.kit_item.die if self.kit_item and self.kit_item.quantity > 0 else 0
