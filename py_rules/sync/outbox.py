"""A referee's device in sync: its entries are the bridge's log up to its place, then its queue.

Only one `sync` is under way at a time, and it always starts at the head of the queue. So no entry
can overtake another, and losing or repeating a message costs nothing but time.
"""

from __future__ import annotations

import json

from py_rules.campaign import START, Place, from_text, to_text
from py_rules.entry import Entry
from py_rules.errors import NeedsOlder
from py_rules.kinds import Choice, Flag, ListOf
from py_rules.record import Nested, Record, field

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from py_rules.campaign import Campaign

PAGE_ENTRIES = 200
PAGE_LETTERS = 500_000


class Entries(Record):
    """From the bridge: the entries that lead from one place in its log to another."""

    type: str = field(Choice("entries"))
    after: Place = field(Nested(Place))
    place: Place = field(Nested(Place))
    more: bool = field(Flag(), default=False)
    answer: bool = field(Flag(), default=False)  # to this device's `sync`
    lost: Place | None = field(Nested(Place), default=None)  # a place that its log does not have
    entries: tuple[Entry, ...] = field(ListOf(Nested(Entry)))


def page(texts: Iterable[str]) -> list[str]:
    """As many of these entries as go in one message, which is always one at least."""
    taken: list[str] = []
    letters = 0
    for text in texts:
        letters += len(text)
        if taken and (letters > PAGE_LETTERS or len(taken) == PAGE_ENTRIES):
            break
        taken.append(text)
    return taken


def with_entries(fields: dict[str, object], texts: Iterable[str]) -> str:
    """A message, with entries that are JSON text already."""
    return f'{json.dumps(fields)[:-1]}, "entries": [{",".join(texts)}]}}'


def place_of(campaign: Campaign) -> Place:
    return campaign.places[0] if campaign.places else START


def waiting(campaign: Campaign) -> int:
    return campaign.table.length - place_of(campaign).length


class Outbox:
    """What is under way. The queue itself is in the campaign, so it outlives this."""

    def __init__(self) -> None:
        self._free = False  # no answer is awaited. Before any bridge is heard, nothing is sent
        self._behind = False

    def ask(self, campaign: Campaign, *, all_places: bool = True) -> list[str]:
        """Send the head of the queue, and ask for all that this device has missed."""
        texts = page(to_text(entry) for entry in campaign.since(place_of(campaign).length))
        places = campaign.places if all_places else campaign.places[:1]
        self._free = self._behind = False
        return [with_entries({"type": "sync", "places": [p.to_json() for p in places]}, texts)]

    def follow_up(self, campaign: Campaign) -> list[str]:
        """What to send now, if anything."""
        if self._free and (self._behind or waiting(campaign)):
            return self.ask(campaign, all_places=self._behind)
        return []

    def hear(self, campaign: Campaign, text: str) -> tuple[int, list[Entry]] | None:
        """Take the bridge's entries, if they follow on from here.

        Returns the position from which the campaign's entries changed, and those new to it.
        """
        message = Entries.from_json(from_text(text, "The bridge's message"))
        here = place_of(campaign)
        if here.length < campaign.history.older:
            raise NeedsOlder  # now, since nothing may fail once the campaign has changed
        taken = None
        if message.place != here and here in (message.after, message.lost):
            taken = _take(campaign, message)
        self._behind = self._behind or message.more or place_of(campaign) != message.place
        self._free = self._free or message.answer
        return taken


def _take(campaign: Campaign, message: Entries) -> tuple[int, list[Entry]]:
    from py_rules.sync.merge import merge

    theirs, ours = message.entries, campaign.since(message.after.length)
    same = 0
    while same < min(len(theirs), len(ours)) and theirs[same] == ours[same]:
        same += 1
    start, queue = message.after.length + same, ours[same:]

    def rebase() -> None:
        for entry in theirs[same:]:
            campaign.replay(entry)
        # An entry of the queue can only have been logged after the place, and all that is loaded.
        merge(campaign, queue, campaign.history.by_id.get)

    if same < len(theirs):
        campaign.rewrite(start, rebase)
    else:
        start = campaign.table.length
    known = [place for place in campaign.places if place.length <= message.after.length]
    campaign.places = _thinned(message.place, known)
    own = {entry.id for entry in queue}
    return start, [entry for entry in theirs[same:] if entry.id not in own]


def _thinned(latest: Place, earlier: list[Place]) -> tuple[Place, ...]:
    """Keep a place for each doubling of age, so that a restored bridge knows a recent one."""
    by_age = {(latest.length - place.length).bit_length(): place for place in earlier}
    return (latest, *[by_age[age] for age in sorted(by_age) if age])
