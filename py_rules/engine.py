"""The engine: one campaign behind one JSON-in, JSON-out call."""

from __future__ import annotations

import json
import secrets

from py_rules import limits
from py_rules.campaign import Campaign, from_text
from py_rules.dice.cup import Cup, RandomCup, TypedCup
from py_rules.errors import NeedsDice, NeedsOlder, Refused
from py_rules.language import Action, Question, Request, read_request
from py_rules.rules.saves import save_target
from py_rules.step import Step

TYPE_CHECKING = False
if TYPE_CHECKING:
    from py_rules.dice.roll import RandBelow
    from py_rules.entry import Entry
    from py_rules.history import History
    from py_rules.kinds import Json
    from py_rules.table import Table

_encode = json.JSONEncoder(check_circular=False).encode


def decide(
    table: Table, action: Action, cup: Cup, entry_id: str, history: History | None = None
) -> Entry:
    """Work out an action and change nothing. Only undo and redo look at the history."""
    step = Step(table, cup, entry_id, history)
    action.play(step)
    return step.entry(action.recorded(step))


class Engine:
    """Plays a campaign, an empty one unless given. Its dice and ids come from `randbelow`."""

    def __init__(
        self, campaign: Campaign | None = None, randbelow: RandBelow | None = None
    ) -> None:
        self.campaign = campaign or Campaign()
        self.randbelow = randbelow or secrets.randbelow

    @property
    def table(self) -> Table:
        return self.campaign.table

    def new_id(self) -> str:
        return f"e{self.randbelow(1 << 64):016x}"

    def cup(self, request: Request) -> Cup:
        return RandomCup(self.randbelow) if request.dice is None else TypedCup(request.dice)

    def do(self, action: Action) -> Entry:
        """Carry out an action. Raises `Refused` or `NeedsDice`, and then nothing has changed."""
        entry = decide(self.table, action, self.cup(action), self.new_id(), self.campaign.history)
        self.campaign.append(entry)
        return entry

    def ask(self, question: Question) -> Json:
        """Answer a question. Raises `Refused` or `NeedsDice`."""
        step = Step(self.table, self.cup(question), "question", self.campaign.history)
        answer = question.answer(step)
        step.cup.finish()
        return answer

    def call(self, text: str) -> str:
        """Take an action or question as JSON text, and reply in JSON text. It never raises."""
        reply: Json
        try:
            reply = {"ok": True, **self.receive(text)}
        except Refused as refusal:
            reply = {"ok": False, "error": str(refusal)}
        except NeedsDice as need:
            needs = {"sides": need.sides, "count": need.count, "for": need.purpose}
            flags = {"total": need.total, "secret": need.secret}
            reply = {"ok": False, "needs": needs, **{k: v for k, v in flags.items() if v}}
        except NeedsOlder:
            reply = {"ok": False, "older": True}
        return _encode(reply)

    def receive(self, text: str) -> Json:
        check_size(text)
        return self.reply_to(read_request(from_text(text, "The request")))

    def reply_to(self, request: Request) -> Json:
        if isinstance(request, Question):
            return self.ask(request)
        assert isinstance(request, Action)
        return self.step_reply(self.do(request))

    def step_reply(self, entry: Entry) -> Json:
        table = self.table
        party = [
            {
                "id": character.id,
                "name": character.name,
                "level": character.level,
                "hp": character.hp,
                "max_hp": character.max_hp,
                "save": save_target(table.rules, character),
                "status": character.status,
                "wakes_at": character.wakes_at,
                "kit": character.kit,
                "unrested": character.unrested,
                "away": character.away,
            }
            for character in table.characters.values()
        ]
        return {"seconds": table.clock, "entry": entry.id, "party": party, "lines": entry.lines}


def check_size(text: str) -> None:
    if not isinstance(text, str):
        raise Refused("Send the request as JSON text.")
    most = limits.ACTION_BYTES
    # A character is at most four bytes, so a short text need not be encoded to be measured.
    if len(text) > most or (len(text) * 4 > most and len(text.encode(errors="replace")) > most):
        raise Refused("A request may be up to 1 MB. Split it into smaller ones.")
