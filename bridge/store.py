"""The campaigns in a data folder. Several programs may have it open at once."""

import secrets
import time
from collections import deque
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from bridge.database import BACKUPS, CAMPAIGNS, TOKENS, Database, make_private
from py_rules.campaign import START, Campaign, Place
from py_rules.errors import Refused
from py_rules.sync.digest import digest
from py_rules.sync.ledger import Ledger, Log, rows_of
from py_rules.words import folded, listed, quoted

FIRST_NAME = "My campaign"

_SCHEMA = (
    """CREATE TABLE IF NOT EXISTS campaigns (
        id TEXT PRIMARY KEY, name TEXT NOT NULL, created REAL NOT NULL,
        checkpoint TEXT, seal TEXT)""",
    """CREATE TABLE IF NOT EXISTS entries (
        campaign TEXT NOT NULL, position INTEGER NOT NULL, stored REAL NOT NULL,
        id TEXT NOT NULL, mark TEXT NOT NULL, text TEXT NOT NULL,
        PRIMARY KEY (campaign, position), UNIQUE (campaign, id))""",
)


class Listing(NamedTuple):
    id: str
    name: str
    length: int
    played: float  # seconds since 1970
    mark: str


class Campaigns(Database):
    """A database of campaigns, which may be a backup."""

    def listings(self) -> list[Listing]:
        """The last played comes first, and those in which nothing has happened last."""
        rows = self.rows(
            """SELECT c.id, name, coalesce(position + 1, 0), coalesce(stored, created) AS played,
                coalesce(mark, '')
            FROM campaigns c LEFT JOIN entries ON campaign = c.id
                AND position = (SELECT max(position) FROM entries WHERE campaign = c.id)
            ORDER BY position IS NULL, played DESC"""
        )
        return [Listing(*row) for row in rows]

    def verify(self) -> None:
        """Read all of it, and raise `Damaged` at the first flaw."""
        with self.transaction("DEFERRED"):
            if (verdict := self.value("PRAGMA quick_check(1)")) != "ok":
                raise self.damaged(" ".join(verdict.split())[:80])
            for listing in self.listings():
                StoredLog(self, listing.id, listing.name).checkpoint()
                deque(self.entries(listing), maxlen=0)

    def entries(self, listing: Listing) -> Iterator[str]:
        return StoredLog(self, listing.id, listing.name).read(0, listing.length)


class Store(Campaigns):
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        make_private(folder)
        used_before = (folder / TOKENS).exists() or bool(self.backups())
        super().__init__(folder / CAMPAIGNS)
        try:
            if used_before and self.is_blank():
                raise self.damaged("it is empty or missing")
            self.prepare(_SCHEMA)
        except Refused:
            self.close()
            raise

    def backups(self) -> list[Path]:
        """The latest comes first."""
        return sorted((self.folder / BACKUPS).glob("*.sqlite3"), reverse=True)

    def advice(self) -> str:
        if backups := self.backups():
            command = f'bedroll restore "{backups[0]}" --data "{self.folder}"'
            return (
                f"To go back to the latest backup, run: {command}\n"
                "Referees' devices will then send the steps that it lacks."
            )
        return "There is no backup. Move the folder away, and share a device's copy again."

    def name_of(self, campaign_id: str) -> str | None:
        name: str | None = self.value("SELECT name FROM campaigns WHERE id = ?", campaign_id)
        return name

    def find(self, wanted: str | None) -> Listing:
        """The campaign with this id or name, or else the last played."""
        listings = self.listings()
        if not listings:
            raise Refused(f"There are no campaigns in {self.folder}.")
        if wanted is None:
            return listings[0]
        found = [each for each in listings if each.id == wanted]
        found = found or [each for each in listings if folded(each.name) == folded(wanted)]
        if len(found) > 1:
            ids = listed([each.id for each in found], "or")
            raise Refused(f"Several campaigns are called {quoted(wanted)}. Give an id: {ids}.")
        if not found:
            names = listed([quoted(each.name) for each in listings])
            raise Refused(f"No campaign is called {quoted(wanted)}. There is {names}.")
        return found[0]

    def find_or_begin(self, wanted: str | None) -> Listing:
        """As `find`, but an empty store begins its first campaign."""
        if not self.listings():
            with self.transaction():
                if not self.listings():
                    self.begin(new_campaign_id(), wanted or FIRST_NAME)
        return self.find(wanted)

    def begin(self, campaign_id: str, name: str) -> None:
        StoredLog(self, campaign_id, name).begin()

    def rename(self, campaign_id: str, name: str) -> None:
        self.rows("UPDATE campaigns SET name = ? WHERE id = ?", name, campaign_id)

    def delete(self, campaign_id: str) -> None:
        """The caller holds a transaction."""
        self.rows("DELETE FROM entries WHERE campaign = ?", campaign_id)
        self.rows("DELETE FROM campaigns WHERE id = ?", campaign_id)

    def ledger(self, campaign_id: str, name: str) -> Ledger:
        """The campaign behind `call`, which saves each step before it replies."""
        ledger = Ledger(StoredLog(self, campaign_id, name))
        ledger.refresh()
        return ledger

    def put(self, campaign_id: str, name: str, campaign: Campaign) -> None:
        """Store a whole campaign, in place of any with its id."""
        rows = rows_of(campaign.since(0), START.mark)
        with self.transaction():
            self.delete(campaign_id)
            StoredLog(self, campaign_id, name).insert(0, rows, campaign.checkpoint())


