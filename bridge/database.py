"""The data folder and its SQLite files: private, durable, and plain about what went wrong."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from py_rules.errors import Refused
from py_rules.sync.ledger import NotStored

CAMPAIGNS = "campaigns.sqlite3"
TOKENS = "tokens.sqlite3"
BACKUPS = "backups"
VERSION = 1
_BUSY_SECONDS = 10


class Damaged(NotStored):
    """A database cannot be trusted. The message says how to go on."""


def data_folder(given: Path | None) -> Path:
    return given or user_data_path("bedroll", appauthor=False)


def make_private(folder: Path) -> None:
    """A folder that holds other files too keeps its mode. Our own files are private anyway."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if all(path.name.startswith((CAMPAIGNS, TOKENS, BACKUPS)) for path in folder.iterdir()):
        folder.chmod(0o700)


class Database:
    """One connection. Errors leave it as `NotStored`, in words for the referee."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with self.explained():
            self._connection = sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)

    def advice(self) -> str:
        """What to do if the file is damaged."""
        return "Use another copy."

    def damaged(self, how: str) -> Damaged:
        return Damaged(f"{self.path} is damaged ({how}). {self.advice()}")

    @contextmanager
    def explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            raise self._explain(error) from None

    def _explain(self, error: sqlite3.Error) -> NotStored:
        name = getattr(error, "sqlite_errorname", "SQLITE_CORRUPT")  # none: text is not UTF-8
        if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")):
            return self.damaged(str(error)[:80])
        full = name.startswith(("SQLITE_FULL", "SQLITE_IOERR"))
        hint = " The disk may be full: free some space." if full else ""
        return NotStored(f"Nothing was saved, as {self.path} cannot be written ({error}).{hint}")

    def rows(self, sql: str, *values: object) -> list[Any]:
        try:
            return self._connection.execute(sql, values).fetchall()
        except sqlite3.Error as error:
            raise self._explain(error) from None

    def value(self, sql: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        rows = self.rows(sql, *values)
        return rows[0][0] if rows else None

    def each(self, sql: str, *values: object) -> Iterator[Any]:
        with self.explained():
            yield from self._connection.execute(sql, values)

    def many(self, sql: str, rows: list[Any]) -> None:
        with self.explained():
            self._connection.executemany(sql, rows)

    @contextmanager
    def transaction(self, kind: str = "IMMEDIATE") -> Iterator[None]:
        self.rows(f"BEGIN {kind}")
        try:
            yield
            self.rows("COMMIT")
        finally:
            if self._connection.in_transaction:
                self.rows("ROLLBACK")

    def is_blank(self) -> bool:
        version = self.value("PRAGMA user_version")
        if version > VERSION:
            raise Refused(f"{self.path} was made by a newer Bedroll. Update Bedroll to open it.")
        return bool(version == 0)

    def prepare(self, schema: tuple[str, ...]) -> None:
        """Make the tables if there are none. From here on, a commit survives a power cut."""
        self.rows("PRAGMA synchronous = FULL")
        if self.is_blank():
            self.path.chmod(0o600)  # SQLite gives its side files the same mode
            with self.transaction():
                for statement in (*schema, f"PRAGMA user_version = {VERSION}"):
                    self.rows(statement)
        self.rows("PRAGMA journal_mode = WAL")

    def copy_to(self, other: "Database") -> None:
        with other.explained():
            self._connection.backup(other._connection)

    def changes_by_others(self) -> int:
        """A number that moves whenever another connection commits."""
        return int(self.value("PRAGMA data_version"))

    def close(self) -> None:
        self._connection.close()
