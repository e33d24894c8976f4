"""The bridge's side of one campaign: it takes a guest's message, and says what to send to whom.

docs/protocol.md describes the messages.
"""

from __future__ import annotations

import json

from py_rules.campaign import PLACES, START, Place
from py_rules.dice.cup import RandomCup
from py_rules.entry import Entry, NewerFormat
from py_rules.errors import Refused
from py_rules.kinds import Choice, Id, ListOf, Object, Text
from py_rules.record import Nested, Record, field
from py_rules.sync.digest import digest
from py_rules.sync.held import settling_id
from py_rules.sync.ledger import Ledger, NotStored
from py_rules.sync.merge import merge
from py_rules.sync.outbox import PAGE_ENTRIES, page, with_entries
from py_rules.sync.own_roll import roller
from py_rules.sync.player import allowed, decide_request, player_reply, player_view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import MutableMapping
    from typing import ClassVar

    from py_rules.kinds import Json

    Mail = list[tuple["Guest", str]]

REFEREE, PLAYER, VIEWER = ROLES = ("referee", "player", "viewer")
UPDATE_THE_BRIDGE = "This device is newer than the bridge. Update the bridge: no step is lost."


class Guest:
    """One connection whose token has been checked. `key` is a player's own secret."""

    def __init__(self, role: str, key: str = "") -> None:
        self.role = role
        self.key = key
        self.follows = False  # it is sent every entry
        self.watches = role != REFEREE  # it is sent the players' view


def error_message(code: str, text: str) -> str:
    return json.dumps({"type": "error", "code": code, "error": text})


def failure_message(guest: Guest, failure: NotStored) -> str:
    """Only the referee hears the cause, which names their folders."""
    cause = str(failure) if guest.role == REFEREE else "The bridge cannot save just now."
    return error_message("not_stored", cause)


class Hub:
    def __init__(self, ledger: Ledger, seats: MutableMapping[str, str]) -> None:
        self.ledger = ledger
        self.seats = seats  # for each character who is taken, their player's key
        self.guests: list[Guest] = []
        self._announced = ledger.refresh()

    def join(self, guest: Guest) -> Mail:
        mail = self.announce()
        mail += [(guest, self.view())] if guest.watches else []
        self.guests.append(guest)
        return mail + self.seating(self.guests if self.own(guest) else [guest])

    def leave(self, guest: Guest) -> Mail:
        self.guests.remove(guest)
        return self.seating(self.guests) if self.own(guest) else []

    def receive(self, guest: Guest, data: Json) -> Mail:
        """Handle a message. Whatever it changed is in the log before this returns."""
        fields = dict(data)
        try:
            kind = MESSAGES[Choice(*MESSAGES).check(fields.pop("type", None))]
            if guest.role not in kind.roles:
                raise Refused(f'A {guest.role} may not send "{data["type"]}".')
            return kind.from_json(fields).handle(self, guest)
        except NewerFormat:
            return [(guest, error_message("update_bridge", UPDATE_THE_BRIDGE))]
        except NotStored as failure:
            return [(guest, failure_message(guest, failure))]
        except Refused as refusal:
            if isinstance(request_id := data.get("id"), str):
                return [(guest, _reply(request_id[:40], {"ok": False, "error": str(refusal)}))]
            return [(guest, error_message("refused", str(refusal)))]

    def announce(self, but: Guest | None = None) -> Mail:
        """Tell everyone what is new in the log, whoever wrote it."""
        after, head = self._announced, self.ledger.refresh()
        if head == after:
            return []
        mail: Mail = []
        if followers := [g for g in self.guests if g.follows and g is not but]:
            # If the log was replaced, its bare head makes each device ask where it stands.
            text = self.entries(after if self.knows(after) else head)
            mail += [(guest, text) for guest in followers]
        if watchers := [guest for guest in self.guests if guest.watches]:
            text = self.view()
            mail += [(guest, text) for guest in watchers]
        self._announced = head
        return mail

    def knows(self, place: Place) -> bool:
        return (
            place in (START, self.ledger.head) or self.ledger.log.mark(place.length) == place.mark
        )

    def entries(self, after: Place, **flags: object) -> str:
        head, log = self.ledger.head or self.ledger.refresh(), self.ledger.log
        texts = page(log.read(after.length, min(head.length, after.length + PAGE_ENTRIES)))
        length = after.length + len(texts)
        more = length < head.length
        place = {"length": length, "mark": log.mark(length) if more else head.mark}
        fields = {"type": "entries", "after": after.to_json(), "place": place, "more": more}
        return with_entries({**fields, **flags}, texts)

    def view(self) -> str:
        return json.dumps({"type": "view", "view": player_view(self.ledger.campaign)})

    def own(self, guest: Guest) -> list[str]:
        return [who for who, key in self.seats.items() if key == guest.key]

    def seating(self, guests: list[Guest]) -> Mail:
        keys = {guest.key for guest in self.guests}
        online = [who for who, key in self.seats.items() if key in keys]
        fields = {"type": "seats", "taken": list(self.seats), "online": online}
        return [(guest, json.dumps({**fields, "mine": self.own(guest)})) for guest in guests]


