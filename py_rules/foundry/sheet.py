"""One actor beside its character: which side changed, and what the other must do about it.

Each write to an actor leaves a mark there, which holds both sides as they then stood.
"""

from __future__ import annotations

import json

from py_rules import limits
from py_rules.character import DEAD, DOWN, UP
from py_rules.foundry.actor import Actor
from py_rules.foundry.notes import Note
from py_rules.kinds import SAVE
from py_rules.rules.saves import class_save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection

    from py_rules.character import Character
    from py_rules.foundry.shapes import ActorWrite, KitWrite
    from py_rules.kinds import Json
    from py_rules.table import Table

# What a change in the campaign is written back to. Names and classes are the sheet's own.
_PATHS = {
    "level": "system.details.level",
    "max_hp": "system.hp.max",
    "save": "system.saves.death.value",
}
_FACTS = ("name", "class", "level", "max_hp", "save", "kit")


def _facts(character: Character) -> Json:
    return {fact: getattr(character, fact.replace("class", "class_")) for fact in _FACTS}


def _within(number: int | None, least: int, most: int = limits.NUMBER) -> int | None:
    return number if number is not None and least <= number <= most else None


class Sheet:
    def __init__(
        self,
        data: Json,
        table: Table,
        character: Character | None,
        kit_name: str,
        played: Collection[str],
    ) -> None:
        self.data = data
        self.uuid: str = data["uuid"]
        self.table = table
        self.character = character
        self.actor = Actor(data, table.rules, kit_name)
        self.name = self.actor.name or "Nameless"
        self.mark = self._read_mark()
        self.notes = [Note(note) for note in data["notes"]] or self._unnoted_change()
        self.waiting = [n for n in self.notes if n.key not in played and n.request not in played]
        self.facts = self._read_facts()

    def key(self, purpose: str) -> str:
        """Names something that is done at most once between two writes to this actor."""
        return f"{self.uuid} {self.data['writes']} {purpose}"

    def _read_mark(self) -> Json | None:
        """A copied actor has another's mark, and its owner can write anything there."""
        try:
            mark = json.loads(self.data["mark"])
            whose = (mark["uuid"], mark["id"])
            whole = {"hp", "status"} <= set(mark) and all(
                set(mark[side].keys()) == set(_FACTS) for side in ("sheet", "table")
            )
        except (TypeError, ValueError, KeyError, AttributeError):
            return None
        mine = self.character is not None and whose == (self.uuid, self.character.id)
        return dict(mark) if mine and whole else None

    def _unnoted_change(self) -> list[Note]:
        """HP that changed where no hook saw it, as while the module was off."""
        if self.mark is None or self.actor.hp in (None, self.mark["hp"]):
            return []
        change = {"from": self.mark["hp"], "to": self.actor.hp}
        return [Note({"uuid": self.uuid, "after": self.key("unnoted"), **change})]

    def _read_facts(self) -> Json:
        actor, character = self.actor, self.character
        level = _within(actor.level, 0)
        level = 1 if level is None else level
        save = _within(actor.save, SAVE.least, SAVE.most)
        if character and save is None and not class_save(self.table.rules, actor.class_, level):
            save = character.save
        # A sheet may hold more HP than its maximum, which a character cannot.
        highest = [actor.max_hp, actor.hp]
        if self.waiting:
            highest.append(character.hp if character else self.waiting[0].before)
        max_hp = min(max([hp or 1 for hp in highest] + [1]), limits.NUMBER)
        values = (self.name, actor.class_, level, max_hp, save, actor.kit)
        return dict(zip(_FACTS, values, strict=True))

    @property
    def lacks_save(self) -> bool:
        facts = self.facts
        return not (facts["save"] or class_save(self.table.rules, facts["class"], facts["level"]))

    @property
    def hp_before(self) -> int:
        """The HP before any of the waiting notes."""
        hp = self.waiting[0].before if self.waiting else self.actor.hp
        return int(self.facts["max_hp"] if hp is None else min(hp, self.facts["max_hp"]))

    @property
    def may_have_fallen(self) -> bool:
        lost = sum([note.damage for note in self.waiting])
        return lost >= self.hp_before or any(note.action for note in self.waiting)

    def _free_name(self) -> str:
        """Two tokens of one retainer have the same name, which two characters cannot."""
        name, number = self.name, 1
        while (holder := self.table.find(name)) and holder is not self.character:
            number += 1
            name = f"{self.name[: limits.TEXT - 5]} {number}"
        return name

    def enrolment(self, *, about_to_roll: bool, away: bool) -> Json | None:
        """The action that gives this actor a character. None if its fate is not yet known."""
        hp = self.hp_before
        namesake = self.table.find(self.name)
        if namesake and not namesake.link and namesake.status != DEAD and not self.data["is_token"]:
            linking = {"do": "edit", "who": namesake.id, "link": self.uuid, "away": away}
            return {**linking, **self.facts, **({"hp": hp} if hp > 0 else {})}
        state: Json
        if hp > 0:
            state = {"hp": hp}
        elif "dead" in self.data["statuses"]:
            state = {"hp": 0, "status": DEAD}
        elif self.waiting[0].is_hit if self.waiting else about_to_roll:
            state = {"hp": 1}  # so the hit is their first roll, and not a further one
        elif self.waiting:
            state = {"hp": 0, "status": DOWN, "wakes_in": 1}  # the healing wakes them at once
        else:
            return None
        joining = {"do": "add", "name": self._free_name(), "link": self.uuid, "away": away}
        return {**self.facts, **joining, **state}

    def correction(self, character: Character) -> Json | None:
        """The edit that brings over what has changed on the sheet."""
        wanted, held = {**self.facts, "name": self._free_name()}, _facts(character)
        changed = [f for f in _FACTS if not self.mark or self.facts[f] != self.mark["sheet"][f]]
        changes = {fact: wanted[fact] for fact in changed if wanted[fact] != held[fact]}
        return {"do": "edit", "who": character.id, **changes} if changes else None

    def write(self, *, undoing: bool) -> ActorWrite | None:
        """What to write, or None if the actor is as it should be."""
        character = self.character
        cleared = [note.id for note in self.notes if note.id and note not in self.waiting]
        write: ActorWrite = {"uuid": self.uuid, "clear": cleared, "fields": {}, "statuses": {}}
        if self.waiting:  # the HP that Foundry shows stand until the last note is played
            return write if cleared else None
        if character is None:
            return {**write, "mark": ""} if cleared else None

        held, seen = _facts(character), dict(self.facts)
        moved = [f for f in _FACTS if self.mark and self.mark["table"][f] != held[f] != seen[f]]
        for fact in moved:
            if fact in _PATHS:
                write["fields"][_PATHS[fact]] = held[fact] or 0
                seen[fact] = held[fact]
        if "kit" in moved and (kit := self._kit_write(character.kit, undoing)):
            write["kit"] = kit
            seen["kit"] = character.kit
        # An unlinked token shows its base actor's HP until it is given its own.
        if self.actor.hp != character.hp or self.data["is_token"]:
            write["fields"]["system.hp.value"] = character.hp

        # Only on a change, since a GM may put the same markers on a sleeper who is not hurt.
        status = character.status
        if status != (self.mark["status"] if self.mark else UP):
            write["statuses"] = {"unconscious": status == DOWN, "dead": status == DEAD}
            write["defeated"] = status != UP

        mark = {"uuid": self.uuid, "id": character.id, "hp": character.hp, "status": status}
        mark |= {"sheet": seen, "table": held}
        if mark == self.mark and not self.notes:
            return None
        return {**write, "mark": json.dumps(mark)}

    def _kit_write(self, die: int, undoing: bool) -> KitWrite | None:
        """A kit that is used up leaves the stack, and the next one there is new."""
        item, had = self.actor.kit_item, self.mark and self.mark["table"]["kit"]
        if item is None or (undoing and not die):
            return None
        quantity = item.quantity
        if not die:
            quantity -= 1
        elif not had:
            quantity = quantity + 1 if undoing else max(quantity, 1)
        return {"id": item.id, "die": die, "quantity": max(0, quantity)}
