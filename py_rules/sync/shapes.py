"""The shapes of what sync shows. Only mypy and the TypeScript generator import this file."""

from typing import Any, Literal, TypedDict

from py_rules.views.shapes import LogItem, PartyView, View


class HeldView(TypedDict):
    id: str
    batch: str
    why: Literal["conflict", "proposal", "roll"]
    reason: str
    title: str
    told: list[dict[str, Any]]  # Line: what the table heard when the step was made


class SyncView(TypedDict):
    waiting: int  # entries that no bridge has confirmed
    held: list[HeldView]


class SyncedView(View):
    sync: SyncView


class News(TypedDict):
    id: str
    verb: str
    title: str
    told: list[dict[str, Any]]  # Line


class PendingView(TypedDict):
    id: str
    title: str
    roller: str | None  # the character whose player is to make the death roll


class PlayerView(PartyView):
    log: list[LogItem]
    pending: list[PendingView]


class Seats(TypedDict):
    taken: list[str]
    online: list[str]
    mine: list[str]
