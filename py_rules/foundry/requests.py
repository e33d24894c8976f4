"""Actions and questions from Foundry's macros, cards and panel: who may ask what, and of whom."""

from __future__ import annotations

from py_rules.actions.damage import Damage
from py_rules.character import DEAD, UP
from py_rules.dice.amount import term_of
from py_rules.dice.cup import RandomCup
from py_rules.engine import decide
from py_rules.errors import Refused
from py_rules.foundry.notes import HITS
from py_rules.language import Action, read_request
from py_rules.sync.player import allowed
from py_rules.words import listed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection

    from py_rules.character import Character
    from py_rules.foundry.shapes import Granting
    from py_rules.kinds import Json
    from py_rules.table import Table

_NAMING = ("who", "by", "half", "kit")

# The questions whose answers hold no secret. A player's "view" is the public one.
_QUESTIONS = (
    *("view", "aid_offer", "roll", "fate", "rest", "first_aid"),
    *("dice", "death", "hit", "fire", "kit", "recovery"),
)

# Hits or character-days. Past this the core rolls, so a month in town is not 200 prompts.
_MOST_THROWN_FOR = 24


def _names(message: Json, key: str) -> list[object]:
    value = message.get(key, [])
    return value if isinstance(value, list) else [value]


def _uuid(name: object) -> str | None:
    uuid = name.get("uuid") if isinstance(name, dict) else None
    return uuid if isinstance(uuid, str) else None


def actors_named(message: Json) -> list[str]:
    """An actor stands in a message as `{"uuid": ..., "name": ...}`."""
    return [uuid for key in _NAMING for name in _names(message, key) if (uuid := _uuid(name))]


def _characters(table: Table, message: Json, key: str) -> list[Character]:
    return [table.named(str(name)) for name in _names(message, key) if name is not None]


def with_characters(table: Table, message: Json, at_zero: Collection[str] = ()) -> Json:
    """The message with ids for its actors. `at_zero` are those at 0 HP who have never rolled."""
    linked = {character.link: character.id for character in table.party}

    def resolved(name: object) -> object:
        uuid = _uuid(name)
        if uuid is None or not isinstance(name, dict):
            return name
        if uuid in linked:
            return linked[uuid]
        if uuid in at_zero:
            raise Refused(
                f"{name.get('name')} is at 0 HP and has not rolled. Use Death Roll first."
            )
        raise Refused(
            f"{name.get('name')} is not in the party. Only characters and retainers can be."
        )

    message = dict(message)
    for key in [key for key in _NAMING if key in message]:
        value = message[key]
        message[key] = [resolved(v) for v in value] if isinstance(value, list) else resolved(value)
    return message


def as_action(table: Table, message: Json) -> Json:
    """Foundry's own verbs, in the core's words."""
    verb = message.get("do")
    if verb == "join":  # naming an actor was enough to give it a character
        return {"ask": "view"}
    if verb not in ("death_roll", "further_hit"):
        return message
    targets = _characters(table, message, "who")
    if verb == "further_hit" and (awake := [c.name for c in targets if c.status == UP]):
        raise Refused(f"A further hit is for the unconscious. Deal damage to {listed(awake)}.")
    return {**message, "do": "damage", "amount": max([1] + [c.hp for c in targets])}


def from_player(table: Table, message: Json, owned: Collection[str], ask_first: bool) -> Granting:
    """Whatever moves the clock is only a proposal, and so is a roll if the GM asks first."""
    own = [character for character in table.party if character.link in owned]
    ids = [character.id for character in own]
    verb, question = message.get("do"), message.get("ask")
    if "host" in message or (verb is None and question not in _QUESTIONS):
        raise Refused("Only the GM can do that.")
    if (verb == "first_aid" or question == "aid_offer") and not message.get("by"):
        message = {**message, "by": _medic(own).id}
    if verb is None:
        return {"message": {**message, "own": ids} if question == "aid_offer" else message}
    if verb in ("rest", "wait") and "dice" not in message:
        return {"message": message, "proposal": _title(table, message)}
    action = as_action(table, message)
    allowed(table, action, ids)
    if verb == "first_aid" or (ask_first and would_roll(table, action)):
        return {"message": action, "proposal": _title(table, action)}
    return {"message": action}


def left_on(table: Table, character: Character, message: Json) -> Json:
    """An action that was left on an actor while no GM was there. It reaches no one else."""
    if message.get("do") not in (*HITS, "heal"):
        raise Refused(f"Only a hit or healing can wait on {character.name} for the GM.")
    action = as_action(table, {**message, "who": character.id})
    allowed(table, action, [character.id])
    return action


def _title(table: Table, message: Json) -> str:
    """Try it with dice that count for nothing, so the GM is never asked about what is refused."""
    action = read_request(message)
    assert isinstance(action, Action)
    return decide(table, action, RandomCup(lambda _: 0), "trial").title


def _medic(own: list[Character]) -> Character:
    for character in own:
        if character.status == UP:
            return character
    raise Refused("None of your characters is awake to give first aid (J9).")


def would_roll(table: Table, action: Json) -> bool:
    """Whether this action may end on the death table."""
    damage = read_request(action)
    if not isinstance(damage, Damage):
        return False
    most = term_of(damage.amount).most * damage.times
    return any(c.status != DEAD and most >= c.hp for c in _characters(table, action, "who"))


def few_dice(table: Table, message: Json) -> bool:
    """Whether Foundry should throw this action's dice. It shows, or asks for, every one."""
    if "do" not in message or "dice" in message:
        return False
    repeats = message.get("times", message.get("days", 1))
    targets = _names(message, "who") or [c for c in table.party if c.status != DEAD and not c.away]
    return isinstance(repeats, int) and repeats * len(targets) <= _MOST_THROWN_FOR
