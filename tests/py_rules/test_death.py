"""Hits, both columns of the death table, waking, magic, and the referee's word."""

import pytest

from tests.py_rules.referee import TURN, Referee, with_party


@pytest.mark.parametrize("face", range(1, 21))
def test_every_face_on_reaching_zero(face):
    def after(*dice):
        table = with_party()
        table.do("damage", who="Aldric", amount=14, dice=[face, *dice])
        return *table.state(), table["Aldric"]["wakes_at"]

    if face == 1:
        assert after() == ("dead", 0, None)
    elif face <= 10:
        assert after(11) == ("dead", 0, None)
        assert after(12, 5, 4) == ("down", 0, 9 * TURN)
    elif face <= 19:
        assert after(1, 2) == ("down", 0, 3 * TURN)
    else:
        assert after(4) == ("up", 4, None)


@pytest.mark.parametrize("face", range(1, 21))
def test_every_face_of_a_further_hit(face):
    def after(*dice):
        table = with_party()
        table.fell()
        table.do("wait", turns=1)
        table.do("damage", who="Aldric", amount=1, dice=[face, *dice])
        return *table.state(), table["Aldric"]["wakes_at"]

    unchanged = ("down", 0, 6 * TURN)
    if face == 1:
        assert after() == ("dead", 0, None)
    elif face <= 10:
        assert after(11) == ("dead", 0, None)
        assert after(12) == unchanged
    else:
        assert after() == unchanged


@pytest.mark.parametrize(
    ("dice", "fields", "line"),
    [
        (
            [7, 12, 5, 4],
            {},
            "A hit of 20: Aldric falls. Death table 7: Save vs Death 12 against 12, passed. "
            "Unconscious for 9 Turns (2d6: 5, 4). Left alone, wakes with 3 HP. [R1]",
        ),
        (
            [2, 13],
            {"save_modifier": -2, "source": "ogre"},
            "A hit of 20 (ogre): Aldric falls. Death table 2: "
            "Save vs Death 13-2 = 11 against 12, failed. Dead. [R1]",
        ),
        (
            [20, 6],
            {},
            "A hit of 20: Aldric falls. Death table 20: Awake at once with 6/14 HP (1d6: 6). [R1]",
        ),
        (
            [5],
            {"amount": "1d6", "half": "Aldric"},
            "A hit of 2 (1d6: 5; half) wears Aldric down to 12/14 HP. [R7]",
        ),
        ([], {"amount": 13}, "A hit of 13 wears Aldric down to 1/14 HP. [R7]"),
        ([], {"amount": 0}, "No damage, so Aldric is not hit. [J2]"),
    ],
)
def test_a_hit_explains_itself(dice, fields, line):
    table = with_party()
    table.do("damage", who="Aldric", **{"amount": 20, **fields}, dice=dice)
    assert table.lines == [line]


@pytest.mark.parametrize(
    ("save", "bonus", "modifier", "face", "status"),
    [
        (12, 2, -1, 11, "down"),
        (12, 2, -1, 10, "dead"),
        (21, 0, 0, 20, "dead"),
        (2, 1, 0, 1, "down"),
        (2, 5, 0, 1, "down"),
        (30, 0, 0, 20, "dead"),
    ],
)
def test_a_save_adds_its_bonuses_and_has_no_natural_1_or_20(save, bonus, modifier, face, status):
    table = with_party(save=save, save_bonus=bonus)
    dice = [5, face, 1, 1] if status == "down" else [5, face]
    table.do("damage", who="Aldric", amount=14, save_modifier=modifier, dice=dice)
    assert table.state() == (status, 0)


@pytest.mark.parametrize(
    ("amount", "dice", "half", "hp"),
    [
        ("1d4-3", [1], [], 13),
        ("1d4-1", [1], [], 13),
        (1, [], ["Aldric"], 13),
        (7, [], ["Aldric"], 11),
        (0, [], ["Aldric"], 14),
        ("0", [], [], 14),
    ],
)
def test_only_a_typed_zero_is_no_hit(amount, dice, half, hp):
    table = with_party()
    table.do("damage", who="Aldric", amount=amount, half=half, dice=dice)
    assert table.hp == [hp]


def test_no_damage_rolls_nothing_for_someone_down():
    table = with_party()
    table.fell()
    table.do("damage", who="Aldric", amount=0)
    assert table.state() == ("down", 0)


def test_each_of_several_times_rolls_once_for_all_and_stops_when_all_are_dead():
    table = with_party("Aldric", "Brynn", max_hp=5)
    table.do(
        "damage", who=["Brynn", "Aldric"], amount="1d6", times=9, dice=[3, 2, 1, 11, 1, 1, 6, 1]
    )
    assert [table.state("Brynn"), table.state()] == [("dead", 0), ("dead", 0)]
    assert "Brynn falls" in table.lines[2]


