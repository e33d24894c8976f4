"""The next thing for the Foundry module to do. It does that, and asks again until nothing is left.

Each answer follows from what is stored, in the campaign and on the actors. So if a tab closes
half way, the next one to ask is told the rest.
"""

from __future__ import annotations

from py_rules.character import DEAD
from py_rules.errors import Refused
from py_rules.foundry import requests
from py_rules.foundry.actor import KIT_NAME
from py_rules.foundry.cards import telling
from py_rules.foundry.notes import HITS
from py_rules.foundry.sheet import Sheet
from py_rules.foundry.world_time import wait_until, world_advance
from py_rules.kinds import SECONDS, Flag, ListOf, Object, Prose, Whole
from py_rules.limits import EXACT
from py_rules.record import Nested, Record, field

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Literal

    from py_rules.campaign import Campaign
    from py_rules.entry import Entry
    from py_rules.foundry.notes import Note
    from py_rules.foundry.shapes import Doubt, Granting, Job, Mirroring, Playing
    from py_rules.kinds import Json

_TIME = Whole(-EXACT, EXACT)
_TEXTS = ListOf(Prose())
# More new entries than this, as after an evening played elsewhere, get no cards.
_LATEST = 20


class Memory(Record):
    """How far Foundry has followed the campaign."""

    offset: int = field(_TIME)  # world time at the campaign's second 0
    clock: int = field(SECONDS)
    told: Sequence[str] = field(_TEXTS)  # the latest entries
    met: Sequence[str] = field(_TEXTS)  # actors that have had a character, and so may have left


class World(Record):
    """Foundry as the keeper sees it."""

    time: int = field(_TIME)
    sheets: Sequence[Json] = field(ListOf(Object()))
    gone: Sequence[str] = field(_TEXTS, default=())  # actors that were deleted
    memory: Memory | None = field(Nested(Memory), default=None)
    played: Sequence[str] = field(_TEXTS, default=())
    # The keys of doubts about a roll that the GM has settled, in either way.
    to_roll: Sequence[str] = field(_TEXTS, default=())
    to_kill: Sequence[str] = field(_TEXTS, default=())
    ask_first: bool = field(Flag(), default=False)
    kit_name: str = field(Prose(), default=KIT_NAME)
    request: Json | None = field(Object(), default=None)
    owned: Sequence[str] | None = field(_TEXTS, default=None)  # by its sender, if a player


