"""The save table, and adding, editing and removing characters."""

import pytest

from tests.py_rules.referee import TURN, Referee, with_party

# The target at each level from 1.
SAVES = {
    "Cleric": [11] * 4 + [9] * 4 + [6] * 4 + [3] * 2,
    "Dwarf": [8] * 3 + [6] * 3 + [4] * 3 + [2] * 3,
    "Elf": [12] * 3 + [10] * 3 + [8] * 3 + [6],
    "Fighter": [12] * 3 + [10] * 3 + [8] * 3 + [6] * 3 + [4] * 2,
    "Halfling": [8] * 3 + [6] * 3 + [4] * 2,
    "Magic-User": [13] * 5 + [11] * 5 + [8] * 4,
    "Thief": [13] * 4 + [12] * 4 + [10] * 4 + [8] * 2,
    "Normal Human": [14],
}


@pytest.mark.parametrize("calling", SAVES)
def test_the_save_follows_class_and_level(calling):
    table = with_party(**{"class": calling})
    expected = [14, *SAVES[calling], SAVES[calling][-1], SAVES[calling][-1]]
    levels = range(len(expected))
    assert [table.do("edit", who="Aldric", level=n)["party"][0]["save"] for n in levels] == expected


@pytest.mark.parametrize(
    "spelling", ["magic user", "MAGIC-USER", "MagicUser", "mu", "M-U", " Mage "]
)
def test_class_names_ignore_case_spaces_and_hyphens(spelling):
    assert with_party(level=6, **{"class": spelling})["Aldric"]["save"] == 11


def test_a_typed_save_wins_until_it_is_cleared():
    table = with_party(save=5)
    assert table.do("edit", who="Aldric", level=7)["party"][0]["save"] == 5
    assert table.do("edit", who="Aldric", save=None)["party"][0]["save"] == 8


def test_a_save_is_never_guessed():
    table = Referee()
    assert 'no class "Bard"' in table.refused("add", name="Finn", max_hp=4, **{"class": "Bard"})
    assert "no class is given" in table.refused("add", name="Finn", max_hp=4)
    table.add("Finn", level=0, **{"class": "Bard"})
    assert table["Finn"]["save"] == 14
    assert 'Give "save"' in table.refused("edit", who="Finn", level=1)


def test_defaults_of_a_new_character():
    table = Referee()
    table.do("add", name=" Hob ", max_hp=3, save=14)
    hob = {key: value for key, value in table["Hob"].items() if key != "id"}
    health = {"level": 1, "hp": 3, "max_hp": 3, "save": 14, "status": "up", "wakes_at": None}
    assert hob == {"name": "Hob", **health, "kit": 0, "unrested": 0, "away": False}
    assert table.lines == ["Hob joins the party: level 1, 3/3 HP, Save vs Death 14."]


@pytest.mark.parametrize(
    ("first", "second"),
    [("Aldric", "ALDRIC"), ("Straße", "STRASSE"), ("Zoë", "Zoe\u0308"), ("Red Hild", "red  hild")],
)
def test_names_are_unique_and_found_in_any_spelling(first, second):
    table = with_party(first, "Brynn")
    assert "already" in table.refused("add", name=second, max_hp=3, save=9)
    assert "already" in table.refused("edit", who="Brynn", name=second)
    assert "twice" in table.refused("heal", who=[first, second], amount=1)
    table.do("damage", who=second, amount=1)
    assert table.hp == [13, 14]


def test_an_id_outlives_a_renaming_and_is_no_name():
    table = with_party()
    aldric = table["Aldric"]["id"]
    table.do("edit", who=aldric, name="Sir Aldric")
    assert "The party is Sir Aldric" in table.refused("kill", who="Aldric")
    assert "id" in table.refused("add", name=aldric, max_hp=1, save=9)
    table.do("damage", who=aldric, amount=4)
    assert table.hp == [10]


