"""The shapes of views. Only mypy and the TypeScript generator import this file.

Every TypedDict in a `shapes.py` becomes a TypeScript interface of the same name.
"""

from typing import Any, Literal, TypedDict

Status = Literal["up", "down", "dead"]


class AidView(TypedDict):
    can: bool
    left: str | None  # how long it stays possible; None for the unconscious, who can always have it
    why_not: str
    note: str  # in a word or two, why someone who is hurt cannot have it
    can_force: bool  # whether it is possible once the referee overrules J6 and J7


class GraveView(TypedDict):
    cause: str
    days: int


class CharacterView(TypedDict):
    id: str
    name: str
    class_name: str | None
    level: int
    hp: int
    max_hp: int
    save: int
    save_is_typed: bool
    save_bonus: int
    status: Status
    away: bool
    kit: int
    unrested: int
    link: str | None
    wakes_in: str | None  # a secret (J4)
    aid: AidView
    grave: GraveView | None


class PresetView(TypedDict):
    name: str
    amount: int | str


class LodgingView(TypedDict):
    name: str
    secure: bool
    night: int | str
    bed: int | str


class RowView(TypedDict):
    first: int
    last: int
    label: str
    tone: Literal["up", "down", "dead", "save"]


class RulesView(TypedDict):
    name: str
    edition: str
    first_aid: bool
    kit_die: int
    classes: list[str]
    lodgings: list[LodgingView]
    presets: list[PresetView]
    falling: list[RowView]  # the death table's two columns
    further: list[RowView]


class PartyView(TypedDict):
    seconds: int
    time: str
    party: list[CharacterView]
    rules: RulesView


class View(PartyView):
    length: int
    undo: str | None  # the title of the step that undo would take back
    redo: str | None
    first_aid: dict[str, Any] | None  # the action that treats everyone who can have it
    last_rest: dict[str, Any] | None  # the action for the same rest as last time


class LogItem(TypedDict):
    id: str
    position: int
    verb: str
    title: str
    time: str
    told: list[dict[str, Any]]  # Line
    undone: bool
    can_undo: bool
    many_dice: bool  # too many for the lines to be sure to tell each
    rolls: list[str]  # every die, when asked for


class Log(TypedDict):
    items: list[LogItem]  # the latest first
    more: bool


class SleeperPlan(TypedDict):
    id: str
    name: str
    verdict: Literal["good", "spoiled", "no_healing"]
    gets: str
    notes: list[str]


class RestPlan(TypedDict):
    takes: str  # the first day
    longer: str | None  # by how much J13 lengthens it
    sleepers: list[SleeperPlan]


class PatientPlan(TypedDict):
    id: str
    name: str
    gets: str
    warning: str | None


class FirstAidPlan(TypedDict):
    takes: str
    patients: list[PatientPlan]


class ClassSave(TypedDict):
    save: int | None