@pytest.mark.parametrize(
    ("verb", "fields"),
    [
        ("damage", {"amount": 1}),
        ("heal", {"amount": 1}),
        ("kill", {}),
        ("rest", {"lodging": "camp"}),
    ],
)
def test_the_dead_are_skipped_and_all_dead_is_refused(verb, fields):
    table = with_party("Aldric", "Brynn")
    table.do("kill", who="Aldric", source="lava")
    assert table.lines == ["Aldric is dead (lava), with no roll. [R4]"]
    assert "Aldric is dead" in table.refused(verb, who="Aldric", **fields)
    table.do(verb, who=["Aldric", "Brynn"], **fields)
    assert table.state() == ("dead", 0)
    assert "Aldric is dead, and left out. [J5]" in table.lines


def test_half_must_name_targets():
    table = with_party("Aldric", "Brynn")
    assert '"half" names Brynn' in table.refused("damage", who="Aldric", half="Brynn", amount=2)


@pytest.mark.parametrize(("level", "max_hp", "hp"), [(0, 4, 1), (1, 4, 1), (5, 20, 5), (9, 6, 6)])
def test_waking_gives_one_hp_a_level(level, max_hp, hp):
    table = with_party(level=level, max_hp=max_hp)
    table.fell(turns=(1, 1))
    table.do("wait", turns=1, rounds=59, seconds=9)
    assert table.state() == ("down", 0)
    table.do("wait", seconds=1)
    assert table.state() == ("up", hp)
    assert table.lines[1] == f"Aldric wakes with {hp}/{max_hp} HP. [R5]"


def test_a_long_wait_tells_who_woke_when():
    table = with_party("Aldric", "Brynn")
    table.fell("Aldric", (6, 6))
    table.fell("Brynn", (1, 2))
    table.do("wait", days=1, hours=2, turns=3, rounds=6)
    assert table.lines == [
        "After 1 day, 2 hours, 3 Turns and 6 rounds, it is Day 2, 02:31.",
        "Brynn wakes (Day 1, 00:30) with 3/14 HP. [R5]",
        "Aldric wakes (Day 1, 02:00) with 3/14 HP. [R5]",
    ]


def test_a_wait_needs_a_length():
    assert "how long" in with_party().refused("wait")


def test_magic_wakes_with_what_it_heals_and_rolls_for_each_target():
    table = with_party("Aldric", "Brynn", "Corvin")
    table.fell()
    table.do("damage", who="Brynn", amount=2)
    table.do(
        "heal", who=["Aldric", "Brynn", "Corvin"], amount="1d6+1", source="Potion", dice=[1, 6, 3]
    )
    assert table["Aldric"]["wakes_at"] is None
    assert table.lines == [
        "Potion heals 2 (1d6+1: 1): Aldric wakes with 2/14 HP. [R6]",
        "Potion heals 7 (1d6+1: 6): Brynn is up to 14/14 HP. [R17]",
        "Potion heals 4 (1d6+1: 3): Corvin stays at 14/14 HP. [R17]",
    ]


def test_healing_is_never_negative_and_none_wakes_no_one():
    table = with_party("Aldric", "Brynn", hp=5)
    table.fell()
    table.do("heal", who=["Aldric", "Brynn"], amount="1d4-3", dice=[3, 1])
    assert [table.state(), table.state("Brynn")] == [("down", 0), ("up", 5)]
    assert table.lines[1] == "Magic heals 0 (1d4-3: 1): Brynn stays at 5/14 HP. [R17]"


def test_revive_is_for_the_dead_and_within_the_maximum():
    table = with_party()
    assert "not dead" in table.refused("revive", who="Aldric")
    table.fell()
    table.do("kill", who="Aldric")
    assert table["Aldric"]["wakes_at"] is None
    assert "max_hp" in table.refused("revive", who="Aldric", hp=15)
    table.do("revive", who="Aldric")
    assert table.lines == ["Aldric lives again, with 1/14 HP. [J5]"]
    assert table.ask("view")["view"]["party"][0]["grave"] is None


@pytest.mark.parametrize(
    ("fields", "dice", "status", "words"),
    [
        ({}, [1], "dead", "The character falls. Death table 1: Dead. [R1]"),
        ({"level": 4}, [11, 2, 3], "down", "5 Turns (2d6: 2, 3). Left alone, wakes with 4 HP."),
        ({}, [20, 5], "up", "Awake at once with 5 HP (1d6: 5)."),
        (
            {"down": True},
            [20],
            "down",
            "is hit while down. Death table 20: Still unconscious, and no worse. [R2]",
        ),
        ({"down": True, "save_modifier": 2}, [2, 10], "down", "10+2 = 12 against 12, passed"),
    ],
)
def test_fate_with_no_party(fields, dice, status, words):
    reply = Referee().ask("fate", save=12, dice=dice, **fields)
    assert reply["status"] == status
    assert words in reply["lines"][0]


def test_a_fall_is_told_for_the_screen_and_without_its_secret():
    told = Referee().ask("fate", save=12, dice=[7, 15, 5, 4])["told"][0]
    assert told["event"] == "fell"
    assert told["public"].endswith("passed. Unconscious. Left alone, wakes with 1 HP.")
    save = {"face": 15, "total": 15, "target": 12, "passed": True}
    row = {"die": 20, "face": 7, "from": 2, "to": 10}
    assert told["fate"] == {**row, "further": False, "save": save, "status": "down"}
