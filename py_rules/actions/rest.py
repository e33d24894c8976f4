"""A rest of one or more days, told as one line for each character however long it is."""

from __future__ import annotations

from py_rules import limits
from py_rules.actions.targets import living
from py_rules.character import DEAD, DOWN
from py_rules.clock import DAY, HOUR, moment, span
from py_rules.dice.roll import shown_faces
from py_rules.errors import Refused
from py_rules.kinds import NAMES, ByName, Choice, Either, Text, Whole
from py_rules.language import Action
from py_rules.record import Nested, field
from py_rules.rules.rest import BED, UNRESTED_REMINDER, Berth, Conditions, day_ends, rest_name
from py_rules.rules.waking import pass_time, waking_hp
from py_rules.words import aside, count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from py_rules.character import Character
    from py_rules.kinds import Json
    from py_rules.step import Step

UNTIL_HEALED = "until_healed"


class Sleeper:
    """One character's way through the rest."""

    def __init__(self, character: Character, berth: Berth) -> None:
        self.id = character.id
        self.berth = berth
        self.gained = 0
        self.faces: list[int] = []
        self.good_days = 0
        self.spoiled = ""

    def end_day(self, step: Step, began: int) -> None:
        character = step[self.id]
        if reason := self.berth.spoiled_for(character, began):
            self.spoiled = reason
            step.put(character.but(unrested=character.unrested + 1))
        elif not self.berth.camp_lacks:
            self.good_days += 1
            rested = character.but(unrested=0, rested_at=step.clock)
            if 0 < character.hp < character.max_hp:  # J12: those at full HP roll nothing
                rolled = step.cup.roll(self.berth.amount, character, "rest")
                rested = rested.gaining(rolled.total)
                self.gained += rested.hp - character.hp
                self.faces += rolled.faces
            step.put(rested)

    def tell(self, step: Step) -> None:
        character, berth = step[self.id], self.berth
        rules = ["J11"] if berth.notes else []
        if self.good_days:
            dice = f"{berth.amount}: {shown_faces(self.faces)}" if self.faces else ""
            gain = f"regains {self.gained} HP{aside(dice)}" if self.gained else "rests well"
            state = "still unconscious" if character.status == DOWN else character.health
            text = f"{character.name} {gain}: {state}."
            rules.insert(0, "R11")
            if self.spoiled:
                text += f" The first day was spoiled ({self.spoiled})."
                rules.append("R15")
        elif self.spoiled:
            text = f"{character.name}'s rest is spoiled ({self.spoiled}): no HP, and unrested "
            text += f"{character.unrested}. {UNRESTED_REMINDER}"
            rules += ["J14", "R16"]
        else:
            text = f"{character.name} regains no HP: the camp lacks {berth.camp_lacks}."
            rules.append("R13")
        for note in berth.notes:
            text += f" {note.capitalize()}."
        step.tell(text, *rules, who=character)


