"""Held steps: they wait in the log, for any referee to apply or dismiss."""

from __future__ import annotations

from py_rules.dice.cup import Cup, Total
from py_rules.engine import Engine, decide
from py_rules.entry import FORMAT, Entry, Held, Values
from py_rules.errors import Refused
from py_rules.history import step_id
from py_rules.language import ACTIONS, Action, load, read_request
from py_rules.line import Line
from py_rules.sync.digest import digest
from py_rules.words import quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from py_rules.campaign import Campaign
    from py_rules.character import Character
    from py_rules.dice.cup import Roll
    from py_rules.dice.expression import Dice
    from py_rules.kinds import Json
    from py_rules.sync.shapes import HeldView
    from py_rules.table import Table


def settling_id(held_id: str) -> str:
    """The id of the choice about a held step. It is the same everywhere, so it is made once."""
    return f"s{digest(held_id)}"


def bookkeeping(table: Table, entry_id: str, action: Json, title: str, text: str) -> Entry:
    entry = Entry.of(format=FORMAT, id=entry_id, at=table.clock, title=title, action=action)
    return entry.but(read=Values.of(), wrote=Values.of(), told=(Line.of(text=text),))


def hold(table: Table, entry_id: str, step: Entry | Held, why: str, reason: str) -> Entry:
    """The entry that holds a step in its place, as a batch of its own."""
    held = Held.of(id=entry_id, origin=step.origin, batch=entry_id, position=table.length)
    held = held.but(why=why, reason=reason, title=step.title, action=step.action)
    text = f"{step.title} waits for the referee."
    entry = bookkeeping(table, entry_id, {"do": "hold"}, f"Held: {step.title}", text)
    return entry.but(holds=held.but(rolls=step.rolls, told=step.told))


def dismissal(table: Table, entry_id: str, held: Held) -> Entry:
    action = {"do": "dismiss", "entry": held.id}
    text = f"Dismissed: {held.title}"
    return bookkeeping(table, entry_id, action, text, f"{text}.").but(settles=(held,))


def latest_id(campaign: Campaign, step: str) -> str:
    """The id that a step goes by now: one that was held lives on under the id of its settling."""
    history = campaign.history
    entry = history.entry(step)
    while entry and entry.holds and (entry := history.by_id.get(settling_id(step))):
        step = entry.id
    return step


def standing_as(campaign: Campaign, origin: str) -> Entry | None:
    """The step that was first made under this id, if it stands, under that id or a later one."""
    history = campaign.history
    history.entry(origin)  # all that could match comes after it, so this loads enough
    steps = (history.by_id.get(step_id(entry)) for entry in reversed(history.standing))
    return next((step for step in steps if step and step.origin == origin), None)


class RecordedCup(Cup):
    """Gives a recorded face again, but only to the same character for the same purpose."""

    def __init__(self, rolls: Sequence[Roll], fresh: Cup | None = None) -> None:
        super().__init__()
        self._left = {(r.who, r.for_, r.sides): list(reversed(r.faces)) for r in rolls}
        self._totals = {(r.who, r.for_, r.sides) for r in rolls if r.called}
        self._fresh = fresh  # without it, a step must need the very same dice

    def draw(self, dice: Dice, who: Character | None, purpose: str) -> list[int] | Total:
        key = (who.id if who else None, purpose, dice.sides)
        left = self._left.get(key, [])
        if len(left) < dice.dice:
            if self._fresh is None:
                raise Refused("It would need other dice.")
            return self._fresh.draw(dice, who, purpose)
        faces = [left.pop() for _ in range(dice.dice)]
        if max(faces) > dice.sides:
            raise Refused(f"A d{dice.sides} has no {max(faces)}.")
        called = key in self._totals and dice.keep == dice.dice and max(faces) - min(faces) <= 1
        return Total.of(total=sum(faces)) if called else faces

    def finish(self) -> None:
        if self._fresh is None and any(self._left.values()):
            raise Refused("It would need fewer dice.")


def decide_again(campaign: Campaign, action: Json, cup: Cup, entry_id: str) -> Entry:
    request = read_request(action)
    if not isinstance(request, Action):
        raise Refused("It is no action.")
    return decide(campaign.table, request, cup, entry_id, campaign.history)


class SettlingEngine(Engine):
    """An engine for a campaign that may have held steps."""

    def do(self, action: Action) -> Entry:
        """As `Engine.do`, except that undoing a held step dismisses it."""
        if self.table.held and isinstance(action, load(ACTIONS["undo"])):
            step = action.given().get("entry")
            if held := self.table.held_step(step) if step else self.unrolled_hit():
                return self.settle((), (held.id,), self.cup(action))[0]
        return super().do(action)

    def unrolled_hit(self) -> Held | None:
        """The latest step, if it is a hit that still waits for its player's roll."""
        hits = [held for held in self.table.held if held.why == "roll"]
        for entry in reversed(self.campaign.history.entries if hits else ()):
            if entry.is_step or entry.holds in hits:
                return entry.holds
        return None

    def settle(self, apply: Sequence[str], dismiss: Sequence[str], fresh: Cup) -> list[Entry]:
        """Settle these held steps in their order, all of them or none."""
        to_apply = set(apply)
        chosen = to_apply | set(dismiss)
        if not chosen or len(chosen) < len(apply) + len(dismiss):
            raise Refused('Name each held step once, in "apply" or in "dismiss".')
        steps = [held for held in self.table.held if held.id in chosen]
        if len(steps) < len(chosen):
            raise Refused("That step has been settled already.")

        def write() -> None:
            for held in steps:
                if held.id in to_apply:
                    self.campaign.append(self._applied(held, fresh))
                else:
                    self.campaign.append(dismissal(self.table, settling_id(held.id), held))
            fresh.finish()

        start = self.table.length
        self.campaign.rewrite(start, write)
        return self.campaign.since(start)

    def _applied(self, held: Held, fresh: Cup) -> Entry:
        first = next(other for other in self.table.held if other.batch == held.batch)
        try:
            if first.id != held.id:
                raise Refused(f"It came after {quoted(first.title)}, so settle that first.")
            if standing_as(self.campaign, held.origin):
                raise Refused("The log has this step already. Undo it there first.")
            cup = RecordedCup(held.rolls, fresh)
            entry = decide_again(self.campaign, held.action, cup, held.origin)
        except Refused as refusal:
            raise Refused(f"{quoted(held.title)} cannot be applied. {refusal}") from None
        return entry.but(id=settling_id(held.id), settles=(held,))


def held_view(table: Table) -> list[HeldView]:
    return [
        {
            "id": held.id,
            "batch": held.batch,
            "why": held.why,  # type: ignore[typeddict-item]  # the record checked it
            "reason": held.reason,
            "title": held.title,
            "told": [line.to_json() for line in held.told],
        }
        for held in table.held
    ]
