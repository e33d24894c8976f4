"""A campaign kept in a log that others may write too. Nothing counts until the log has it."""

from __future__ import annotations

import json

from py_rules.campaign import Campaign, Place, entries_from, to_text
from py_rules.errors import NeedsOlder, Refused
from py_rules.history import History
from py_rules.sync.digest import digest
from py_rules.sync.held import SettlingEngine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence
    from typing import TypeVar

    from py_rules.dice.roll import RandBelow
    from py_rules.entry import Entry

    Result = TypeVar("Result")
    Row = tuple[str, str, str]  # an entry's id, the mark of the place after it, and its text

# Opening replays at most this many entries, and a step need not write the whole table.
CHECKPOINT_EVERY = 100
_KEPT_IN_MEMORY = 50
_OLDER = json.dumps({"ok": False, "older": True})


class NotStored(Refused):
    """The log could not be read or written, as on a full disk."""


class Log:
    """Where a ledger's entries are kept. Any method may raise `NotStored`."""

    def head(self) -> Place:
        raise NotImplementedError

    def mark(self, length: int) -> str | None:
        """The mark of the place after so many entries, if there are so many. 0 is not asked."""
        raise NotImplementedError

    def read(self, start: int, stop: int) -> Iterable[str]:
        raise NotImplementedError

    def find(self, entry_id: str) -> str | None:
        raise NotImplementedError

    def checkpoint(self) -> str | None:
        raise NotImplementedError

    def append(self, after: Place, rows: Sequence[Row], checkpoint: str | None) -> bool:
        """Keep all of it durably; or, if the head is no longer `after`, nothing, and say False."""
        raise NotImplementedError


def rows_of(entries: Iterable[Entry], mark: str) -> list[Row]:
    """Each mark depends on all before it, so equal marks mean equal logs."""
    rows = []
    for entry in entries:
        text = to_text(entry)
        mark = digest(mark + text)
        rows.append((entry.id, mark, text))
    return rows


class _Clerk(SettlingEngine):
    next_id: str | None = None

    def new_id(self) -> str:
        return self.next_id or super().new_id()


class Ledger:
    def __init__(self, log: Log, randbelow: RandBelow | None = None) -> None:
        self.log = log
        self.engine = _Clerk(None, randbelow)
        self.head: Place | None = None  # None while the campaign in memory is not the log's

    @property
    def campaign(self) -> Campaign:
        return self.engine.campaign

    def refresh(self) -> Place:
        """Catch up with whatever another program has written."""
        while self.head != (head := self.log.head()):
            self.head = None
            campaign = Campaign.resume(self.log.checkpoint(), ())
            for entry in entries_from(list(self.log.read(campaign.table.length, head.length))):
                campaign.append(entry)
            self.engine.campaign = campaign
            self._load_older()
            self.head = head  # and look again, in case it moved while this was read
        return head

    def find(self, entry_id: str) -> Entry | None:
        history = self.campaign.history
        if entry_id in history.by_id or not history.older:
            return history.by_id.get(entry_id)
        text = self.log.find(entry_id)
        return entries_from([text])[0] if text else None

    def write(self, work: Callable[[], Result]) -> Result:
        """Run `work` on the campaign and commit what it appends. It may be run more than once."""
        while True:
            head = self.refresh()
            try:
                result = work()
                if self._commit(head):
                    return result
            except NeedsOlder:
                self.campaign.rewind(head.length)
                self._load_older()
            finally:
                if self.head == head and self.campaign.table.length != head.length:
                    self.head = None

    def call(self, text: str) -> str:
        """As `Engine.call`, but a step is in the log before its reply."""
        try:
            return self.write(lambda: self.reply_to(text))
        except Refused as refusal:
            return json.dumps({"ok": False, "error": str(refusal)})

    def reply_to(self, text: str, entry_id: str | None = None) -> str:
        """The engine's reply, for `work` to give. A step takes `entry_id`, if there is one."""
        self.engine.next_id = entry_id
        reply = self.engine.call(text)
        if reply == _OLDER:
            raise NeedsOlder
        return reply

    def _commit(self, head: Place) -> bool:
        campaign = self.campaign
        length = campaign.table.length
        if rows := rows_of(campaign.since(head.length), head.mark):
            due = length // CHECKPOINT_EVERY > head.length // CHECKPOINT_EVERY
            if not self.log.append(head, rows, campaign.checkpoint() if due else None):
                return False
            self.head = Place.of(length=length, mark=rows[-1][1])
            if due and len(campaign.history.entries) > _KEPT_IN_MEMORY:
                latest = campaign.history.entries[-_KEPT_IN_MEMORY:]
                campaign.history = History(latest, length - _KEPT_IN_MEMORY)
        return True

    def _load_older(self) -> None:
        history = self.campaign.history
        start = max(0, history.older - max(_KEPT_IN_MEMORY, len(history.entries)))
        texts = list(self.log.read(start, history.older))
        if len(texts) != history.older - start:
            raise NotStored("The stored campaign is missing some of its entries.")
        self.campaign.load_older(texts)
