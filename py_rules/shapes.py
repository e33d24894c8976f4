"""The shapes of replies. Only mypy and the TypeScript generator import this file."""

from typing import Any, NotRequired, TypedDict

from py_rules.views.shapes import Status, View

Needs = TypedDict("Needs", {"sides": int, "count": int, "for": str})
StoreOrder = TypedDict("StoreOrder", {"from": int, "entries": list[str], "checkpoint": str})


class Refusal(TypedDict):
    error: NotRequired[str]
    needs: NotRequired[Needs]
    total: NotRequired[bool]  # with `needs`: the dice's total will do, as {"total": 9}
    secret: NotRequired[bool]  # with `needs`: players must not see these dice
    older: NotRequired[bool]


class StepReply(TypedDict):
    seconds: int
    entry: str
    lines: list[str]
    told: list[dict[str, Any]]  # Line
    view: View
    store: StoreOrder


class ReferenceRule(TypedDict):
    id: str
    ruling: bool
    text: str


class ReferenceTable(TypedDict):
    caption: str
    head: list[str]
    rows: list[list[str]]


class ReferenceSection(TypedDict):
    title: str
    tables: list[ReferenceTable]
    rules: list[ReferenceRule]


class Reference(TypedDict):
    name: str
    credit: str
    sections: list[ReferenceSection]


class RollAnswer(TypedDict):
    total: int
    faces: list[int]


class Told(TypedDict):
    lines: list[str]
    told: list[dict[str, Any]]  # Line


class FateAnswer(Told):
    status: Status


class RestAnswer(Told):
    total: int


class FirstAidAnswer(RestAnswer):
    kit: int
