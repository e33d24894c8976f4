"""The engine as a host that stores a campaign sees it: the app, or Foundry's GM.

Entries and checkpoints leave here as text, which the host stores and never reads.
"""

from __future__ import annotations

from py_rules.campaign import Campaign, from_text, to_text
from py_rules.engine import check_size
from py_rules.history import step_id
from py_rules.kinds import Choice, Id, ListOf, Object, Prose, Text
from py_rules.language import Request, read_request
from py_rules.limits import FILE_BYTES
from py_rules.record import Record, field
from py_rules.sync.held import SettlingEngine, held_view
from py_rules.sync.outbox import Outbox, waiting
from py_rules.views.party import referee_view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from py_rules.dice.roll import RandBelow
    from py_rules.entry import Entry
    from py_rules.kinds import Json
    from py_rules.language import Action
    from py_rules.sync.shapes import SyncedView

_ENTRIES = ListOf(Prose(), 0, FILE_BYTES)
_IDS = ListOf(Id())
# A device that has missed more than this is told of the latest step only.
_MOST_NEWS = 5


def store_order(campaign: Campaign, start: int) -> Json:
    """What a host must write so that its entries from position `start` on match the campaign's."""
    return {
        "from": start,
        "entries": [to_text(e) for e in campaign.since(start)],
        "checkpoint": campaign.checkpoint(),
    }


class HostMessage(Record):
    def handle(self, device: Device) -> Json:
        raise NotImplementedError


class Open(HostMessage):
    """Open a stored campaign from its checkpoint and latest entries, or an empty one."""

    checkpoint: str | None = field(Prose(), default=None)
    entries: Sequence[str] = field(_ENTRIES, default=())

    def handle(self, device: Device) -> Json:
        device.campaign = Campaign.resume(self.checkpoint, self.entries)
        device.outbox, device.own_rollers = Outbox(), ()
        return {"view": device.view()}


class Older(HostMessage):
    """The stored entries just before those that are loaded."""

    entries: Sequence[str] = field(ListOf(Prose(), 1, FILE_BYTES))

    def handle(self, device: Device) -> Json:
        device.campaign.load_older(self.entries)
        return {}


class FileFrame(HostMessage):
    """What a host puts around its stored entries to make a campaign file."""

    id: str = field(Text())
    name: str = field(Text())

    def handle(self, device: Device) -> Json:
        from py_rules.campaign_file import file_frame

        before, between, after = file_frame(self.id, self.name)
        return {"before": before, "between": between, "after": after}


class ReadFile(HostMessage):
    """Check a campaign file and say what to store. The open campaign stays as it is."""

    text: str = field(Prose())

    def handle(self, device: Device) -> Json:
        from py_rules.campaign_file import read_campaign

        campaign_id, name, campaign = read_campaign(self.text)
        return {"id": campaign_id, "name": name, "store": store_order(campaign, 0)}


class Connected(HostMessage):
    """The bridge has let this device in. It may be said again at any time, to start afresh."""

    def handle(self, device: Device) -> Json:
        return {"send": device.outbox.ask(device.campaign)}


class Heard(HostMessage):
    """An `entries` message from the bridge, as it came."""

    text: str = field(Prose())

    def handle(self, device: Device) -> Json:
        taken = device.outbox.hear(device.campaign, self.text)
        reply: Json = {"send": device.outbox.follow_up(device.campaign)}
        if taken is None:
            return reply
        start, news = taken
        undone = [step_id(entry) for entry in news if entry.verb == "undo"]
        items = [
            {"id": e.id, "verb": e.verb, "title": e.title, "told": [t.to_json() for t in e.told]}
            for e in (news if len(news) <= _MOST_NEWS else news[-1:])
            if e.id not in undone
        ]
        store = store_order(device.campaign, start)
        return {**reply, "news": items, "view": device.view(), "store": store}


class Settle(HostMessage, Request):
    """The referee's word on held steps. `dice` are for any that they did not roll before."""

    apply: Sequence[str] = field(_IDS, default=())
    dismiss: Sequence[str] = field(_IDS, default=())

    def handle(self, device: Device) -> Json:
        start = device.table.length
        entries = device.settle(self.apply, self.dismiss, device.cup(self))
        told = [line for entry in entries for line in entry.told]
        return device.changed(start, entries[-1].but(told=tuple(told)))


class OwnRolls(HostMessage):
    """The characters whose players make their own death roll, until the next `open`."""

    who: Sequence[str] = field(_IDS)

    def handle(self, device: Device) -> Json:
        device.own_rollers = self.who
        return {}


class Foundry(HostMessage):
    """A question of the Foundry module about its actors. It changes nothing."""

    question: Json = field(Object())

    def handle(self, device: Device) -> Json:
        from py_rules.foundry.questions import answer

        return answer(device.campaign, self.question)


HOST_MESSAGES: dict[str, type[HostMessage]] = {
    "open": Open,
    "older": Older,
    "file_frame": FileFrame,
    "read_file": ReadFile,
    "connected": Connected,
    "heard": Heard,
    "settle": Settle,
    "own_rolls": OwnRolls,
    "foundry": Foundry,
}


class Device(SettlingEngine):
    def __init__(
        self, campaign: Campaign | None = None, randbelow: RandBelow | None = None
    ) -> None:
        super().__init__(campaign, randbelow)
        self.outbox = Outbox()
        self.own_rollers: Sequence[str] = ()

    def receive(self, text: str) -> Json:
        data = from_text(text, "The request")
        if isinstance(data, dict) and "host" in data:
            name = Choice(*HOST_MESSAGES).check(data.pop("host"))
            return HOST_MESSAGES[name].from_json(data).handle(self)
        check_size(text)
        return self.reply_to(read_request(data))

    def do(self, action: Action) -> Entry:
        if not self.own_rollers and not self.table.held:
            return super().do(action)
        from py_rules.sync.own_roll import decide_up_to_the_fall

        entry = decide_up_to_the_fall(self, action, self.own_rollers)
        if entry is None:
            return super().do(action)
        self.campaign.append(entry)
        return entry

    def view(self) -> SyncedView:
        campaign = self.campaign
        view = referee_view(campaign.table, campaign.history)
        if hit := self.unrolled_hit():
            view["undo"] = hit.title
        return {
            **view,
            "sync": {"waiting": waiting(campaign), "held": held_view(campaign.table)},
        }

    def step_reply(self, entry: Entry) -> Json:
        return self.changed(self.table.length - 1, entry)

    def changed(self, start: int, entry: Entry) -> Json:
        """The reply to whatever made the entries from position `start` on."""
        reply = {
            **super().step_reply(entry),
            "told": [line.to_json() for line in entry.told],
            "view": self.view(),
            "store": store_order(self.campaign, start),
        }
        if entry.verb in ("undo", "dismiss"):
            reply["undone"] = entry.action["entry"]
        send = self.outbox.follow_up(self.campaign)
        return {**reply, "send": send} if send else reply
