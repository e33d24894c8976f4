"""Adding, correcting and removing characters. None of it rolls, and none of it is a wound."""

from __future__ import annotations

from py_rules.actions.targets import names
from py_rules.character import DEAD, DOWN, KIT, STATUS, UP, Character
from py_rules.clock import TURN
from py_rules.errors import Refused
from py_rules.kinds import BONUS, NAMES, SAVE, Flag, Misfit, Text, Whole
from py_rules.language import Action
from py_rules.record import field
from py_rules.rules.saves import save_target
from py_rules.words import count, listed, quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from py_rules.step import Step

_CLEARABLE = ("class_", "save", "link")


class Sheet(Action):
    """The fields of a character that a referee types."""

    name: str | None = field(Text(), default=None)
    class_: str | None = field(Text(), default=None)
    level: int | None = field(Whole(), default=None)
    hp: int | None = field(Whole(), default=None)
    max_hp: int | None = field(Whole(1), default=None)
    save: int | None = field(SAVE, default=None)
    save_bonus: int | None = field(BONUS, default=None)
    kit: int | None = field(KIT, default=None)
    away: bool | None = field(Flag(), default=None)
    unrested: int | None = field(Whole(), default=None)
    status: str | None = field(STATUS, default=None)
    wakes_in: int | None = field(Whole(), default=None)
    link: str | None = field(Text(), default=None)

    def check(self) -> None:
        for name, value in self.given().items():
            if value is None and name not in (*_CLEARABLE, "dice"):
                raise Misfit("cannot be null. Give a value, or leave it out.").inside(name)

    def written_on(self, step: Step, old: Character) -> Character:
        if self.name in step.table.characters:
            raise Refused(f"{quoted(self.name or '')} is a character's id. Choose another name.")
        typed = {k: v for k, v in self.given().items() if k in Character.fields or k == "class_"}
        status = typed.pop("status", UP if old.status == DOWN and self.hp else old.status)
        new = old.but(**typed)
        if self.hp is None:
            new = new.but(hp=min(old.hp, new.max_hp) if status == UP else 0)
        if status != old.status:
            new = new.with_status(status)
            if status == DEAD:
                new = new.but(died_at=step.clock)
        if self.wakes_in is not None:
            if status != DOWN:
                raise Refused('"wakes_in" is only for a character whose "status" is "down".')
            new = new.but(wakes_at=step.clock + self.wakes_in * TURN)
        new.check()
        return step.put(new)

    def tell(self, step: Step, text: str, character: Character) -> None:
        if self.wakes_in is None:
            step.tell(text, who=character)
        else:
            secret = f"{text} Wakes in {count(self.wakes_in, 'Turn')}."
            step.tell(secret, "J4", who=character, public=text)


class Add(Sheet):
    """A character joins the party."""

    name: str = field(Text())
    max_hp: int = field(Whole(1))

    def play(self, step: Step) -> None:
        blank = Character.of(id=f"c{step.id[1:]}", seat=step.table.length, hp=self.max_hp)
        new = self.written_on(step, blank)
        step.title = f"{new.name} joins"
        calling = " ".join(filter(None, (f"level {new.level}", new.class_)))
        save = f"Save vs Death {save_target(step.rules, new)}"
        self.tell(step, f"{new.name} joins the party: {calling}, {_state(new)}, {save}.", new)


class Edit(Sheet):
    """Correct a character."""

    who: str | Sequence[str] = field(NAMES)

    def play(self, step: Step) -> None:
        old = step.one(self.who)
        if not self.given().keys() - {"who", "dice"}:
            raise Refused(f'Say what to change about {old.name}, such as "hp" or "level".')
        new = self.written_on(step, old)
        step.title = f"Edit of {old.name}"
        before, after = _described(step, old), _described(step, new)
        changes = listed([now for was, now in zip(before, after, strict=True) if was != now])
        self.tell(step, f"{old.name} is edited{changes and ': now '}{changes}.", new)


class Remove(Action):
    """Characters leave the party."""

    who: str | Sequence[str] = field(NAMES)

    def play(self, step: Step) -> None:
        leaving = step.several(self.who)
        step.title = f"Removal of {names(leaving)}"
        for character in leaving:
            step.drop(character.id)
            step.tell(f"{character.name} leaves the party.", who=character)


def _state(character: Character) -> str:
    return {UP: character.health, DOWN: f"unconscious at {character.health}", DEAD: "dead"}[
        character.status
    ]


def _described(step: Step, character: Character) -> list[str]:
    return [
        f"called {character.name}",
        character.class_ or "without a class",
        f"level {character.level}",
        _state(character),
        f"Save vs Death {save_target(step.rules, character)}",
        f"{character.save_bonus:+} to saves",
        f"with a d{character.kit} kit" if character.kit else "without a kit",
        "away" if character.away else "with the party",
        f"unrested {character.unrested}",
    ]
