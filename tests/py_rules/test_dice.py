"""Dice expressions, and faces typed in."""

import collections
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import py_rules
from tests.py_rules.referee import TURN, Referee, with_party


@pytest.mark.parametrize(
    ("expr", "faces", "total"),
    [
        ("2d6", [3, 4], 7),
        ("D20", [20], 20),
        ("d%", [100], 100),
        ("1d3 + 1 HP", [2], 3),
        ("1d20+-5", [3], -2),
        ("1d20--5", [3], 8),
        ("-3d6", [1, 2, 3], -6),
        ("(2d6+6)*5", [1, 2], 45),
        ("(2d6+6)x5", [1, 2], 45),
        ("3d6 × 10", [1, 2, 3], 60),
        ("1+2*1d4-3", [4], 6),
        ("10-1d4-1d6", [1, 6], 3),
        ("1d4*1d6", [4, 6], 24),
        ("4d6kh3", [1, 6, 2, 5], 13),
        ("4D6K3", [1, 6, 2, 5], 13),
        ("2d20kl1", [17, 4], 4),
        ("2d20kh", [17, 4], 17),
        ("3W6", [1, 1, 1], 3),
        ("/r 1d8", [8], 8),
        ("/roll 1d8", [8], 8),
        ("1d6[fire]", [2], 2),
        ("1d6[fire] + 1d4 [2d8 cold]", [2, 3], 5),
        ("1d6 − 1", [4], 3),
        ("1d6\u00a0+\u00a01", [4], 5),
        ("2-7+1d6", [6], 1),
        ("7-2", [], 5),
        ("1000000", [], 1_000_000),
        ("(" * 20 + "1d1" + ")" * 20, [1], 1),
        ("1000d1000", [1000] * 1000, 1_000_000),
    ],
)
def test_spellings(expr, faces, total):
    assert Referee().ask("roll", expr=expr, dice=faces) == {
        "ok": True,
        "total": total,
        "faces": faces,
    }


@pytest.mark.parametrize(
    ("expr", "hint"),
    [
        ("2-7", "range 2 to 7"),
        ("2 – 7 HP", "range 2 to 7"),
        ("(2-7)*10", "range 2 to 7"),
        ("d66", "read as digits"),
        ("1d666", "read as digits"),
        ("1d6!", "Exploding"),
        ("1d6x", "Exploding"),
        ("1d6/2", "half"),
        ("1.5d6", "whole"),
        ("1,000", "commas"),
        ("1d6r1", "Rerolls"),
        ("4d6dl1", "4d6kh3"),
        ("1d6 2", '"2" is out of place'),
        ("1d6[a]2", '"2" is out of place'),
        ("2(1d6)", '"(" is out of place'),
        ("1d6)", '")" is out of place'),
        ("(1d6", "not closed"),
        ("1d6[fire", "label"),
        ("[1d6]", "label"),
        ("1d6+", "ends too soon"),
        ("1d", "sides"),
        ("1d0", "sides"),
        ("1d1001", "sides"),
        ("0d6", "1 to 1,000 dice"),
        ("1001d6", "1 to 1,000 dice"),
        ("600d6+401d6", "up to 1,000 dice"),
        ("2d6kh3", "Keep 1 to 2"),
        ("2d6kh0", "Keep 1 to 2"),
        ("\uff11d\uff16", "out of place"),
        ("1000001", "up to 1,000,000"),
        ("1000000*1000000*1000000", "too large"),
        ("(" * 21 + "1" + ")" * 21, "20 deep"),
        ("1+" * 100 + "1", "200 characters"),
    ],
)
def test_what_is_unclear_or_unsupported_is_refused_with_a_hint(expr, hint):
    assert hint in Referee().send({"ask": "roll", "expr": expr})["error"]
    with pytest.raises(py_rules.Refused) as refusal:
        py_rules.roll(expr)
    assert hint in str(refusal.value)


@given(st.text("0123456789dDwkhl%+-−*x×()[] /rHP!.", max_size=24) | st.text(max_size=10))
def test_any_text_is_rolled_or_refused(text):
    reply = Referee().send({"ask": "roll", "expr": text})
    if reply["ok"]:
        assert Referee().ask("roll", expr=text, dice=reply["faces"]) == reply
    else:
        assert reply["error"]


