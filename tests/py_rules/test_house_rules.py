"""A referee's own rules change how the game plays, and bad ones are refused by name."""

import pytest

from tests.py_rules.referee import TURN, with_party

INJURIES = {
    "die": 6,
    "falling": [
        {"from": 1, "to": 2, "save": True, "outcome": "unconscious", "text": "Loses an eye."},
        {"from": 3, "to": 6, "outcome": "awake", "hp": 2},
    ],
    "further": [
        {"from": 6, "to": 6, "outcome": "awake", "hp": "1d4"},
        {"from": 1, "to": 5, "save": True, "outcome": "unconscious"},
    ],
}


def playing(**change):
    table = with_party(kit=8)
    table.do("rules", change=change)
    return table


def test_a_table_of_lasting_injuries():
    table = playing(death=INJURIES, waking={"turns": 4, "hp_per_level": 2})
    assert table.lines == ["From now on the table plays by House rules (new death and waking)."]
    table.do("damage", who="Aldric", amount=14, dice=[2, 12])
    assert table.lines[0].endswith("for 4 Turns. Left alone, wakes with 6 HP. Loses an eye. [R1]")
    table.do("damage", who="Aldric", amount=1, dice=[6, 3])
    assert table.state() == ("up", 3)
    table.do("damage", who="Aldric", amount=14, dice=[1, 11])
    assert table.lines[0].endswith("failed. Dead. [R1]")


def test_the_unconscious_who_may_not_save_fail():
    table = playing(death={"unconscious_save": False})
    table.do("damage", who="Aldric", amount=14, dice=[5, 12, 1, 1])
    table.do("damage", who="Aldric", amount=1, dice=[5])
    assert table.lines[0].endswith("The unconscious get no save. Dead. [R2]")


def test_first_aid_and_the_kit():
    aid = {"kit_hp": "1d3", "turns": 2, "window_turns": 0, "wakes_with_level": True}
    table = playing(first_aid=aid, kit={"steps_down_on": 3})
    table.fell()
    table.do("first_aid", who="Aldric", kit="Aldric", dice=[1, 3])
    assert (table.hp, table["Aldric"]["kit"], table.seconds) == ([3], 6, 2 * TURN)
    table.do("damage", who="Aldric", amount=1)
    table.do("first_aid", who="Aldric")
    assert table.hp == [3]
    table.do("damage", who="Aldric", amount=1)
    table.do("wait", rounds=1)
    assert "within 0 Turns" in table.refused("first_aid", who="Aldric")


def test_ose_as_written():
    table = with_party("Aldric", "Brynn", hp=5)
    table.do("rules", use="ose")
    table.do("damage", who=["Aldric", "Brynn"], amount=5, half="Brynn")
    assert table.lines[0] == "A hit of 5: Aldric falls. Dead. [R1]"
    assert "no first aid" in table.refused("first_aid", who="Brynn", force=True)
    assert "gives no HP" in table.refused("rest", lodging="lavish", days="until_healed")
    table.do("rest", lodging="lavish")
    table.do("rest", lodging="camp", kind="bed", dice=[2])
    assert table.hp == [0, 5]


def test_the_past_stays_as_it_was_played_and_a_change_can_be_undone():
    table = with_party()
    table.fell()
    table.do("rules", use="ose")
    assert table["Aldric"]["wakes_at"] == 6 * TURN
    table.do("undo")
    assert table.ask("rule_set") == table.ask("rule_set", rules="house")


def test_an_exported_rule_set_is_taken_back_whole():
    rules = playing(death=INJURIES, name="Grim").ask("rule_set")["rules"]
    table = with_party()
    table.do("rules", use=rules)
    assert table.ask("rule_set")["rules"] == rules


def rows(*spans):
    return {"death": {"falling": [{"from": a, "to": b, "outcome": "dead"} for a, b in spans]}}


def classes(*levels, name="Fighter", aliases=()):
    saves = [{"level": level, "save": 9} for level in levels]
    return {"classes": [{"name": name, "aliases": aliases, "saves": saves}]}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (rows((1, 9), (11, 20)), '"death.falling" has a gap: no row holds 10.'),
        (rows((2, 20)), "no row holds 1."),
        (rows((1, 19)), "no row holds 20."),
        (rows((1, 10), (10, 20)), '"death.falling" has an overlap: 10 is in two rows.'),
        (rows((1, 21)), "21, which a d20 cannot roll"),
        (rows((20, 1)), '"death.falling[0]" runs backwards'),
        (
            {"death": {"further": [{"from": 1, "to": 20, "save": True, "outcome": "dead"}]}},
            "even when it is passed",
        ),
        ({"waking": {"turns": "2d6!"}}, '"waking.turns" has bad dice'),
        ({"waking": {"turns": "1d6-1"}}, "must always come to 1"),
        ({"waking": {"turn": 1}}, 'unknown field, "turn"'),
        (classes(2, 5), "no save for level 1"),
        (classes(1, 5, 5), "overlap"),
        (classes(1, aliases=["FIGHTER"]), 'names "FIGHTER" twice'),
        (classes(1, name="Bard"), "Aldric has no Save vs Death"),
        ({"lodgings": [{"name": "inn", "secure": True, "night": 1, "bed": 2}]}, "needs a camp"),
        ({"format": 2}, '"format" must be 1'),
        ({}, "Give a rule set"),
    ],
)
def test_bad_rules_are_refused_by_name(change, cause):
    assert cause in with_party().refused("rules", change=change)


def test_the_reference_follows_the_rules_in_use():
    text = playing(death={**INJURIES, "unconscious_save": False}, kit={"steps_down_on": 3}).ask(
        "rules_text"
    )["text"]
    assert (
        "| 1–2 | Save vs Death. Fail: dead. Pass: unconscious for 2d6 Turns. Loses an eye. |"
        in text
    )
    assert (
        "| 1–5 | Dead: the unconscious get no save. |\n| 6 | Awake at once with 1d4 HP. |" in text
    )
    assert "On a 1, 2 or 3 it steps down" in text


def test_a_table_of_two_faces_is_rolled():
    rows = [{"from": 1, "to": 1, "outcome": "dead"}, {"from": 2, "to": 2, "outcome": "awake"}]
    table = with_party()
    table.do("rules", change={"death": {"die": 2, "falling": rows, "further": rows}})
    table.do("damage", who="Aldric", amount=20, dice=[2])
    assert "Death table 2: Awake at once with 1/14 HP" in table.lines[0]


def test_rolled_first_aid_is_the_patients_die_and_is_told():
    table = with_party()
    table.do("rules", change={"first_aid": {"hp": "1d4"}})
    table.do("damage", who="Aldric", amount=5)
    needs = table.send({"do": "first_aid", "who": "Aldric", "dice": []})["needs"]
    assert needs["for"] == "Aldric's first aid"
    assert table.ask("first_aid_plan", who="Aldric")["patients"][0]["gets"] == "+1–4 HP"
    assert "regains 3 HP (1d4: 3)" in table.do("first_aid", who="Aldric", dice=[3])["lines"][1]


def test_a_rows_own_words_reach_its_card():
    rows = [{"from": 1, "to": 20, "outcome": "unconscious", "text": "Loses an eye."}]
    table = with_party()
    table.do("rules", change={"death": {"falling": rows}})
    table.fell()
    assert table.ask("log")["items"][0]["told"][0]["fate"]["text"] == "Loses an eye."
