"""The party at a glance."""

from __future__ import annotations

from py_rules.character import DEAD, DOWN, UP
from py_rules.clock import DAY, TURN, moment, span
from py_rules.language import Question
from py_rules.rules.death import column, may_save
from py_rules.rules.first_aid import time_left, why_not
from py_rules.rules.saves import save_target

TYPE_CHECKING = False
if TYPE_CHECKING:
    from py_rules.character import Character
    from py_rules.entry import Entry
    from py_rules.history import History
    from py_rules.kinds import Json
    from py_rules.rule_set import DeathTable, RuleSet
    from py_rules.step import Step
    from py_rules.table import Table
    from py_rules.views.shapes import AidView, CharacterView, PartyView, RowView, RulesView, View


def party_view(table: Table, *, secrets: bool) -> PartyView:
    return {
        "seconds": table.clock,
        "time": moment(table.clock),
        "party": [_character(table, character, secrets) for character in table.party],
        "rules": _rules(table.rules, table.edition),
    }


def referee_view(table: Table, history: History) -> View:
    return {
        **party_view(table, secrets=True),
        "length": table.length,
        "undo": _title(history.standing) or ("an earlier step" if history.older else None),
        "redo": _title(history.redoable),
        "first_aid": _first_aid_for_all(table),
        "last_rest": _last_rest(table),
    }


class AskView(Question):
    """All that the referee's party screen draws."""

    def answer(self, step: Step) -> Json:
        return {"view": referee_view(step.table, step.history)}


def _title(entries: list[Entry]) -> str | None:
    return entries[-1].title if entries else None


def _character(table: Table, character: Character, secrets: bool) -> CharacterView:
    wakes_at, died_at = character.wakes_at, character.died_at
    return {
        "id": character.id,
        "name": character.name,
        "class_name": character.class_,
        "level": character.level,
        "hp": character.hp,
        "max_hp": character.max_hp,
        "save": save_target(table.rules, character),
        "save_is_typed": character.save is not None,
        "save_bonus": character.save_bonus,
        "status": character.status,  # type: ignore[typeddict-item]  # the record checked it
        "away": character.away,
        "kit": character.kit,
        "unrested": character.unrested,
        "link": character.link,
        "wakes_in": _until(wakes_at - table.clock) if secrets and wakes_at is not None else None,
        "aid": _aid(table, character),
        "grave": None
        if died_at is None
        else {"cause": character.cause, "days": (table.clock - died_at) // DAY},
    }


def _until(seconds: int) -> str:
    """A row has no room for odd rounds, so this is how many Turns must be let pass."""
    return span(seconds if seconds < TURN else -(-seconds // TURN) * TURN)


def _aid(table: Table, character: Character) -> AidView:
    reason = why_not(table.rules, character, table.clock)
    left = None
    if not reason and character.status == UP:
        seconds = time_left(table.rules, character, table.clock) or 0
        # Rounded down, so as never to promise a Turn that is not there.
        left = span(seconds // TURN * TURN or seconds) if seconds else "now"
    can_force = not reason or not why_not(table.rules, character, table.clock, force=True)
    note = ""
    if reason and can_force:
        note = "treated" if character.treated else "too late for aid"
    return {
        "can": not reason,
        "left": left,
        "why_not": reason,
        "note": note,
        "can_force": can_force,
    }


def _rules(rules: RuleSet, edition: str) -> RulesView:
    return {
        "name": rules.name,
        "edition": edition,
        "first_aid": rules.first_aid.allowed,
        "kit_die": rules.kit.die,
        "classes": [known.name for known in rules.classes],
        "lodgings": [
            {"name": place.name, "secure": place.secure, "night": place.night, "bed": place.bed}
            for place in rules.lodgings
        ],
        "presets": [{"name": preset.name, "amount": preset.amount} for preset in rules.presets],
        "falling": _rows(rules.death, further=False),
        "further": _rows(rules.death, further=True),
    }


def _rows(table: DeathTable, *, further: bool) -> list[RowView]:
    views: list[RowView] = []
    for row in sorted(column(table, further=further), key=lambda row: row.from_):
        view: RowView = {"first": row.from_, "last": row.to, "label": "Dead", "tone": "dead"}
        if row.save:
            if may_save(table, further=further):
                view["label"], view["tone"] = "Save or die", "save"
        elif row.outcome == "awake":
            view["label"], view["tone"] = "Awake", "up"
        elif row.outcome == "unconscious":
            view["label"], view["tone"] = "No worse" if further else "Unconscious", "down"
        views.append(view)
    return views


def _first_aid_for_all(table: Table) -> Json | None:
    """Everyone awake is a medic, the unconscious go first, and the fullest kit is used."""
    here = [character for character in table.party if not character.away]
    patients = [c for c in here if not why_not(table.rules, c, table.clock)]
    if not patients:
        return None
    patients.sort(key=lambda patient: patient.status != DOWN)
    action: Json = {"do": "first_aid", "who": [patient.id for patient in patients]}
    if medics := [character.id for character in here if character.status == UP]:
        action["by"] = medics[: len(patients)]
    if owners := [character for character in here if character.kit]:
        action["kit"] = max(owners, key=lambda owner: (owner.status != DEAD, owner.kit)).id
    return action


def _last_rest(table: Table) -> Json | None:
    """The last rest, for all who are here now. Leaving someone out was for that one night."""
    rest = {key: value for key, value in table.last_rest.items() if key != "who"}
    if not any(lodging.name == rest.get("lodging") for lodging in table.rules.lodgings):
        return None
    resting = [c.id for c in table.party if c.status != DEAD and not c.away]
    if rest.get("each"):
        rest["each"] = {i: own for i, own in rest["each"].items() if i in resting}
    return rest if resting else None