class Planner:
    def __init__(self, campaign: Campaign, world: World) -> None:
        self.world = world
        self.table = table = campaign.table
        self.history = campaign.history
        self.latest = campaign.history.entries[-_LATEST:]
        self.linked = {c.link: c for c in table.party if c.link}
        self.sheets = [
            Sheet(data, table, self.linked.get(data["uuid"]), world.kit_name, world.played)
            for data in world.sheets
        ]
        self.memory = world.memory or self._first_memory()
        # A player must not be able to bring others' actors into the campaign by naming them.
        named = requests.actors_named(world.request or {})
        self.requested = [uuid for uuid in named if world.owned is None or uuid in world.owned]
        self.doubts: list[Doubt] = []

    def job(self) -> Job:
        # Foundry catches up first, so that whatever is played next is seen on the true table.
        upkeep = [self._upkeep(sheet) for sheet in self.sheets]
        doubted = [doubt["uuid"] for doubt in self.doubts]
        calm = [
            sheet
            for sheet, play in zip(self.sheets, upkeep, strict=True)
            if not play and sheet.uuid not in doubted
        ]
        job: Job = {"doubts": self.doubts}
        if mirror := self._mirror(calm):
            job["mirror"] = mirror
        elif play := next(filter(None, upkeep), None) or self._happening(calm):
            job["play"] = play
        elif self.world.request is not None:
            job["grant"] = self._grant(self.world.request)
        return job

    def _first_memory(self) -> Memory:
        """The clocks are set side by side at the first hit, which may have come before Python."""
        hits = [self._time_of(sheet.waiting[0]) for sheet in self.sheets if sheet.waiting]
        clock = self.table.clock
        offset = min([self.world.time, *hits]) - clock
        return Memory.of(offset=offset, clock=clock, told=self._latest_ids(), met=())

    def _latest_ids(self) -> tuple[str, ...]:
        return tuple([entry.id for entry in self.latest])

    def _once(self, action: Json | None, key: str) -> Playing | None:
        return {"action": action, "key": key} if action and key not in self.world.played else None

    def _doubt(self, sheet: Sheet, about: Literal["save", "roll"], key: str) -> None:
        self.doubts.append({"about": about, "key": key, "uuid": sheet.uuid, "name": sheet.name})

    def _upkeep(self, sheet: Sheet) -> Playing | None:
        """Give the actor a character, or bring over what has changed on its sheet."""
        character, data = sheet.character, sheet.data
        requested = sheet.uuid in self.requested
        if sheet.lacks_save:
            # A new character's sheet is still being filled in, so ask only when it matters.
            if character or requested or (sheet.waiting and sheet.may_have_fallen):
                self._doubt(sheet, "save", sheet.key("save"))
            else:
                sheet.waiting = []
            return None
        if character:
            action = sheet.correction(character)
            return self._once(action, sheet.key(str(action)))
        verb = (self.world.request or {}).get("do") if requested else None
        belongs = data["in_party"] or data["has_player"]
        newcomer = belongs and not data["is_token"] and sheet.uuid not in self.memory.met
        if not (newcomer or requested or sheet.waiting):
            return None
        has_party = any(other.data["in_party"] for other in self.sheets)
        away = has_party and not (belongs or data["is_retainer"] or verb == "join")
        return self._once(
            sheet.enrolment(about_to_roll=verb in HITS, away=away), sheet.key("joins")
        )

    def _happening(self, sheets: list[Sheet]) -> Playing | None:
        # A wait put in before an undo would be the step that it takes back.
        acting = (self.world.request or {}).get("do") not in (None, "undo", "redo")
        return (
            self._departure()
            or self._note(sheets)
            or self._follow_time(self.world.time, urgent=acting)
        )

    def _departure(self) -> Playing | None:
        """A deleted actor's character stays in the log and the graveyard, but rests with no one."""
        for uuid in self.world.gone:
            if character := self.linked.get(uuid):
                action: Json = {"do": "edit", "who": character.id, "link": None}
                action |= {} if character.status == DEAD else {"away": True}
                if play := self._once(action, f"{uuid} {character.id} is gone"):
                    return play
        return None

    def _note(self, sheets: list[Sheet]) -> Playing | None:
        """The earliest waiting note, once the campaign's clock has reached it."""
        hit = [sheet for sheet in sheets if sheet.waiting and sheet.character]
        for sheet in sorted(hit, key=lambda sheet: self._time_of(sheet.waiting[0])):
            note = sheet.waiting[0]
            if play := self._follow_time(self._time_of(note), urgent=True):
                return play
            try:
                if play := self._play_note(sheet, note):
                    return play
            except Refused as refusal:
                return {"key": note.key, "error": str(refusal)}
        return None

    def _time_of(self, note: Note) -> int:
        return self.world.time if note.time is None else min(note.time, self.world.time)

    def _play_note(self, sheet: Sheet, note: Note) -> Playing | None:
        character = sheet.character
        assert character is not None
        action = note.meaning(character)
        if note.action is not None:
            action = requests.left_on(self.table, character, note.action)
        if action is None:
            return {"key": note.key}
        if note.key in self.world.to_kill:
            action = {"do": "kill", "who": character.id}
        settled = note.key in self.world.to_roll
        if self.world.ask_first and not settled and requests.would_roll(self.table, action):
            self._doubt(sheet, "roll", note.key)
            return None
        return {"action": action, "key": note.key, "throw": requests.few_dice(self.table, action)}

    def _follow_time(self, time: int, *, urgent: bool) -> Playing | None:
        action = wait_until(self.table, time - self.memory.offset, urgent=urgent)
        return self._once(action, f"time {time} after {self.table.length}")

    def _untold(self) -> list[Entry]:
        new = [entry for entry in self.latest if entry.id not in self.memory.told]
        return new if len(new) < _LATEST else []

    def _mirror(self, sheets: list[Sheet]) -> Mirroring | None:
        memory, clock, untold = self.memory, self.table.clock, self._untold()
        world = self.world.time - memory.offset
        mirror: Mirroring = {"writes": [], "advance": 0, "tellings": [], "memory": {}}
        if world < memory.clock and any(entry.verb not in ("undo", "redo") for entry in untold):
            # The world was rewound, and play has gone on from there. This is remembered before
            # the world is moved, so that a second try does not move it again.
            mirror["memory"] = memory.but(offset=self.world.time - memory.clock).to_json()
            return mirror

        undoing = bool(self.latest) and self.latest[-1].verb == "undo"
        mirror["writes"] = [write for sheet in sheets if (write := sheet.write(undoing=undoing))]
        mirror["advance"] = world_advance(world, memory.clock, clock)
        mirror["tellings"] = [telling(entry, self.history) for entry in untold]
        here = [sheet.uuid for sheet in self.sheets]
        met = tuple([uuid for uuid in here if uuid in self.linked or uuid in memory.met])
        memory = memory.but(clock=clock, told=self._latest_ids(), met=met)
        mirror["memory"] = memory.to_json()
        return mirror if mirror["writes"] or memory != self.world.memory else None

    def _grant(self, message: Json) -> Granting:
        if doubts := [doubt for doubt in self.doubts if doubt["uuid"] in self.requested]:
            return {"after": doubts[0]}
        at_zero = [sheet.uuid for sheet in self.sheets if sheet.hp_before <= 0]
        table, owned = self.table, self.world.owned
        try:
            message = requests.with_characters(table, message, at_zero)
            grant: Granting
            if owned is None:
                grant = {"message": requests.as_action(table, message)}
            else:
                grant = requests.from_player(table, message, owned, self.world.ask_first)
            return {**grant, "throw": requests.few_dice(table, grant["message"])}
        except Refused as refusal:
            return {"error": str(refusal)}