def test_joining_down_or_dead():
    table = Referee()
    table.do("wait", turns=2)
    table.add("Aldric", status="down", wakes_in=3)
    assert (*table.state(), table["Aldric"]["wakes_at"]) == ("down", 0, 5 * TURN)
    assert "Wakes in 3 Turns" in table.lines[0]
    assert "Wakes" not in str(table.ask("log", secrets=False))
    table.add("Brynn", status="dead", hp=0)
    assert table.state("Brynn") == ("dead", 0)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"hp": 0}, "up at 0 HP"),
        ({"hp": 15}, "max_hp"),
        ({"status": "dead", "hp": 1}, "cannot be dead"),
        ({"status": "down"}, "wakes_in"),
        ({"wakes_in": 2}, "wakes_in"),
        ({"kit": 5}, '"kit" must be 0, 4, 6, 8, 10 or 12, not 5'),
        ({"save": 0}, "1 to 30"),
        ({"save": 31}, "1 to 30"),
        ({"max_hp": 0}, "from 1 to"),
        ({"level": -1}, "from 0 to 1,000,000"),
        ({"level": 1_000_001}, "from 0 to 1,000,000"),
        ({"level": None}, '"level" cannot be null'),
        ({"level": True}, "not true"),
        ({"level": "3"}, 'not "3"'),
        ({"level": 2.5}, "not a decimal"),
        ({"away": 1}, "true or false"),
        ({"name": " "}, "text of 1 to 200"),
        ({"name": "x" * 201}, "text of 1 to 200"),
        ({"name": "two\nlines"}, "one line"),
        ({"name": "\ud800"}, "one line"),
        ({"maxhp": 3}, 'unknown field, "maxhp"'),
    ],
)
def test_add_and_edit_refuse_alike(fields, cause):
    table = with_party()
    assert cause in table.refused("add", **{"name": "Hob", "max_hp": 14, "save": 9, **fields})
    assert cause in table.refused("edit", who="Aldric", **fields)


def test_a_lower_maximum_lowers_hp_and_a_higher_one_heals_nothing():
    table = with_party()
    table.do("edit", who="Aldric", max_hp=5, level=4)
    assert table.lines == ["Aldric is edited: now level 4, 5/5 HP and Save vs Death 10."]
    table.do("edit", who="Aldric", max_hp=20)
    assert table.hp == [5]


def test_setting_hp_wakes_the_unconscious_but_not_the_dead():
    table = with_party()
    table.fell()
    table.do("edit", who="Aldric", hp=0, level=2)
    assert table["Aldric"]["wakes_at"] == 6 * TURN
    assert "up at 0 HP" in table.refused("edit", who="Aldric", status="up")
    table.do("edit", who="Aldric", hp=2)
    assert (*table.state(), table["Aldric"]["wakes_at"]) == ("up", 2, None)
    table.do("edit", who="Aldric", status="dead")
    assert "status" in table.refused("edit", who="Aldric", hp=2)
    table.do("edit", who="Aldric", hp=2, status="up")
    assert table.state() == ("up", 2)


def test_an_edit_is_no_wound():
    table = with_party()
    table.do("edit", who="Aldric", hp=3)
    assert "no recent damage" in table.refused("first_aid", who="Aldric")


def test_an_edit_needs_one_character_and_a_change():
    table = with_party("Aldric", "Brynn")
    assert "one character" in table.refused("edit", who=["Aldric", "Brynn"], hp=1)
    assert "what to change" in table.refused("edit", who="Aldric", dice=[])


def test_undoing_a_removal_restores_the_place_in_the_party():
    table = with_party("Aldric", "Brynn", "Corvin")
    removal = table.do("remove", who=["Corvin", "Aldric"])["entry"]
    table.add("Dagna")
    table.do("undo", entry=removal)
    assert [c["name"] for c in table.reply["party"]] == ["Aldric", "Brynn", "Corvin", "Dagna"]
