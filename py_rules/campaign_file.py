"""A campaign as one versioned file: a JSON object with one entry to a line."""

from __future__ import annotations

import json

from py_rules import limits
from py_rules.campaign import Campaign, from_text
from py_rules.entry import FORMAT, Entry, NewerFormat, check_format
from py_rules.errors import Refused
from py_rules.kinds import Choice, ListOf, Object, Text
from py_rules.record import Record, field

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from py_rules.kinds import Json


class CampaignFile(Record):
    bedroll: str = field(Choice("campaign"))
    format: int = field(Choice(FORMAT))
    id: str = field(Text())
    name: str = field(Text())
    entries: tuple[Json, ...] = field(ListOf(Object(), 0, limits.FILE_BYTES))


def check_file_size(size: int) -> None:
    if size > limits.FILE_BYTES:
        raise Refused(f"A file may be up to {limits.FILE_BYTES // 1_000_000} MB.")


def file_frame(campaign_id: str, name: str) -> tuple[str, str, str]:
    """What a file has before, between and after its entries."""
    head = json.dumps({"bedroll": "campaign", "format": FORMAT, "id": campaign_id, "name": name})
    return f'{head[:-1]}, "entries": [\n', ",\n", "\n]}\n"


def write_campaign(campaign_id: str, name: str, entries: Iterable[str]) -> str:
    """The file's text, from entries as they are stored."""
    before, between, after = file_frame(campaign_id, name)
    return before + between.join(entries) + after


def read_campaign(text: str) -> tuple[str, str, Campaign]:
    """The id, name and campaign in a file. Raises `Refused` unless all of it is sound."""
    check_file_size(len(text))
    data = from_text(text.removeprefix("\ufeff"), "This file is cut short, or is no campaign: it")
    if not isinstance(data, dict) or data.get("bedroll") != "campaign":
        raise Refused("This is not a Bedroll campaign file. Choose one that Bedroll exported.")
    check_format(data)
    campaign = Campaign()
    try:
        file = CampaignFile.from_json(data).but(entries=())
        # Each is let go as it is read, so the campaign is never in memory twice over.
        unread = data.pop("entries")[::-1]
        while unread:
            campaign.replay(Entry.from_json(unread.pop()))
    except NewerFormat:
        raise
    except Refused as refusal:
        place = f"at entry {campaign.table.length + 1:,}"
        raise Refused(f"This campaign file is damaged {place}. {refusal}") from None
    return file.id, file.name, campaign