class Rest(Action, Conditions):
    """Rest for a night, a day in bed, or several days."""

    lodging: str = field(Text())
    who: str | Sequence[str] | None = field(NAMES, default=None)
    days: int | str = field(Either(Whole(1, limits.REST_DAYS), Choice(UNTIL_HEALED)), default=1)
    hours: int = field(Whole(1, 24), default=8)
    slept: int = field(Whole(0, 24), default=0)
    each: Mapping[str, Conditions] | None = field(ByName(Nested(Conditions)), default=None)

    def check(self) -> None:
        if self.slept > self.hours:
            raise Refused(f'"slept" is {self.slept}, more than the rest\'s {self.hours} "hours".')

    def sleepers(self, step: Step) -> list[Sleeper]:
        """Those who rest, in party order, each under their own conditions."""
        step.rules.lodging(self.lodging)
        if self.who is None:
            named = [step[c.id] for c in step.table.party if c.status != DEAD and not c.away]
            if not named:
                raise Refused('No one is here to rest. Add a character, or name some in "who".')
        else:
            named = step.several(self.who)
        resting = {character.id for character in living(step, named)}
        own: dict[str, Berth] = {}
        each = self.each or {}
        for character, conditions in zip(step.several(list(each)), each.values(), strict=True):
            if character.id not in resting and character.status != DEAD:
                raise Refused(f'"each" names {character.name}, who is not resting. See "who".')
            differences = {"lodging": conditions.lodging or self.lodging}
            conditions = self.but(**{**conditions.given(), **differences})
            own[character.id] = Berth(step.rules, conditions, self.hours)
        shared = Berth(step.rules, self, self.hours)
        return [Sleeper(c, own.get(c.id, shared)) for c in step.table.party if c.id in resting]

    def first_day(self, step: Step, sleepers: list[Sleeper]) -> tuple[int, int]:
        """When the rest began, and the length of its first day (J13)."""
        in_bed = any(sleeper.berth.kind == BED for sleeper in sleepers)
        return step.clock - self.slept * HOUR, DAY if in_bed else self.hours * HOUR

    def play(self, step: Step) -> None:
        sleepers = self.sleepers(step)
        if isinstance(self.days, int):
            step.cup.afford(self.days * len(sleepers))
        else:
            _check_all_can_heal(step, sleepers)
        start, (began, length) = step.clock, self.first_day(step, sleepers)
        days = longer = 0
        while days == 0 or not self._is_over(step, sleepers, days):
            step.cup.spend(len(sleepers))
            ends = end_of_day(step, sleepers, began, length)
            longer += ends - began - length
            pass_time(step, ends)  # J13: the unconscious wake first, and then heal
            for sleeper in sleepers:
                sleeper.end_day(step, began)
            began, length, days = ends, DAY, days + 1

        name = rest_name(step.rules.lodging(self.lodging), self.kind)
        step.title = name[0].upper() + name[1:] + (f", {count(days, 'day')}" if days > 1 else "")
        step.tell(f"{step.title}. After {span(step.clock - start)}, it is {moment(step.clock)}.")
        step.told.insert(0, step.told.pop())
        if longer:
            step.tell(f"Good rests come once a day, so this one is {span(longer)} longer.", "J13")
        for sleeper in sleepers:
            sleeper.tell(step)
        step.set("last_rest", _repeatable(self.recorded(step)))

    def _is_over(self, step: Step, sleepers: list[Sleeper], days: int) -> bool:
        if self.days != UNTIL_HEALED:
            return days == self.days
        if all(step[s.id].hp == step[s.id].max_hp for s in sleepers):
            return True
        if days == limits.REST_DAYS:
            raise Refused(f"Healing would take over {days:,} days. Rest for fewer, or use magic.")
        return False

    def recorded(self, step: Step) -> Json:
        action = {**super().recorded(step), "lodging": step.rules.lodging(self.lodging).name}
        if self.each:
            action["each"] = {step.table.named(k).id: v for k, v in action["each"].items()}
        return action


def _repeatable(rest: Json) -> Json:
    """The rest, without what belonged to that one night."""
    kept = {key: value for key, value in rest.items() if key not in ("slept", "spoiled")}
    if kept.get("each"):
        kept["each"] = {who: _repeatable(own) for who, own in kept["each"].items()}
    return kept


def end_of_day(step: Step, sleepers: list[Sleeper], began: int, length: int) -> int:
    return day_ends(
        began, length, [step[s.id] for s in sleepers if s.berth.is_good(step[s.id], began)]
    )


def _check_all_can_heal(step: Step, sleepers: list[Sleeper]) -> None:
    for sleeper in sleepers:
        character, berth = step[sleeper.id], sleeper.berth
        if (character.hp or waking_hp(step.rules, character)) == character.max_hp:
            continue
        if berth.spoiled:
            why = f"the rest is spoiled ({berth.spoiled})"
        elif berth.camp_lacks:
            why = f"the camp lacks {berth.camp_lacks}"
        elif step.cup.term(berth.amount).most == 0:
            why = f"{rest_name(berth.lodging, berth.kind)} gives no HP"
        else:
            continue
        raise Refused(f"{character.name} would never heal: {why}. Rest better, or give the days.")
