"""Notes: what happened to an actor's HP in Foundry, and the action that each one means."""

from __future__ import annotations

from py_rules import limits
from py_rules.character import DEAD
from py_rules.foundry.actor import whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from py_rules.character import Character
    from py_rules.kinds import Json

HITS = ("damage", "death_roll", "further_hit")


class Note:
    """A change by some amount, HP typed in, or an action that waited for a GM.

    Players write notes on their own actors, so nothing in one is taken on trust.
    """

    def __init__(self, data: Json) -> None:
        self.id = data.get("id")
        self.time = whole(data.get("time"))
        self.before = whole(data.get("from"))
        self.change = whole(data.get("change"))
        self.typed = whole(data.get("to"))
        self.with_max = data.get("with_max") is True
        self.by_gm = data.get("by_gm") is True
        action = data.get("action")
        self.action: Json | None = action if isinstance(action, dict) else None
        self.request = data.get("request")
        # Typing the same HP twice over the same state is one edit, submitted twice.
        same = f"{data.get('after')} {self.before} {self.typed}"
        self.key = f"{data.get('uuid')} {self.id if self.typed is None else same}"[: limits.TEXT]

    @property
    def damage(self) -> int:
        """Told by the sign of the amount where there is one: a hit can raise HP from -3 to 0."""
        if self.change is not None:
            return max(0, -self.change)
        if self.typed is None:
            return 0
        return max(0, (1 if self.before is None else self.before) - self.typed)

    @property
    def is_hit(self) -> bool:
        return self.damage > 0 or (self.action or {}).get("do") in HITS

    def meaning(self, character: Character) -> Json | None:
        """The action for a change of HP, or None if it comes to nothing."""
        who = character.id
        typed = self.typed
        if typed is not None and typed > 0:
            if character.status == DEAD and self.by_gm:  # J5: the referee's call
                return {"do": "revive", "who": who, "hp": min(typed, character.max_hp)}
            if character.status != DEAD and (self.with_max or self.before is None):
                return {"do": "edit", "who": who, "hp": min(typed, character.max_hp)}
        if damage := self.damage:
            if character.status == DEAD:
                return None
            if typed is not None and typed <= 0:
                damage = max(damage, character.hp)
            return {"do": "damage", "who": who, "amount": min(damage, limits.NUMBER)}
        healing = self.change if typed is None else typed - max(0, self.before or 0)
        if healing is None or healing <= 0 or character.hp == character.max_hp:
            return None
        return {"do": "heal", "who": who, "amount": min(healing, limits.NUMBER)}
