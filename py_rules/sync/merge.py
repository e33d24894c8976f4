"""Joining a device's queue to a log that may have moved on. Both ends use this one function.

Every entry of the queue ends up in the log under its own id, exactly once: as it is, decided
again, held, or as a note that there was nothing left to do.
"""

from __future__ import annotations

from py_rules.errors import Refused
from py_rules.sync.digest import digest
from py_rules.sync.held import (
    RecordedCup,
    bookkeeping,
    decide_again,
    dismissal,
    hold,
    latest_id,
    settling_id,
    standing_as,
)
from py_rules.table import apply, holds
from py_rules.words import listed, quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from py_rules.campaign import Campaign
    from py_rules.entry import Entry, Held
    from py_rules.kinds import Json
    from py_rules.table import Table

    Find = Callable[[str], Entry | None]

_SETTLED_TWICE = "This was settled on two devices, and not in the same way."


def merge(campaign: Campaign, queue: Iterable[Entry], find: Find) -> None:
    """Append the queue to the campaign. `find` gives the campaign's entry with an id, if any."""
    stops: set[str] = set()  # the batches in which this queue has been held
    for entry in queue:
        kept = find(entry.id)
        if kept is None:
            _check_it_read_what_it_wrote(entry)
            behind = next((held for held in campaign.table.held if held.batch in stops), None)
            kept = _Arrival(campaign, entry, behind).placed()
            campaign.append(kept)
        elif _tell_different_fates(kept, entry):
            # Its id is taken, but a table has heard this outcome, so a referee must see it.
            step = entry.holds or entry
            second_id = f"d{digest(f'{entry.id} {_events(step)}')}"
            if find(second_id) is None:
                campaign.append(hold(campaign.table, second_id, step, "conflict", _SETTLED_TWICE))
        if kept.holds and not entry.holds:
            stops.add(kept.holds.batch)


def statuses(entry: Entry) -> str:
    """Each of an entry's characters, with their status before and after it."""
    after = {character.id: character.status for character in entry.wrote.characters}
    fates = [f"{c.id} {c.status} {after.get(c.id, c.status)}" for c in entry.read.characters]
    return ", ".join(sorted(fates))


def _events(step: Entry | Held) -> list[str]:
    """Who fell, died, woke or rolled on the death table, and in which of its columns."""
    told = [line for line in step.told if line.event or line.fate]
    return sorted([f"{line.who} {line.event} {line.fate and line.fate.further}" for line in told])


def _tell_different_fates(kept: Entry, entry: Entry) -> bool:
    if kept.verb in ("hold", "note") or entry.verb in ("undo", "redo", "dismiss", "note"):
        return False
    if entry.holds:
        return _events(kept) != _events(entry.holds)
    return statuses(kept) != statuses(entry)


