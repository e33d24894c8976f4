import itertools
import json
from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from icepool import Die, d

from py_rules import Engine


def reply_for(die):
    odds = {str(total): str(die.probability(total)) for total in die.outcomes()}
    return {
        "min": die.min_outcome(),
        "max": die.max_outcome(),
        "mean": str(die.mean()),
        "odds": odds,
    }


@st.composite
def groups(draw):
    dice, sides = draw(st.integers(1, 6)), draw(st.integers(1, 9))
    keep = draw(st.integers(1, dice))
    return draw(
        st.sampled_from(
            [
                (f"{dice}d{sides}", dice @ d(sides)),
                (f"{dice}d{sides}kh{keep}", d(sides).highest(dice, keep)),
                (f"{dice}d{sides}kl{keep}", d(sides).lowest(dice, keep)),
            ]
        )
    )


def joined(terms):
    def join(parts):
        (left, a), mark, (right, b) = parts
        return f"({left}{mark}{right})", a + b if mark == "+" else a - b if mark == "-" else a * b

    return st.tuples(groups(), st.sampled_from("+-*"), terms).map(join) | terms.map(
        lambda term: (f"-({term[0]})", -term[1])
    )


NUMBERS = st.integers(0, 12).map(lambda number: (str(number), Die([number])))


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.recursive(groups() | NUMBERS, joined, max_leaves=2))
def test_any_expression_has_icepools_odds(term):
    text, die = term
    reply = json.loads(Engine().call(json.dumps({"ask": "dice", "expr": text})))
    if reply.pop("ok"):
        assert reply == reply_for(die)
    else:
        assert "too large" in reply["error"]
        assert die.max_outcome() - die.min_outcome() >= 10_000


@pytest.mark.parametrize(
    ("text", "oracle"),
    [
        ("d%", lambda: d(100)),
        ("7", lambda: Die([7])),
        ("30d20", lambda: 30 @ d(20)),
        ("20d20kh10", lambda: d(20).highest(20, 10)),
        ("12d6+9d8-3d6+2", lambda: 12 @ d(6) + 9 @ d(8) - 3 @ d(6) + 2),
        ("1d6*1000000+1d6", lambda: d(6) * 1_000_000 + d(6)),
        ("3d1+2d4", lambda: 3 + 2 @ d(4)),
        ("1d6*0", lambda: Die([0])),
    ],
)
def test_larger_and_odder_expressions(game, text, oracle):
    assert game.ask("dice", expr=text) == reply_for(oracle())


@pytest.mark.parametrize("text", ["4d4kh3", "4d4kl2", "(2d4+6)*5-1d4*1d4"])
def test_odds_are_those_of_the_engines_own_rolls(game, text):
    throws = itertools.product(range(1, 5), repeat=4)
    seen = Counter(game.ask("roll", expr=text, dice=faces)["total"] for faces in throws)
    expected = {str(total): str(Fraction(ways, 4**4)) for total, ways in seen.items()}
    assert game.ask("dice", expr=text)["odds"] == expected


@pytest.mark.parametrize(
    ("text", "mean", "rarest"),
    [("100d100", "5050", 100**100), ("1000d2", "1500", 2**1000), ("10d1000", "5005", 1000**10)],
    ids=["100d100", "1000d2", "10d1000"],
)
def test_the_stated_limits_are_answered(game, text, mean, rarest):
    reply = game.ask("dice", expr=text)
    assert (reply["mean"], reply["odds"][str(reply["max"])]) == (mean, f"1/{rarest}")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("1000d1000", "10,000 different totals"),
        ("d1000*d1000*d1000", "10,000 different totals"),
        ("1000d1000kh10", "digits"),
        ("1000d6kh999", "steps"),
        ("(100d100*100d100)*0", "too large"),
        ("1d6!", "Exploding"),
    ],
)
def test_past_the_limits_is_refused(game, text, why):
    assert why in game.refusal("dice", expr=text)
    assert why in game.refusal("dice_chart", expr=text)


def test_a_small_chart_has_a_bar_for_each_total(game):
    chart = game.ask("dice_chart", expr="2d6")
    assert chart["summary"] == (
        "From 2 to 12, and 7 on average. At least nine rolls in ten come to 3 to 11."
    )
    assert chart["bars"][5] == {
        "label": "7",
        "least": 7,
        "most": 7,
        "chance": {"exact": "1/6", "about": "16.7%", "value": 0.166666666},
        "or_more": "58.3%",
    }


@pytest.mark.parametrize(
    "text", ["100d100", "d1000", "(10d6)*5", "d20*d20", "-20d20kh10", "50d8kh1"]
)
@pytest.mark.parametrize("most", [5, 24])
def test_a_chart_holds_every_total_once(game, text, most):
    chart = game.ask("dice_chart", expr=text, bars=most)
    bars = chart["bars"]
    assert len(bars) <= most
    assert sum(Fraction(bar["chance"]["exact"]) for bar in bars) == 1
    assert (bars[0]["least"], bars[-1]["most"]) == (chart["min"], chart["max"])
    assert all(a["most"] < b["least"] for a, b in itertools.pairwise(bars))


def test_only_the_impossible_is_0_and_only_the_certain_100(game):
    bars = game.ask("dice_chart", expr="5d6")["bars"]
    assert [bar["or_more"] for bar in (bars[0], bars[1], bars[-1])] == ["100%", ">99.9%", "<0.1%"]
    assert game.ask("dice_chart", expr="-1d2")["mean"] == {
        "exact": "-3/2",
        "about": "-1.5",
        "value": -1.5,
    }
