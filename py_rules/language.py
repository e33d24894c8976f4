"""The JSON language: the name of every action and question, and the class that answers to it.

A class is imported on first use, so that a roll never waits for the code of the others.
"""

from __future__ import annotations

from importlib import import_module

from py_rules.dice.cup import FACES, Total
from py_rules.errors import Refused
from py_rules.kinds import shown
from py_rules.odds import QUESTIONS as ODDS
from py_rules.record import Record, field
from py_rules.words import listed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import ClassVar

    from py_rules.kinds import Json
    from py_rules.step import Step

ACTIONS = {
    "add": "actions.party.Add",
    "edit": "actions.party.Edit",
    "remove": "actions.party.Remove",
    "damage": "actions.damage.Damage",
    "heal": "actions.heal.Heal",
    "first_aid": "actions.first_aid.FirstAid",
    "wait": "actions.wait.Wait",
    "rest": "actions.rest.Rest",
    "kill": "actions.life.Kill",
    "revive": "actions.life.Revive",
    "undo": "actions.undo.Undo",
    "redo": "actions.undo.Redo",
    "rules": "actions.rules.Rules",
}

QUESTIONS = {
    "roll": "questions.rolls.AskRoll",
    "fate": "questions.rolls.AskFate",
    "rest": "questions.rolls.AskRest",
    "first_aid": "questions.rolls.AskFirstAid",
    "reference": "reference.AskReference",
    "rules_text": "story.rules_text.AskRulesText",
    "chronicle": "story.chronicle.AskChronicle",
    "read_party": "party_files.questions.AskReadParty",
    "vet_party": "party_files.questions.AskVetParty",
    "party_csv": "party_files.questions.AskPartyCsv",
    **ODDS,
    "view": "views.party.AskView",
    "class_save": "views.sheet.AskClassSave",
    "log": "views.log.AskLog",
    "rest_plan": "views.plans.AskRestPlan",
    "first_aid_plan": "views.plans.AskFirstAidPlan",
}


class Request(Record):
    """Anything that can be sent. Without `dice`, the core rolls."""

    dice: Sequence[int | Total] | None = field(FACES, default=None)


class Action(Request):
    """Something that changes the table, and becomes an entry."""

    # The fields that hold names. An entry records ids there, so that it outlives a renaming.
    naming: ClassVar[tuple[str, ...]] = ("who",)

    def play(self, step: Step) -> None:
        """Work the action out on the step. Raises `Refused`."""
        raise NotImplementedError

    def recorded(self, step: Step) -> Json:
        """The action as its entry keeps it."""
        path = f"{type(self).__module__}.{type(self).__name__}".removeprefix("py_rules.")
        action = {"do": _VERBS[path], **self.to_json()}
        action.pop("dice", None)
        for key in self.naming:
            if names := action.get(key):
                names = [names] if isinstance(names, str) else names
                action[key] = [step.table.named(name).id for name in names]
        return action


class Question(Request):
    """Something that changes nothing."""

    def answer(self, step: Step) -> Json:
        """The reply's fields. The step is thrown away, so the rules may be tried on it."""
        raise NotImplementedError


_VERBS = {path: verb for verb, path in ACTIONS.items()}
_loaded: dict[str, type[Request]] = {}


def load(path: str) -> type[Request]:
    if path not in _loaded:
        module, _, name = path.rpartition(".")
        _loaded[path] = getattr(import_module(f"py_rules.{module}"), name)
    return _loaded[path]


def read_request(data: object) -> Request:
    """The typed action or question that a JSON object stands for. Raises `Refused`."""
    if not isinstance(data, dict) or ("do" in data) == ("ask" in data):
        raise Refused('Send one JSON object with either "do" or "ask", such as {"do": "undo"}.')
    key, names = ("do", ACTIONS) if "do" in data else ("ask", QUESTIONS)
    fields = dict(data)
    name = fields.pop(key)
    if not isinstance(name, str) or name not in names:
        raise Refused(f'"{key}" must be {listed(list(names), "or", 50)}, not {shown(name)}.')
    return load(names[name]).from_json(fields)
