"""Who may come in. It is a file apart, so no backup holds a token or revives a revoked one."""

import secrets
from collections import UserDict
from pathlib import Path
from typing import NamedTuple

from bridge.database import TOKENS, Database
from py_rules.sync.hub import PLAYER, REFEREE

_SCHEMA = (
    """CREATE TABLE IF NOT EXISTS tokens (
        role TEXT NOT NULL, campaign TEXT NOT NULL, token TEXT NOT NULL,
        PRIMARY KEY (role, campaign))""",
    """CREATE TABLE IF NOT EXISTS seats (
        campaign TEXT NOT NULL, who TEXT NOT NULL, key TEXT NOT NULL,
        PRIMARY KEY (campaign, who))""",
)


class Pass(NamedTuple):
    role: str
    campaign: str  # empty for the referee, whose token opens every campaign


def _pass(role: str, campaign: str) -> Pass:
    return Pass(role, "" if role == REFEREE else campaign)


class Tokens(Database):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder / TOKENS)
        self.prepare(_SCHEMA)

    def advice(self) -> str:
        return "It holds only the links' tokens. Delete it, and share the new links."

    def token(self, role: str, campaign: str) -> str:
        """The token for this role, made on first use."""
        who = _pass(role, campaign)
        self.rows("INSERT OR IGNORE INTO tokens VALUES (?, ?, ?)", *who, secrets.token_urlsafe(18))
        return str(self.value("SELECT token FROM tokens WHERE role = ? AND campaign = ?", *who))

    def check(self, token: str) -> Pass | None:
        given = token.encode()
        for role, campaign, known in self.rows("SELECT role, campaign, token FROM tokens"):
            if secrets.compare_digest(given, known.encode()):
                return Pass(role, campaign)
        return None

    def valid(self) -> set[str]:
        return {token for (token,) in self.rows("SELECT token FROM tokens")}

    def revoke(self, role: str, campaign: str) -> None:
        with self.transaction():
            self.rows("DELETE FROM tokens WHERE role = ? AND campaign = ?", *_pass(role, campaign))
            if role == PLAYER:
                self.rows("DELETE FROM seats WHERE campaign = ?", campaign)


class Seats(UserDict[str, str]):
    """For each character who is taken, their player's key. A change is stored at once."""

    def __init__(self, tokens: Tokens, campaign: str) -> None:
        super().__init__()
        self._tokens = tokens
        self._campaign = campaign
        self.data = dict(tokens.rows("SELECT who, key FROM seats WHERE campaign = ?", campaign))

    def __setitem__(self, who: str, key: str) -> None:
        self._tokens.rows("INSERT OR REPLACE INTO seats VALUES (?, ?, ?)", self._campaign, who, key)
        self.data[who] = key

    def __delitem__(self, who: str) -> None:
        self._tokens.rows("DELETE FROM seats WHERE campaign = ? AND who = ?", self._campaign, who)
        del self.data[who]