def _reply(request_id: str, fields: Json) -> str:
    return json.dumps({"type": "reply", "id": request_id, **fields})


class Message(Record):
    roles: ClassVar[tuple[str, ...]] = (REFEREE,)

    def handle(self, hub: Hub, guest: Guest) -> Mail:
        raise NotImplementedError


class Sync(Message):
    """A device gives its places in the log, the latest first, and the head of its queue."""

    places: tuple[Place, ...] = field(PLACES)
    entries: tuple[Entry, ...] = field(ListOf(Nested(Entry), 0, PAGE_ENTRIES), default=())

    def handle(self, hub: Hub, guest: Guest) -> Mail:
        ledger, places = hub.ledger, (*self.places, START)

        def merge_if_known() -> Place:
            shared = next(place for place in places if hub.knows(place))
            # Otherwise the queue follows entries that the log has lost, and they must come first.
            if shared is places[0]:
                merge(ledger.campaign, self.entries, ledger.find)
            return shared

        shared = ledger.write(merge_if_known)
        guest.follows = True
        lost = {} if shared is places[0] else {"lost": places[0].to_json()}
        return [*hub.announce(but=guest), (guest, hub.entries(shared, answer=True, **lost))]


class Watch(Message):
    """A referee's program asks for the players' view, now and after every step."""

    def handle(self, hub: Hub, guest: Guest) -> Mail:
        mail = hub.announce()
        guest.watches = True
        return [*mail, (guest, hub.view())]


class Request(Message):
    """An action for the bridge to decide and roll. Sending it again changes nothing."""

    roles: ClassVar[tuple[str, ...]] = (REFEREE, PLAYER)

    id: str = field(Text(1, 40))
    action: Json = field(Object())

    def handle(self, hub: Hub, guest: Guest) -> Mail:
        # Two players' ids cannot clash, and no one can choose the id of another's entry.
        entry_id = f"r{digest(f'{guest.key} {self.id}')}"
        decide = self._for_referee if guest.role == REFEREE else self._for_player
        reply = _reply(self.id, hub.ledger.write(lambda: decide(hub, guest, entry_id)))
        return [*hub.announce(), (guest, reply)]

    def _for_referee(self, hub: Hub, guest: Guest, entry_id: str) -> Json:
        ledger = hub.ledger
        if entry := ledger.find(entry_id):
            return {"ok": True, **ledger.engine.step_reply(entry)}
        reply: Json = json.loads(ledger.reply_to(json.dumps(self.action), entry_id))
        return reply

    def _for_player(self, hub: Hub, guest: Guest, entry_id: str) -> Json:
        ledger = hub.ledger
        entry = ledger.find(entry_id)
        if entry is None:
            table = ledger.campaign.table
            action = allowed(table, self.action, hub.own(guest))
            entry = decide_request(table, action, entry_id, ledger.engine.randbelow)
            ledger.campaign.append(entry)
        return player_reply(entry)


class Roll(Message):
    """A player makes the death roll that the referee left to them."""

    roles: ClassVar[tuple[str, ...]] = (PLAYER,)

    id: str = field(Id())  # of the held hit

    def handle(self, hub: Hub, guest: Guest) -> Mail:
        ledger = hub.ledger

        def roll() -> Entry:
            if rolled := ledger.find(settling_id(self.id)):
                return rolled
            held = ledger.campaign.table.held_step(self.id)
            if held is None or roller(held) not in hub.own(guest):
                raise Refused("No such roll is waiting for you.")
            return ledger.engine.settle((self.id,), (), RandomCup(ledger.engine.randbelow))[0]

        reply = _reply(self.id, player_reply(ledger.write(roll)))
        return [*hub.announce(), (guest, reply)]


class Pick(Message):
    """A player takes a character whom no one else has."""

    roles: ClassVar[tuple[str, ...]] = (PLAYER,)

    who: str = field(Text())

    def handle(self, hub: Hub, guest: Guest) -> Mail:
        mail = hub.announce()
        character = hub.ledger.campaign.table.find(self.who)
        if character and hub.seats.setdefault(character.id, guest.key) == guest.key:
            return mail + hub.seating(hub.guests)
        why = f"Another player has {character.name}." if character else "No one has that name."
        return [*mail, (guest, error_message("refused", f"{why} Ask the referee."))]


class Free(Message):
    """A player gives a character up, or the referee frees one."""

    roles: ClassVar[tuple[str, ...]] = (REFEREE, PLAYER)

    who: str = field(Id())

    def handle(self, hub: Hub, guest: Guest) -> Mail:
        if guest.role == PLAYER and self.who not in hub.own(guest):
            raise Refused("That is not your character.")
        hub.seats.pop(self.who, None)
        return hub.seating(hub.guests)


MESSAGES: dict[str, type[Message]] = {
    "sync": Sync,
    "watch": Watch,
    "request": Request,
    "roll": Roll,
    "pick": Pick,
    "free": Free,
}
