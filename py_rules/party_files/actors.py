"""Reads actors of Foundry's OSE system: current ones (`system`) and legacy ones (`data`)."""

from __future__ import annotations

from py_rules.campaign import from_text
from py_rules.errors import Refused
from py_rules.foundry.actor import Actor, at
from py_rules.party_files.candidate import Candidate, Cells
from py_rules.words import quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from py_rules.rule_set import RuleSet

_PATHS = {
    "class": "details.class",
    "level": "details.level",
    "hp": "hp.value",
    "max_hp": "hp.max",
    "save": "saves.death.value",
}


def _game_data(actor: object, path: str) -> object:
    return at(at(actor, "system") or at(actor, "data"), *path.split("."))


def read_actors(text: str, file: str, rules: RuleSet) -> Iterator[Candidate]:
    data = from_text(text, f"{file} looks like a Foundry export, but")
    actors: list[Any] = data if isinstance(data, list) else [data]
    for actor in actors:
        name = at(actor, "name")
        if not isinstance(name, str) or not isinstance(_game_data(actor, "saves.death"), dict):
            raise Refused(
                f"{file} is not an actor of Foundry's OSE system. In Foundry, right-click the "
                "actor and choose Export Data."
            )
        if at(actor, "type") == "monster" and not _game_data(actor, "retainer.enabled"):
            raise Refused(
                f"{file}: {quoted(name)} is a monster, and monsters die at 0 HP. "
                "To bring one into the party, make it a retainer in Foundry."
            )
        # As text, so that a value that cannot be read is named rather than passed over.
        values = {field: _game_data(actor, path) for field, path in _PATHS.items()}
        cells = {field: "" if value is None else str(value) for field, value in values.items()}
        if not cells["level"] and at(actor, "type") == "monster":
            del cells["level"]  # a monster's sheet has no such field to fill in
        kit = Actor(actor, rules).kit
        yield Candidate.of(
            where=f"{file}, actor {quoted(name)}",
            cells=Cells.from_json({**cells, "name": name, "kit": f"d{kit}" if kit else ""}),
            columns=Cells.from_json({**_PATHS, "name": "name", "kit": "items"}),
        )
