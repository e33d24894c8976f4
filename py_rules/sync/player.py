"""What a player may ask for, and all that a player is ever shown."""

from __future__ import annotations

from py_rules.actions.first_aid import FirstAid
from py_rules.actions.heal import Heal
from py_rules.character import UP
from py_rules.dice.amount import term_of
from py_rules.dice.cup import RandomCup
from py_rules.engine import decide
from py_rules.errors import Refused
from py_rules.language import Action, read_request
from py_rules.sync.held import hold
from py_rules.sync.own_roll import roller
from py_rules.views.log import log_view
from py_rules.views.party import party_view
from py_rules.words import listed, quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection

    from py_rules.campaign import Campaign
    from py_rules.dice.roll import RandBelow
    from py_rules.entry import Entry
    from py_rules.kinds import Json
    from py_rules.sync.shapes import PlayerView
    from py_rules.table import Table

# Each action that a player may ask for: its fields, and those that must name their own character.
_ALLOWED = {
    "damage": (("who", "amount", "source"), ("who",)),
    "heal": (("who", "amount", "source"), ("who",)),
    "first_aid": (("who", "by", "kit"), ("by", "kit")),
}
LOG_ENTRIES = 8
MOST_PROPOSALS = 20


def allowed(table: Table, data: Json, own: Collection[str]) -> Action:
    """The action that a player of the characters `own` asks for. Raises `Refused`."""
    verb = data.get("do")
    if not isinstance(verb, str) or verb not in _ALLOWED:
        raise Refused("Players may report damage, drink a potion and offer first aid.")
    fields, naming_own = _ALLOWED[verb]
    if extra := [quoted(key) for key in data if key != "do" and key not in fields]:
        raise Refused(f"Only the referee may give {listed(extra)}.")
    action = read_request(data)
    assert isinstance(action, Action)
    if not data.get(naming_own[0]):
        raise Refused(f'Name your own character in "{naming_own[0]}".')
    for key in naming_own:
        names = data.get(key) or []
        for name in [names] if isinstance(names, str) else names:
            if (character := table.named(name)).id not in own:
                raise Refused(f"{character.name} is not your character.")
    return action


def decide_request(table: Table, action: Action, entry_id: str, randbelow: RandBelow) -> Entry:
    """An allowed action as an entry: done, or held if it is the referee's to grant."""
    entry = decide(table, action, RandomCup(randbelow), entry_id)
    reason = _needs_the_referee(table, action, entry)
    if not reason:
        return entry
    proposals = [held for held in table.held if held.why == "proposal"]
    if any(held.action == entry.action for held in proposals):
        raise Refused("The referee has that offer already.")
    if len(proposals) >= MOST_PROPOSALS:
        raise Refused(f"{MOST_PROPOSALS} offers are waiting. Let the referee answer them first.")
    # That was only a trial. The dice are rolled when the referee agrees.
    return hold(table, entry_id, entry.but(rolls=(), told=()), "proposal", reason)


def _needs_the_referee(table: Table, action: Action, entry: Entry) -> str:
    def names(key: str) -> str:
        return listed([table.characters[i].name for i in entry.action[key]])

    if isinstance(action, FirstAid):
        kit = " with a kit" if action.kit else ""
        return f"{names('by')} offers it{kit}."
    if isinstance(action, Heal):
        magic = f"{action.source or 'Magic'} ({action.amount})"
        if any(character.status != UP for character in entry.read.characters):
            return f"{magic}, which someone else must give to the unconscious."
        if _reach(action.amount) not in [_reach(preset.amount) for preset in table.rules.presets]:
            return f"{magic}, which is not among the rules' potions and spells."
    return ""


def _reach(amount: int | str) -> tuple[int, int, int]:
    """The same for `1d6+1` and `d6 + 1`."""
    term = term_of(amount)
    return term.dice, term.least, term.most


def player_view(campaign: Campaign) -> PlayerView:
    """The one view for players and shared screens. It holds no secret (J4)."""
    table = campaign.table
    log = log_view(campaign.history, LOG_ENTRIES, None, secrets=False)["items"]
    return {
        **party_view(table, secrets=False),
        # Whether a step can be undone depends on values that players do not see.
        "log": [{**item, "can_undo": False} for item in log],
        "pending": [{"id": h.id, "title": h.title, "roller": roller(h)} for h in table.held],
    }


def player_reply(entry: Entry) -> Json:
    told = [line.without_secrets() for line in entry.told]
    return {
        "ok": True,
        "entry": entry.id,
        "held": entry.holds is not None,
        "lines": [line.cited for line in told],
    }
