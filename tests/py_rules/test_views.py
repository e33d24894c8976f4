"""What the screens are given to draw."""

import pytest

from tests.py_rules.referee import with_party


def view(referee):
    return referee.ask("view")["view"]


def card(referee, name="Aldric"):
    return next(each for each in view(referee)["party"] if each["name"] == name)


def rows(referee, column):
    return [(row["first"], row["last"], row["label"]) for row in view(referee)["rules"][column]]


def test_both_columns_of_the_death_table_are_labelled():
    referee = with_party()
    deadly = [(1, 1, "Dead"), (2, 10, "Save or die")]
    assert rows(referee, "falling") == [*deadly, (11, 19, "Unconscious"), (20, 20, "Awake")]
    assert rows(referee, "further") == [*deadly, (11, 20, "No worse")]


def test_a_save_that_the_unconscious_may_not_make_is_labelled_dead():
    referee = with_party()
    referee.do("rules", change={"death": {"unconscious_save": False}})
    assert rows(referee, "falling")[1] == (2, 10, "Save or die")
    assert rows(referee, "further")[1] == (2, 10, "Dead")


@pytest.mark.parametrize(
    ("fields", "save"),
    [
        ({"class": "mage", "level": 6}, 11),
        ({"class": "Dwarf"}, 8),
        ({"level": 0}, 14),
        ({"class": "Bard"}, None),
        ({}, None),
    ],
)
def test_a_save_fills_itself_in_but_is_never_guessed(fields, save):
    assert with_party().ask("class_save", **fields)["save"] == save


@pytest.mark.parametrize(
    ("rounds", "wakes_in", "aid_left"),
    [
        (0, "6 Turns", "6 Turns"),
        (1, "6 Turns", "5 Turns"),
        (300, "1 Turn", "1 Turn"),
        (357, "3 rounds", "3 rounds"),
    ],
)
def test_odd_rounds_never_promise_more_than_is_true(rounds, wakes_in, aid_left):
    referee = with_party("Aldric", "Brynn")
    referee.fell("Aldric")
    referee.do("damage", who="Brynn", amount=1)
    referee.do("wait", rounds=rounds)
    assert card(referee, "Aldric")["wakes_in"] == wakes_in
    assert card(referee, "Brynn")["aid"]["left"] == aid_left


def test_a_card_says_why_there_is_no_first_aid_and_whether_to_offer_overruling():
    referee = with_party("Well", "Treated", "Late", "Dead")
    referee.do("damage", who=["Treated", "Late"], amount=5)
    referee.do("first_aid", who="Treated")
    referee.do("kill", who="Dead")
    referee.do("wait", turns=6)
    aids = [character["aid"] for character in view(referee)["party"]]
    assert [(aid["can"], aid["can_force"], aid["note"]) for aid in aids] == [
        (False, False, ""),
        (False, True, "treated"),
        (False, True, "too late for aid"),
        (False, False, ""),
    ]


def test_first_aid_for_all_takes_the_unconscious_first_and_leaves_out_those_away():
    referee = with_party("Aldric", "Brynn", "Corvin")
    referee.do("edit", who="Aldric", kit=6)
    referee.do("damage", who=["Aldric", "Corvin"], amount=5)
    referee.do("edit", who="Corvin", away=True)
    referee.fell("Brynn")
    action = view(referee)["first_aid"]
    assert action["who"] == [referee["Brynn"]["id"], referee["Aldric"]["id"]]
    referee.do(action.pop("do"), **action, dice=[6, 6])
    assert referee.hp == [11, 2, 9]
    assert view(referee)["first_aid"] is None


def test_the_same_rest_again_outlives_a_removal():
    referee = with_party("Aldric", "Brynn", hp=1)
    referee.do("rest", lodging="camp", kind="bed", each={"Brynn": {"watch": True}})
    referee.do("remove", who="Brynn")
    action = view(referee)["last_rest"]
    referee.do(action.pop("do"), **action)
    assert referee.hp == [5]


def test_the_log_gives_every_die_but_keeps_the_secret_ones():
    referee = with_party()
    referee.do("damage", who="Aldric", amount="41d2", dice=[2] * 41 + [15, 5, 4])
    public = ["The damage, d2: " + ", ".join(["2"] * 41), "Aldric's death table, d20: 15"]
    hit, joined = referee.ask("log", rolls=True)["items"]
    assert (hit["many_dice"], joined["many_dice"]) == (True, False)
    assert hit["rolls"] == [*public, "Aldric's Turns unconscious, d6: 5, 4"]
    assert referee.ask("log", rolls=True, secrets=False)["items"][0]["rolls"] == public


def test_the_same_rest_is_for_all_who_are_here_now():
    table = with_party("Aldric", "Brynn", "Corvin")
    table.do("rest", lodging="camp", who=["Aldric", "Brynn"], each={"Brynn": {"watch": True}})
    table.do("edit", who="Brynn", away=True)
    assert table.ask("view")["view"]["last_rest"] == {"do": "rest", "lodging": "camp", "each": {}}


def test_plans_promise_only_what_is_sure():
    table = with_party("Aldric", "Brynn", "Corvin", hp=3, kit=6)
    plan = table.ask("first_aid_plan", who=["Aldric", "Brynn", "Corvin"], kit="Aldric", force=True)
    assert [each["gets"] for each in plan["patients"]] == ["+2 HP", "+2 HP", "+1–2 HP"]
    table.fell()
    [notes] = table.ask("rest_plan", lodging="camp", hours=1, needs_hours=1)["sleepers"][0]["notes"]
    assert notes == "if awake by then, with 3 HP"
    table.do("rules", use="ose")
    assert table.ask("rest_plan", lodging="camp")["sleepers"][1]["gets"] == "No HP"