class _Arrival:
    """An entry that the log does not have yet, and what is to become of it."""

    def __init__(self, campaign: Campaign, entry: Entry, behind: Held | None) -> None:
        self.campaign = campaign
        self.table = campaign.table
        self.entry = entry
        self.behind = behind  # the held step that has stopped its queue
        held = self.table.held if entry.id.startswith("s") else ()
        # The held step that it is the choice about, if that still waits.
        self.settling = next((h for h in held if settling_id(h.id) == entry.id), None)

    def placed(self) -> Entry:
        entry = self._outcome()
        dismissed = entry.settles if entry.verb == "dismiss" else ()
        settling = self.settling
        settles = (settling, *dismissed) if settling and settling not in dismissed else dismissed
        return entry if settles == entry.settles else entry.but(settles=settles)

    def _outcome(self) -> Entry:
        entry = self.entry
        if entry.holds:
            return _amended(entry, position=self.table.length)
        if entry.verb == "note":
            return self._held(self.settling, self.settling.reason) if self.settling else entry
        if entry.verb in ("undo", "dismiss"):
            return self._taken_back(latest_id(self.campaign, entry.action["entry"]))
        if entry.verb == "redo":
            return self._redone(latest_id(self.campaign, entry.action["entry"]))
        if entry.settles:
            other = standing_as(self.campaign, entry.origin)
            if other and statuses(other) == statuses(entry):
                return self._note("had been applied already")
            if other or not self.settling:
                return self._held(entry, _SETTLED_TWICE)
        again = entry.action if entry.verb in ("damage", "heal") else None
        return self._as_it_is() or self._decided_again(again) or self._held(entry)

    def _taken_back(self, step: str) -> Entry:
        if held := self.table.held_step(step):
            return dismissal(self.table, self.entry.id, held)
        if not self.campaign.history.standing_since(step):
            return self._note("had been taken back already")
        # Never as it is: the step may have been decided again, over other values.
        action = {"do": "undo", "entry": step}
        title = f"Undo of {self.campaign.history.by_id[step].title}"
        undo = self.entry.but(action=action, title=title, settles=())
        return self._decided_again(action) or self._held(undo)

    def _redone(self, step: str) -> Entry:
        first = self.campaign.history.by_id.get(step)
        if first is None or self.table.held_step(step):
            return self._note("is not there to bring back")
        action = {"do": "redo", "entry": step}
        original = first.holds or (
            first if first.is_step or not first.settles else first.settles[0]
        )
        if standing_as(self.campaign, original.origin):
            if self.behind:  # its undo may be among the held
                return self._held(self.entry.but(action=action, title=f"Redo of {first.title}"))
            return self._note("had been brought back already")
        redone = self._decided_again(action)
        if not redone and first.is_step and action == self.entry.action:
            redone = self._as_it_is()
        # Only the latest undo can be redone, so what waits is the step itself, with its dice.
        return redone or self._held(original)

    def _as_it_is(self) -> Entry | None:
        entry = self.entry.but(settles=()) if self.entry.settles else self.entry
        if self.behind or not holds(self.table, entry) or _impossible(self.table, entry):
            return None
        return entry

    def _decided_again(self, action: Json | None) -> Entry | None:
        """The action on the table as it is now, if it takes the same dice to the same fates."""
        if self.behind or action is None:
            return None
        entry = self.entry
        try:
            again = decide_again(self.campaign, action, RecordedCup(entry.rolls), entry.id)
        except Refused:
            return None
        return again if statuses(again) == statuses(entry) else None

    def _held(self, step: Entry | Held, reason: str = "") -> Entry:
        if self.behind is None:
            reason = reason or _what_changed(self.table, self.entry)
            return hold(self.table, self.entry.id, step, "conflict", reason)
        reason = f"It came after {quoted(self.behind.title)}."
        entry = hold(self.table, self.entry.id, step, "conflict", reason)
        return _amended(entry, batch=self.behind.batch)

    def _note(self, what: str) -> Entry:
        title = self.entry.title.removeprefix("Dismissed: ")
        text = f"{title} {what}, so nothing changes."
        return bookkeeping(self.table, self.entry.id, {"do": "note"}, f"No change: {title}", text)


def _amended(entry: Entry, **changes: object) -> Entry:
    assert entry.holds
    return entry.but(holds=entry.holds.but(**changes))


def _impossible(table: Table, entry: Entry) -> str:
    """Why the table could not be played after this entry, such as two characters of one name."""
    try:
        apply(table, entry).check(entry.wrote)
    except Refused as refusal:
        return str(refusal)
    return ""


def _what_changed(table: Table, entry: Entry) -> str:
    read, now = entry.read, table.values(entry.read)
    changed = [c.name for c in read.characters if table.characters.get(c.id) != c]
    others = {"clock": "the time", "edition": "the rules", "unconscious": "who is unconscious"}
    changed += [words for key, words in others.items() if getattr(now, key) != getattr(read, key)]
    if changed:
        return f"Meanwhile, another device changed {listed(changed, most=5)}."
    return _impossible(table, entry) or "Meanwhile, another device changed what it depends on."


def _check_it_read_what_it_wrote(entry: Entry) -> None:
    """Or it could overwrite a change unseen, and could not be taken back."""
    read, wrote = entry.read, entry.wrote
    singles = [name for name in wrote.given() if name not in ("characters", "absent")]
    if (
        not set(wrote.ids()) <= set(read.ids())
        or any(getattr(read, name) is None for name in singles)
        or (not entry.is_step and (read.given() or wrote.given()))
    ):
        raise Refused(f"Entry {entry.id} wrote what it did not read.")
