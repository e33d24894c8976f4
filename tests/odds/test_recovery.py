from fractions import Fraction

import icepool
import pytest
from icepool import Die, d

RESTS = {
    ("camp", "night"): Die([1]),
    ("camp", "bed"): Die([2]),
    ("poor", "night"): d(3),
    ("poor", "bed"): d(3) + 1,
    ("comfortable", "night"): d(3) + 1,
    ("comfortable", "bed"): d(3) + 2,
    ("lavish", "night"): d(3) + 2,
    ("lavish", "bed"): d(3) + 4,
}


def days_to_heal(die, missing):
    days = [Die([0])]
    for hp in range(1, missing + 1):
        days.append(die.map(lambda gain, hp=hp: days[max(0, hp - gain)]) + 1)
    return days[-1]


def hurt(game, *missing):
    for number, hp in enumerate(missing):
        game.do("add", name=f"No. {number}", max_hp=hp + 1, hp=1, save=12)


def camp_heals(game, amount):
    camp = {"name": "camp", "secure": False, "night": amount, "bed": 0}
    game.do("rules", change={"lodgings": [camp]})


def as_reply(days):
    odds = {str(day): str(days.probability(day)) for day in days.outcomes()}
    return {"mean": str(days.mean()), "odds": odds, "later": "0"}


@pytest.mark.parametrize("missing", [0, 1, 7, 23])
@pytest.mark.parametrize(("lodging", "kind"), RESTS)
def test_every_rest_agrees_with_icepool(game, lodging, kind, missing):
    hurt(game, missing)
    reply = game.ask("recovery", who="No. 0", lodging=lodging, kind=kind)
    assert reply == as_reply(days_to_heal(RESTS[lodging, kind], missing))


@pytest.mark.parametrize(
    ("amount", "die"),
    [("2d4+1d6", 2 @ d(4) + d(6)), ("2d6kh1", d(6).highest(2)), ("1d3*2+1d2", d(3) * 2 + d(2))],
)
def test_house_rules_for_rest(game, amount, die):
    camp_heals(game, amount)
    hurt(game, 19)
    assert game.ask("recovery", who="No. 0", lodging="camp") == as_reply(days_to_heal(die, 19))


def test_a_rest_that_can_heal_nothing_has_an_exact_mean_and_says_what_it_left_out(game):
    camp_heals(game, "1d3-1")
    hurt(game, 6)
    reply = game.ask("recovery", who="No. 0", lodging="camp")
    expected = icepool.mean_time_to_absorb(lambda hp, gain: min(6, hp + gain), Die([0]), d(3) - 1)
    assert reply["mean"] == str(expected)
    assert 0 < Fraction(reply["later"]) < 1e-12
    assert sum(map(Fraction, [reply["later"], *reply["odds"].values()])) == 1


def test_the_plan_for_a_party_agrees_with_icepool(game):
    hurt(game, 11, 0, 9, 11)
    plan = game.ask("recovery_plan", prices=[{"lodging": "Lavish", "price": 5}])
    assert (plan["resting"], [each["missing"] for each in plan["hurt"]]) == (4, [11, 9, 11])
    assert [(rest["lodging"], rest["kind"]) for rest in plan["rests"]] == list(RESTS)
    for rest, die in zip(plan["rests"], RESTS.values(), strict=True):
        days = icepool.highest(*[days_to_heal(die, hp) for hp in (11, 9, 11)])
        assert (rest["mean"]["exact"], rest["exact"]) == (str(days.mean()), True)
        assert rest["nine_in_ten"] == days.quantile_low(9, 10)
        cost = rest["cost"] and rest["cost"]["exact"]
        assert cost == (str(days.mean() * 20) if rest["lodging"] == "lavish" else None)


@pytest.mark.parametrize("max_hp", [2, 5])
def test_the_plan_is_what_resting_until_healed_does(game, max_hp):
    game.do("add", name="Aldric", level=2, max_hp=max_hp, hp=0, save=12, status="down", wakes_in=4)
    game.do("add", name="Brynn", max_hp=max_hp, hp=2, save=12)
    game.do("add", name="Corvin", max_hp=90, hp=1, save=12, away=True)

    def mean_days(dice):
        reply = game.send(do="rest", lodging="poor", kind="bed", days="until_healed", dice=dice)
        if not reply["ok"]:
            return sum(mean_days([*dice, face]) for face in (1, 2, 3)) / 3
        game.do("undo")
        return Fraction(reply["seconds"], 86_400)

    assert game.ask("recovery_plan")["rests"][3]["mean"]["exact"] == str(mean_days([]))


def test_rests_that_never_heal_or_may_go_on(game):
    camp_heals(game, "1d2-1")
    hurt(game, 1, 1)
    night, bed = game.ask("recovery_plan")["rests"]
    assert (night["mean"]["about"], night["exact"], night["nine_in_ten"]) == ("2.7", False, 5)
    assert 0 < Fraction(8, 3) - Fraction(night["mean"]["exact"]) < 1e-11
    assert (bed["mean"], bed["nine_in_ten"]) == (None, None)
    assert "would never heal" in game.refusal("recovery", who="No. 0", lodging="camp", kind="bed")


def test_the_limit_of_1000_missing_hp(game):
    hurt(game, 1000, 1001)
    odds = game.ask("recovery", who="No. 0", lodging="poor")["odds"]
    assert (min(map(int, odds)), odds["1000"]) == (334, f"1/{3**999}")
    assert "up to 1,000" in game.refusal("recovery", who="No. 1", lodging="poor")
    assert "up to 1,000" in game.refusal("recovery_plan")


def test_refusals(game):
    game.do("add", name="Aldric", max_hp=9, hp=0, save=12, status="down", wakes_in=4)
    assert "unconscious" in game.refusal("recovery", who="Aldric", lodging="camp")
    assert "no lodging" in game.refusal("recovery_plan", prices=[{"lodging": "inn", "price": 1}])
    hurt(game, *[1000] * 60)
    assert "too large" in game.refusal("recovery_plan")