def new_campaign_id() -> str:
    return secrets.token_hex(16)


class StoredLog(Log):
    def __init__(self, database: Database, campaign_id: str, name: str) -> None:
        self._database = database
        self._id = campaign_id
        self._name = name

    def head(self) -> Place:
        rows = self._database.rows(
            "SELECT position, mark FROM entries WHERE campaign = ? ORDER BY position DESC LIMIT 1",
            self._id,
        )
        return Place.of(length=rows[0][0] + 1, mark=rows[0][1]) if rows else START

    def mark(self, length: int) -> str | None:
        sql = "SELECT mark FROM entries WHERE campaign = ? AND position = ?"
        mark: str | None = self._database.value(sql, self._id, length - 1)
        return mark

    def read(self, start: int, stop: int) -> Iterator[str]:
        """It ends in `Damaged` if any entry is not as it was written."""
        sql = """SELECT position, mark, text FROM entries
            WHERE campaign = ? AND position >= ? AND position < ? ORDER BY position"""
        before = START.mark
        for position, mark, text in self._database.each(sql, self._id, start - 1, stop):
            if position >= start:
                if mark != digest(f"{before}{text}"):
                    raise self._database.damaged(f"an entry of {quoted(self._name)} has changed")
                yield text
            before = mark

    def find(self, entry_id: str) -> str | None:
        sql = "SELECT text FROM entries WHERE campaign = ? AND id = ?"
        text: str | None = self._database.value(sql, self._id, entry_id)
        return text

    def checkpoint(self) -> str | None:
        rows = self._database.rows("SELECT checkpoint, seal FROM campaigns WHERE id = ?", self._id)
        checkpoint: str | None = rows[0][0] if rows else None
        if checkpoint is not None and digest(str(checkpoint)) != rows[0][1]:
            raise self._database.damaged(f"the party of {quoted(self._name)} has changed")
        return checkpoint

    def append(
        self, after: Place, rows: Sequence[tuple[str, str, str]], checkpoint: str | None
    ) -> bool:
        with self._database.transaction():
            if self.head() != after:
                return False
            self.insert(after.length, rows, checkpoint)
        return True

    def begin(self) -> None:
        sql = "INSERT OR IGNORE INTO campaigns (id, name, created) VALUES (?, ?, ?)"
        self._database.rows(sql, self._id, self._name, time.time())

    def insert(
        self, start: int, rows: Sequence[tuple[str, str, str]], checkpoint: str | None
    ) -> None:
        if start == 0:  # a backup from before this campaign may have been restored
            self.begin()
        now = time.time()
        self._database.many(
            "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?)",
            [(self._id, position, now, *row) for position, row in enumerate(rows, start)],
        )
        if checkpoint is not None:
            sql = "UPDATE campaigns SET checkpoint = ?, seal = ? WHERE id = ?"
            self._database.rows(sql, checkpoint, digest(checkpoint), self._id)