def test_random_expressions_total_what_python_makes_of_their_faces():
    rng = random.Random(1)

    def expression(depth, faces):
        """The expression, and the same in Python with its faces filled in."""
        if depth == 0 or rng.random() < 0.3:
            count, sides = rng.randint(1, 4), rng.randint(1, 20)
            rolled = [rng.randint(1, sides) for _ in range(count)]
            faces += rolled
            keep = rng.randint(1, count)
            kept = {
                "": rolled,
                f"kh{keep}": sorted(rolled)[-keep:],
                f"kl{keep}": sorted(rolled)[:keep],
            }
            suffix = rng.choice(list(kept))
            return f"{count}d{sides}{suffix}", str(sum(kept[suffix]))
        left = expression(depth - 1, faces)
        right = expression(depth - 1, faces) if rng.random() < 0.6 else (str(rng.randrange(9)),) * 2
        form = rng.choice(["{}+{}", "{} - {}", "{}*{}", "({}+{})", "-({}-{})", "{}*-{}"])
        return form.format(left[0], right[0]), form.format(left[1], right[1])

    for _ in range(2000):
        faces = []
        text, python = expression(3, faces)
        assert Referee().ask("roll", expr=text, dice=faces)["total"] == eval(python), text


def test_every_combination_of_faces_comes_from_exactly_one_draw():
    draws = iter(range(4 * 4 * 4))
    table = Referee(py_rules.Engine(randbelow=lambda bound: next(draws) if bound == 64 else None))
    rolls = collections.Counter(tuple(table.ask("roll", expr="3d4")["faces"]) for _ in range(64))
    assert len(rolls) == 64
    assert {face for faces in rolls for face in faces} == {1, 2, 3, 4}


def test_the_system_rolls_when_no_faces_are_given():
    rolled = py_rules.roll("100d1000+1")
    assert rolled.total == sum(rolled.faces) + 1
    assert rolled.faces != py_rules.roll("100d1000+1").faces


def test_missing_dice_are_asked_for_one_roll_at_a_time():
    table = with_party()

    def after(*dice):
        return table.send({"do": "damage", "who": "Aldric", "amount": "3d8", "dice": dice})

    assert after() == {
        "ok": False,
        "needs": {"sides": 8, "count": 3, "for": "the damage"},
        "total": True,
    }
    assert after(8) == {"ok": False, "needs": {"sides": 8, "count": 2, "for": "the damage"}}
    assert after(8, 8, 8, 7)["needs"] == {"sides": 20, "count": 1, "for": "Aldric's Save vs Death"}
    assert after(8, 8, 8, 7, 12)["secret"]
    assert table.ask("view")["view"]["length"] == 1


def test_a_total_stands_for_its_dice_and_is_told_as_a_total():
    table = with_party()
    table.do("damage", who="Aldric", amount="3d8+1", dice=[{"total": 17}, 15, {"total": 9}])
    assert table["Aldric"]["wakes_at"] == 9 * TURN
    assert "A hit of 18 (3d8+1: 18 in all)" in table.lines[0]
    assert "(2d6: 9 in all)" in table.lines[0]


@pytest.mark.parametrize(
    ("amount", "dice", "cause"),
    [
        ("1d6", [7], "A d6 has no 7"),
        ("1d6", [0], "A d6 has no 0"),
        ("1d6", [1, 1], "1 face left over"),
        (2, [1, 1], "2 faces left over"),
        ("2d6", [{"total": 1}], "cannot total 1"),
        ("2d6", [{"total": 13}], "cannot total 13"),
        ("2d6", [3, {"total": 4}], "Give each die"),
        ("4d6kh3", [{"total": 9}], "Give each die"),
        ("1d6", ["3"], '"dice[0]" must be'),
        (-1, [], "from 0 to"),
        ("-1", [], "must always come to 0"),
        ("1000*1001", [], "must always come to 0"),
    ],
)
def test_bad_faces_and_amounts(amount, dice, cause):
    assert cause in with_party().refused("heal", who="Aldric", amount=amount, dice=dice)


@pytest.mark.parametrize(
    ("expr", "least", "most"),
    [("d%", 1, 100), ("-2d6", -12, -2), ("1d6-1d4", -3, 5), ("(1d4+1d6)*-2", -20, -4)],
)
def test_limits_know_an_expressions_bounds(expr, least, most):
    def allowed(amount):
        return Referee().send({"do": "rules", "change": {"waking": {"turns": amount}}})["ok"]

    assert allowed(f"{expr}+{1 - least}") and not allowed(f"{expr}+{-least}")
    assert allowed(f"{expr}+{999_000 - most}+1000") and not allowed(f"{expr}+{999_000 - most}+1001")


def test_every_face_of_several_groups_is_kept():
    assert py_rules.roll("/r2d1+3d1hp").faces == [1] * 5


def test_a_total_is_offered_only_for_several_dice_that_all_count():
    def offered(expr, *dice):
        return Referee().send({"ask": "roll", "expr": expr, "dice": dice}).get("total", False)

    assert offered("2d6")
    assert not any([offered("1d6"), offered("3d6", 4), offered("4d6kh3")])
