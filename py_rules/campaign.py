"""A campaign: a list of entries, and the table that they lead to."""

from __future__ import annotations

import json

from py_rules.entry import FORMAT, Entry, Held, Values, check_format
from py_rules.errors import NeedsOlder, Refused
from py_rules.history import History
from py_rules.kinds import SECONDS, ListOf, Text, Whole
from py_rules.record import Nested, Record, field
from py_rules.table import Table, apply, holds, take_back

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence


class Place(Record):
    """A point in a bridge's log. The bridge makes the mark from every entry up to it."""

    length: int = field(SECONDS)
    mark: str = field(Text(0))


START = Place.of(length=0, mark="")
PLACES = ListOf(Nested(Place), 0, 64)


class Checkpoint(Record):
    """The table after `length` entries, so that a campaign opens without replaying them."""

    format: int = field(Whole(FORMAT, FORMAT))
    length: int = field(SECONDS)
    values: Values = field(Nested(Values))
    held: tuple[Held, ...] = field(ListOf(Nested(Held)), default=())
    places: tuple[Place, ...] = field(PLACES, default=())


# It walks the records itself, which is quicker than being handed `to_json`.
_STORED = json.JSONEncoder(
    default=Record.by_key, ensure_ascii=False, separators=(",", ":"), check_circular=False
)


def to_text(record: Record) -> str:
    """An entry or checkpoint as it is stored."""
    return _STORED.encode(record)


def from_text(text: str, what: str) -> object:
    """Read JSON. The parser's own message is left out, as each runtime words it differently."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise Refused(f"{what} is not valid JSON.") from None


def entries_from(texts: Sequence[str]) -> list[Entry]:
    return [Entry.from_json(from_text(text, "A stored entry")) for text in texts]


class Campaign:
    def __init__(self) -> None:
        self.table = Table()
        self.history = History()
        # Where its entries are known to match a bridge's, the latest first.
        self.places: tuple[Place, ...] = ()

    @classmethod
    def resume(cls, checkpoint: str | None, latest: Sequence[str]) -> Campaign:
        """Open a stored campaign from its checkpoint and any number of its latest entries."""
        campaign = cls()
        if checkpoint is not None:
            data = from_text(checkpoint, "The stored campaign")
            check_format(data)
            stored = Checkpoint.from_json(data)
            table = campaign.table.with_values(stored.values, stored.length)
            campaign.table, campaign.places = table.with_held(stored.held, ()), stored.places
        campaign.history.older = campaign.table.length
        campaign.load_older(latest)
        return campaign

    def load_older(self, texts: Sequence[str]) -> None:
        """Take the stored entries that come just before those already loaded."""
        older = self.history.older - len(texts)
        if older < 0:
            raise Refused("The stored campaign has more entries than its checkpoint counts.")
        self.history = History(entries_from(texts) + self.history.entries, older)

    def checkpoint(self) -> str:
        table = self.table
        stored = Checkpoint.of(format=FORMAT, length=table.length, values=table.all_values())
        sync = {"held": table.held, "places": self.places}
        return to_text(stored.but(**{name: value for name, value in sync.items() if value}))

    def append(self, entry: Entry) -> None:
        """Add an entry that was decided on this table."""
        self.table = apply(self.table, entry)
        self.history.append(entry)

    def replay(self, entry: Entry) -> None:
        """Add an entry from elsewhere, refusing one that cannot have followed this table."""
        if entry.id in self.history.by_id or not holds(self.table, entry):
            raise Refused(f"Entry {self.table.length + 1:,} does not follow from those before it.")
        table = apply(self.table, entry)
        table.check(entry.wrote)
        self.table = table
        self.history.append(entry)

    def since(self, length: int) -> list[Entry]:
        """The entries after the first `length`."""
        if length < self.history.older:
            raise NeedsOlder
        return self.history.entries[length - self.history.older :]

    def rewind(self, length: int) -> list[Entry]:
        """Take back the entries after the first `length`, and return them."""
        taken = self.since(length)
        for entry in reversed(taken):
            self.table = take_back(self.table, entry)
        if taken:
            self.history = History(self.history.entries[: -len(taken)], self.history.older)
        return taken

    def rewrite(self, length: int, write: Callable[[], object]) -> None:
        """Rewind, and let `write` append in place of what was taken back: all of it or nothing."""
        taken = self.rewind(length)
        try:
            write()
        except Exception:
            self.rewind(length)
            for entry in taken:
                self.append(entry)
            raise
