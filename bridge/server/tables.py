"""The tables in play: who comes in, which hub they join, and the carrying of its mail."""

import asyncio
import json
import logging
import secrets
from collections.abc import Iterable
from typing import Any

import segno
from starlette.websockets import WebSocket

from bridge.links import checked_address, is_loopback, link
from bridge.server import limits
from bridge.server.connection import Connection
from bridge.store import FIRST_NAME, Store
from bridge.tokens import Seats, Tokens
from py_rules import __version__
from py_rules.campaign import from_text
from py_rules.errors import Refused
from py_rules.kinds import Choice, Text, Whole
from py_rules.record import Record, field
from py_rules.sync.hub import (
    PLAYER,
    REFEREE,
    ROLES,
    UPDATE_THE_BRIDGE,
    Guest,
    Hub,
    error_message,
    failure_message,
)
from py_rules.sync.ledger import NotStored

PROTOCOL = 1
_BAD_TOKEN = "This link does not work here, or has been revoked. Ask the referee for a new one."
_PONG = json.dumps({"type": "pong"})

log = logging.getLogger("bedroll")


class Hello(Record):
    type: str = field(Choice("hello"))
    protocol: int = field(Whole(1), default=PROTOCOL)
    token: str = field(Text())
    campaign: str | None = field(Text(), default=None)
    name: str = field(Text(), default=FIRST_NAME)  # for a campaign that is new to the bridge
    key: str | None = field(Text(16), default=None)


class Links(Record):
    """The referee asks for the links to share, after revoking one if `revoke` says so."""

    type: str = field(Choice("links"))
    address: str = field(Text())  # by which they reached the bridge
    revoke: str | None = field(Choice(*ROLES), default=None)


class Rename(Record):
    type: str = field(Choice("rename"))
    name: str = field(Text())


class TurnedAway(Refused):
    def __init__(self, code: str, why: str) -> None:
        super().__init__(why)
        self.code = code


def _read(text: str) -> dict[str, Any]:
    data = from_text(text, "The message")
    if not isinstance(data, dict):
        raise Refused('Send one JSON object with a "type", as text.')
    return data


def _deliver(mail: Iterable[tuple[Guest, str]]) -> None:
    for guest, text in mail:
        assert isinstance(guest, Connection)
        guest.send(text)


