"""Where a run of hits leaves a character: `rules/death.py`, with every throw counted at once."""

from __future__ import annotations

from math import gcd

from py_rules.dice.amount import term_of
from py_rules.odds.limits import TOTALS, afford, length
from py_rules.odds.spread import Spread, spread_of
from py_rules.rules.death import column, may_save
from py_rules.rules.saves import SAVE_DIE, passing_faces, save_target

TYPE_CHECKING = False
if TYPE_CHECKING:
    from py_rules.character import Character
    from py_rules.rule_set import DeathTable, RuleSet

# A state is the character's HP, or one of these.
UNCONSCIOUS = 0
SLAIN = -1


def faces_that_save(rules: RuleSet, character: Character, modifier: int) -> int:
    return passing_faces(save_target(rules, character), character.save_bonus + modifier)


def table_roll(table: DeathTable, passing: int, max_hp: int, *, further: bool) -> Spread:
    """The states after one roll (R1, R2), for one whose save passes on so many faces."""
    passes = passing if may_save(table, further=further) else 0
    rows = column(table, further=further)
    # With a maximum of 1, the HP of the awake need no counting.
    amounts = [row.hp if row.outcome == "awake" and max_hp > 1 else 1 for row in rows]
    terms = [term_of(amount) for amount in amounts]
    work = sum([term.dice * min(term.most, TOTALS) for term in terms])
    afford("The HP on waking", work=work, digits=0)
    wakings = [spread_of(amount) for amount in amounts]
    scale = 1
    for waking in wakings:
        scale *= waking.out_of // gcd(scale, waking.out_of)

    pairs = []
    for row, waking in zip(rows, wakings, strict=True):
        faces = (row.to - row.from_ + 1) * scale
        lives = 0 if row.outcome == "dead" else passes if row.save else SAVE_DIE
        pairs.append((SLAIN, faces * (SAVE_DIE - lives)))
        if row.outcome == "awake":
            each = faces * lives // waking.out_of
            pairs += [(min(hp, max_hp), each * ways) for hp, ways in waking.pairs()]
        else:
            pairs.append((UNCONSCIOUS, faces * lives))
    return Spread.gathered(pairs)


def deaths(
    table: DeathTable,
    passing: int,
    hp: int,
    max_hp: int,
    damage: Spread,
    times: int,
    sharing: int = 1,
) -> list[tuple[int, int]]:
    """The chance of being dead after 0, 1 and so on up to `times` hits, as (ways, out of).

    The limits are split between the targets that are `sharing` one question.
    """
    if damage.is_zero():  # J2: a typed 0 is no hit
        return [(0, 1)] * (times + 1)
    if times == 1 or damage.totals[0] >= max_hp:
        max_hp = 1  # whoever wakes, it no longer matters with how many HP
    falling = table_roll(table, passing, max_hp, further=False)
    further = table_roll(table, passing, max_hp, further=True)
    scale = falling.out_of * further.out_of // gcd(falling.out_of, further.out_of)
    each_hit = damage.out_of * scale
    most = max(hp, max_hp)  # only blows below this can be stood, and each is at least 1
    blows = list(zip(damage.totals[:most], damage.ways[:most], strict=True))
    wakings = len(falling.ways) + len(further.ways)
    states = min(most, times * damage.totals[-1] + max(falling.totals[-1], further.totals[-1]))
    work = (1 + max(0, times - 1) * states) * len(blows) + times * wakings
    afford("That run of hits", work=2 * work * sharing, digits=length(each_hit) * times)

    alive = {hp: 1}
    dead = [(0, 1)]
    for _ in range(times):
        after = {SLAIN: dead[-1][0] * each_hit}
        struck_down = alive.pop(UNCONSCIOUS, 0) * damage.out_of
        felled = 0
        for before, ways in alive.items():
            felled += ways * damage.out_of
            for blow, more in blows:
                if blow >= before:
                    break
                felled -= ways * more
                after[before - blow] = after.get(before - blow, 0) + ways * more * scale
        for roll, ways in ((falling, felled), (further, struck_down)):
            for state, more in roll.pairs():
                after[state] = after.get(state, 0) + ways * more * (scale // roll.out_of)
        dead.append((after.pop(SLAIN), dead[-1][1] * each_hit))
        alive = after
    return dead


def table_deaths(
    table: DeathTable, passing: int, rolls: int, *, down: bool
) -> list[tuple[int, int]]:
    """The same, where every hit brings a roll on the table."""
    return deaths(table, passing, UNCONSCIOUS if down else 1, 1, Spread([1], [1]), rolls)
