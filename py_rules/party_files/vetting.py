"""Turns candidates into `add` actions. What cannot be known is asked, never guessed."""

from __future__ import annotations

from py_rules.actions.party import Add
from py_rules.character import DOWN, UP
from py_rules.dice.cup import TypedCup
from py_rules.engine import decide
from py_rules.errors import Refused
from py_rules.kinds import Misfit
from py_rules.party_files import cells as read
from py_rules.party_files.cells import Unclear, is_blank
from py_rules.rules.saves import class_save
from py_rules.table import apply
from py_rules.words import quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from py_rules.kinds import Json
    from py_rules.party_files.candidate import Candidate
    from py_rules.party_files.shapes import ImportProblem, Vetted
    from py_rules.table import Table


def vet(table: Table, candidates: Sequence[Candidate]) -> list[Vetted]:
    """Try each on the table as those before it would leave it."""
    results: list[Vetted] = []
    for number, candidate in enumerate(candidates):
        result: Vetted = {"action": None, "problem": None, "notes": list(candidate.notes)}
        try:
            fields = _fields(table, candidate.cells.to_json(), result["notes"])
            table = _tried(table, fields, f"eimport{number}")
            result["action"] = {"do": "add", **fields}
        except Unclear as unclear:
            result["problem"] = _problem(candidate, unclear)
        results.append(result)
    return results


def _problem(candidate: Candidate, unclear: Unclear) -> ImportProblem:
    columns = candidate.columns.to_json()
    # Where the file has no column for the answer, name the one that raised the question.
    nearest = {"status": ["hp", "max_hp"], "wakes_in": ["status"], "save": ["class"]}
    nearest |= {"hp": ["max_hp"], "max_hp": ["hp"], "level": ["class"]}
    names = [unclear.field, *nearest.get(unclear.field, [])]
    column = next((columns[name] for name in names if columns.get(name)), None)
    place = f"{candidate.where}, column {quoted(column)}" if column else candidate.where
    return {"field": unclear.field, "text": str(unclear), "message": f"{place}: {unclear}"}


def _tried(table: Table, fields: Json, entry_id: str) -> Table:
    try:
        return apply(table, decide(table, Add.from_json(fields), TypedCup(()), entry_id))
    except Misfit as misfit:
        raise Unclear(misfit.path.lstrip("."), str(misfit)) from None
    except Refused as refusal:
        raise Unclear("name", str(refusal)) from None


def _fields(table: Table, columns: Json, notes: list[str]) -> Json:
    cells = {name: text for name, text in columns.items() if not is_blank(text)}
    name = (columns.get("name") or "").strip()
    if not name:
        raise Unclear("name", "The name is missing.")
    fields = {"name": name, **_calling(cells), **_health(name, cells, columns)}
    if "level" not in fields and columns.get("level") is not None:
        raise Unclear("level", f"{name} has no level. Give one, or 0 for a normal human.")
    if "level" not in fields:
        notes.append(f"No level is given, so {name} starts at level 1.")
    if "status" in cells and not read.status(cells["status"]):
        notes.append(f"{name} comes in awake: the status {quoted(cells['status'])} is passed over.")
    for field in ("save", "save_bonus", "unrested"):
        if field in cells and (value := read.number(field, cells[field])):  # a save of 0 is unset
            fields[field] = value
    if "kit" in cells and (die := read.kit_die(cells["kit"], table.rules.kit.die)):
        fields["kit"] = die
    if "away" in cells and read.yes_or_no("away", cells["away"]):
        fields["away"] = True
    level = max(0, fields.get("level", 1))
    if "save" not in fields and not class_save(table.rules, fields.get("class"), level):
        why = (
            f"the class {quoted(fields['class'])} is not in the rules"
            if "class" in fields
            else "there is no class"
        )
        raise Unclear(
            "save", f"{name}'s Save vs Death is unknown: {why}. Give the save, or a known class."
        )
    return fields


def _calling(cells: Json) -> Json:
    fields: Json = {}
    if "class" in cells:
        fields["class"] = cells["class"]
    if "level" in cells:
        fields["level"] = read.number("level", cells["level"])
    elif "class" in cells:
        name, level = read.class_and_level(cells["class"])
        if level is not None:
            fields = {"class": name, "level": level}
    return fields


def _hit_points(name: str, cells: Json, columns: Json) -> tuple[int | None, int]:
    """The current HP, if they are given, and the maximum."""
    alone = columns.get("hp") is None or columns.get("max_hp") is None
    currents, maximums = [], []
    for field in ("hp", "max_hp"):
        values = read.hit_points(field, cells[field], alone=alone) if field in cells else []
        if len(values) == 2 or field == "hp":
            currents += values[:1]
        if len(values) == 2 or field == "max_hp":
            maximums += values[-1:]
    if not maximums:
        raise Unclear("max_hp", f"{name} has no maximum HP. Give it, or write the HP like 9/14.")
    if len(set(currents)) > 1 or len(set(maximums)) > 1:
        raise Unclear("hp", f"{name}'s two HP columns disagree.")
    if maximums[0] < 1:
        raise Unclear("max_hp", f"{name} has {maximums[0]} HP. Give a maximum of at least 1.")
    if currents and currents[0] > maximums[0]:
        raise Unclear("hp", f"{name} has {currents[0]} HP, more than the maximum of {maximums[0]}.")
    return (currents[0] if currents else None), maximums[0]


def _health(name: str, cells: Json, columns: Json) -> Json:
    hp, max_hp = _hit_points(name, cells, columns)
    status = read.status(cells.get("status", "")) or UP
    if status == UP:
        if hp is not None and hp <= 0:
            raise Unclear(
                "status",
                f"{name} has {hp} HP: dead, or unconscious? Give a status of dead or down, "
                "or HP above 0.",
            )
        return {"hp": max_hp if hp is None else hp, "max_hp": max_hp}
    if hp is not None and hp > 0:
        raise Unclear("status", f"{name} is {status}, but has {hp} HP. Change one or the other.")
    fields = {"hp": 0, "max_hp": max_hp, "status": status}
    if status == DOWN:
        if "wakes_in" not in cells:
            raise Unclear("wakes_in", f'{name} is unconscious. Give the Turns left, as "Wakes In".')
        fields["wakes_in"] = read.number("wakes_in", cells["wakes_in"])
    return fields