class Tables:
    def __init__(self, store: Store, tokens: Tokens, shared_address: str | None) -> None:
        self.store = store
        self.tokens = tokens
        self.shared_address = shared_address  # by which other devices reach the bridge, if they can
        self._hubs: dict[str, Hub] = {}
        self._connections: set[Connection] = set()
        self._seen = self._changes_by_others()

    async def attend(self, socket: WebSocket) -> None:
        """The whole life of one connection. No origin is refused: only a token opens anything."""
        await socket.accept()
        connection = Connection(socket)
        writer = asyncio.create_task(connection.write())
        try:
            if (hello := await connection.receive()) is not None:
                await self._host(connection, self._admit(connection, _read(hello)))
        except TurnedAway as refusal:
            connection.turn_away(refusal.code, str(refusal))
        except NotStored as failure:
            log.error("%s", failure)
            connection.send(failure_message(connection, failure))
        except Refused as refusal:
            connection.turn_away("refused", str(refusal))
        finally:
            connection.close()
            await writer

    def _admit(self, connection: Connection, data: dict[str, Any]) -> str:
        """Check a `hello`, and return the id of its campaign."""
        if isinstance(data.get("protocol"), int) and data["protocol"] > PROTOCOL:
            raise TurnedAway("update_bridge", UPDATE_THE_BRIDGE)
        if data.get("type") != "hello":
            raise Refused('Begin with {"type": "hello", "token": ...}.')
        hello = Hello.from_json(data)
        found = self.tokens.check(hello.token)
        if found is None:
            raise TurnedAway("bad_token", _BAD_TOKEN)
        key = (hello.key or secrets.token_hex(16)) if found.role == PLAYER else ""
        connection.admit(found.role, key, hello.token)
        campaign = found.campaign or self._asked_for(hello)
        guests = self._hubs[campaign].guests if campaign in self._hubs else []
        alike = sum(guest.role == found.role for guest in guests)
        full = found.role != REFEREE and len(self._connections) >= limits.CONNECTIONS
        if full or alike >= limits.CONNECTIONS_OF_A_ROLE:
            raise TurnedAway("busy", "The bridge has too many connections. Close some pages.")
        if found.role == REFEREE and self.store.name_of(campaign) is None:
            self.store.begin(campaign, hello.name)
        return campaign

    def _asked_for(self, hello: Hello) -> str:
        """A device gives an id, which may be new here. A bot may well give a name."""
        if hello.campaign is None or "name" not in hello.given():
            return self.store.find_or_begin(hello.campaign).id
        return hello.campaign

    async def _host(self, connection: Connection, campaign: str) -> None:
        if campaign not in self._hubs:
            ledger = self.store.ledger(campaign, self._name(campaign))
            self._hubs[campaign] = Hub(ledger, Seats(self.tokens, campaign))
        hub = self._hubs[campaign]
        connection.send(self._welcome(connection, campaign))
        _deliver(hub.join(connection))
        self._connections.add(connection)
        try:
            while (text := await connection.receive()) is not None:
                self._answer(connection, campaign, text)
        finally:
            self._connections.remove(connection)
            _deliver(hub.leave(connection))
            if not hub.guests:
                del self._hubs[campaign]

    def _name(self, campaign: str) -> str:
        return self.store.name_of(campaign) or FIRST_NAME

    def _welcome(self, connection: Connection, campaign: str) -> str:
        welcome: dict[str, Any] = {"type": "welcome", "role": connection.role}
        welcome |= {"version": __version__, "campaign": {"id": campaign}}
        welcome["campaign"]["name"] = self._name(campaign)
        if connection.role == REFEREE:
            welcome["campaigns"] = [{"id": c.id, "name": c.name} for c in self.store.listings()]
        return json.dumps(welcome)

    def _answer(self, connection: Connection, campaign: str, text: str) -> None:
        try:
            data = _read(text)
            kind = data.get("type")
            if kind == "ping":
                connection.send(_PONG)
            elif kind not in ("links", "rename"):
                _deliver(self._hubs[campaign].receive(connection, data))
            elif connection.role != REFEREE:
                raise Refused(f'A {connection.role} may not send "{kind}".')
            elif kind == "links":
                self._share(connection, campaign, Links.from_json(data))
            else:
                self.store.rename(campaign, Rename.from_json(data).name)
        except Refused as refusal:
            connection.send(error_message("refused", str(refusal)))

    def _share(self, connection: Connection, campaign: str, asked: Links) -> None:
        address = checked_address(asked.address)
        if is_loopback(address):
            address = self.shared_address or address
        if asked.revoke:
            self.tokens.revoke(asked.revoke, campaign)
            connection.token = self.tokens.token(REFEREE, campaign)
            self._enforce_tokens()
        links = {}
        for role in ROLES:
            token = self.tokens.token(role, campaign)
            url = link(address, role, token, campaign)
            qr = segno.make_qr(url).svg_data_uri(light="white", omitsize=True)
            links[role] = {"url": url, "token": token, "qr": qr}
        reachable = not is_loopback(address)
        connection.send(json.dumps({"type": "links", "reachable": reachable, "links": links}))

    def _enforce_tokens(self) -> None:
        valid = self.tokens.valid()
        for connection in self._connections:
            if connection.token not in valid:
                connection.turn_away("bad_token", _BAD_TOKEN)
        for campaign, hub in self._hubs.items():
            if (seats := Seats(self.tokens, campaign)) != hub.seats:
                hub.seats = seats
                _deliver(hub.seating(hub.guests))

    def _changes_by_others(self) -> tuple[int, int]:
        return self.store.changes_by_others(), self.tokens.changes_by_others()

    def look_for_changes(self) -> None:
        """Pass on what `bedroll play`, `restore` or `links` has done beside the server."""
        seen, self._seen = self._seen, self._changes_by_others()
        if seen != self._seen:
            self._enforce_tokens()
            for hub in self._hubs.values():
                _deliver(hub.announce())
