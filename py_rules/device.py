"""The engine as a host that stores a campaign sees it: the app, or Foundry's GM.

Entries and checkpoints leave here as text, which the host stores and never reads.
"""

from __future__ import annotations

from py_rules.campaign import Campaign, from_text, to_text
from py_rules.engine import Engine, check_size
from py_rules.kinds import Choice, ListOf, Prose, Text
from py_rules.language import read_request
from py_rules.limits import FILE_BYTES
from py_rules.record import Record, field
from py_rules.views.party import referee_view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from py_rules.entry import Entry
    from py_rules.kinds import Json

_ENTRIES = ListOf(Prose(), 0, FILE_BYTES)


def store_order(campaign: Campaign, start: int) -> Json:
    """What a host must write so that its entries from position `start` on match the campaign's."""
    entries = campaign.history.entries[start - campaign.history.older :]
    return {
        "from": start,
        "entries": [to_text(e) for e in entries],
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
        return {"view": referee_view(device.table, device.campaign.history)}


class Older(HostMessage):
    """The stored entries just before those that are loaded."""

    entries: Sequence[str] = field(ListOf(Prose(), 1, FILE_BYTES))

    def handle(self, device: Device) -> Json:
        device.campaign.load_older(self.entries)
        return {}


class WriteFile(HostMessage):
    """The whole campaign as the text of one file."""

    id: str = field(Text())
    name: str = field(Text())

    def handle(self, device: Device) -> Json:
        from py_rules.campaign_file import write_campaign

        history = device.campaign.history
        history.need_all()
        return {"text": write_campaign(self.id, self.name, [to_text(e) for e in history.entries])}


class ReadFile(HostMessage):
    """Check a campaign file and say what to store. The open campaign stays as it is."""

    text: str = field(Prose())

    def handle(self, device: Device) -> Json:
        from py_rules.campaign_file import read_campaign

        campaign_id, name, campaign = read_campaign(self.text)
        return {"id": campaign_id, "name": name, "store": store_order(campaign, 0)}


HOST_MESSAGES: dict[str, type[HostMessage]] = {
    "open": Open,
    "older": Older,
    "write_file": WriteFile,
    "read_file": ReadFile,
}


class Device(Engine):
    def receive(self, text: str) -> Json:
        data = from_text(text, "The request")
        if isinstance(data, dict) and "host" in data:
            name = Choice(*HOST_MESSAGES).check(data.pop("host"))
            return HOST_MESSAGES[name].from_json(data).handle(self)
        check_size(text)
        return self.reply_to(read_request(data))

    def step_reply(self, entry: Entry) -> Json:
        return {
            **super().step_reply(entry),
            "told": [line.to_json() for line in entry.told],
            "view": referee_view(self.table, self.campaign.history),
            "store": store_order(self.campaign, self.table.length - 1),
        }
