"""Single rolls with no party, played by the same rules on a stand-in character."""

from __future__ import annotations

from py_rules import limits
from py_rules.character import DOWN, KIT, UP, Character
from py_rules.clock import TURN, span
from py_rules.errors import Refused
from py_rules.kinds import BONUS, SAVE, Flag, Text, Whole
from py_rules.language import Question
from py_rules.record import field
from py_rules.rules.death import roll_fate
from py_rules.rules.first_aid import treat, why_not
from py_rules.rules.rest import KIND, NIGHT, healing, rest_name
from py_rules.words import aside

TYPE_CHECKING = False
if TYPE_CHECKING:
    from py_rules.kinds import Json
    from py_rules.step import Step


def _stand_in(**values: object) -> Character:
    return Character.of(id="standin", seat=0, name="The character", hp=0, max_hp=limits.NUMBER).but(
        **values
    )


def _told(step: Step) -> Json:
    """The lines, without the stand-in's made-up maximum."""
    maximum = f"/{limits.NUMBER} HP"
    told = [line.but(text=line.text.replace(maximum, " HP")) for line in step.told]
    return {"lines": [line.cited for line in told], "told": [line.to_json() for line in told]}


class AskRoll(Question):
    """Roll a dice expression."""

    expr: str = field(Text())

    def answer(self, step: Step) -> Json:
        rolled = step.cup.roll(self.expr, None, "roll")
        return {"total": rolled.total, "faces": rolled.faces}


class AskFate(Question):
    """One roll on the death table."""

    save: int = field(SAVE)
    level: int = field(Whole(), default=1)
    down: bool = field(Flag(), default=False)
    save_modifier: int = field(BONUS, default=0)

    def answer(self, step: Step) -> Json:
        character = _stand_in(save=self.save, level=self.level, status=DOWN if self.down else UP)
        roll_fate(step, character, "", "", self.save_modifier)
        return {"status": step[character.id].status, **_told(step)}


class AskRest(Question):
    """One roll on the rest table."""

    lodging: str = field(Text())
    kind: str = field(KIND, default=NIGHT)

    def answer(self, step: Step) -> Json:
        lodging = step.rules.lodging(self.lodging)
        rolled = step.cup.roll(healing(lodging, self.kind), None, "rest")
        rest = rest_name(lodging, self.kind)
        step.tell(f"Regains {rolled.total} HP{aside(rolled.dice)} from {rest}.", "R11")
        return {"total": rolled.total, **_told(step)}


class AskFirstAid(Question):
    """One treatment, with a kit of this die or with none."""

    kit: int = field(KIT, default=0)

    def answer(self, step: Step) -> Json:
        patient = step.put(_stand_in(status=DOWN, level=0))
        if reason := why_not(step.rules, patient, 0):
            raise Refused(reason)
        medic = step.put(_stand_in(id="medic", name="The medic", kit=self.kit))
        total = treat(step, patient, None, medic)
        took = span(step.rules.first_aid.turns * TURN)
        text = f"First aid takes {took}, restores {total} HP and wakes an unconscious patient."
        step.told[0] = step.told[0].but(text=text)
        return {"total": total, "kit": step[medic.id].kit, **_told(step)}
