import pytest

from tests.py_rules.referee import TURN, Referee, with_party


def hurt_party(*names, **fields):
    table = with_party(*names, **fields)
    table.do("damage", who=list(names or ["Aldric"]), amount=5)
    return table


def test_it_restores_one_hp_in_one_turn_once_for_each_bout():
    table = hurt_party()
    table.do("first_aid", who="Aldric", by="Aldric")
    assert table.lines == [
        "First aid takes 1 Turn. [J9]",
        "With own first aid, Aldric regains 1 HP: 10/14 HP. [R8]",
    ]
    assert "J7" in table.refused("first_aid", who="Aldric")
    table.do("damage", who="Aldric", amount=1)
    table.do("first_aid", who="Aldric")
    assert (table.hp, table.seconds) == ([10], 2 * TURN)


def test_the_window_is_six_turns_from_the_last_damage():
    table = hurt_party("Aldric", "Brynn")
    table.do("wait", turns=6)
    table.do("first_aid", who="Aldric")
    assert "Brynn is 1 Turn too late" in table.refused("first_aid", who="Brynn")
    table.do("undo")
    table.do("wait", seconds=1)
    assert "J6" in table.refused("first_aid", who="Aldric")


def test_all_patients_are_checked_when_it_begins():
    table = hurt_party("Aldric", "Brynn")
    table.do("wait", turns=6)
    table.do("first_aid", who=["Aldric", "Brynn"])
    assert (table.hp, table.seconds) == ([10, 10], 8 * TURN)


def test_force_overrules_the_window_and_the_bout_but_not_full_hp_or_death():
    table = with_party("Aldric", "Brynn", hp=12)
    table.do("first_aid", who="Aldric", force=True)
    table.do("first_aid", who="Aldric", force=True)
    assert "full HP" in table.refused("first_aid", who=["Brynn", "Aldric"], force=True)
    table.do("kill", who="Brynn")
    assert "dead" in table.refused("first_aid", who="Brynn", force=True)


def test_the_unconscious_can_always_be_treated_and_wake_with_little():
    table = with_party(level=9)
    table.fell(turns=(6, 6))
    table.do("wait", turns=10)
    table.do("first_aid", who="Aldric")
    assert table.lines[1] == "With first aid, Aldric wakes: 1/14 HP. [R8]"


@pytest.mark.parametrize(
    ("medics", "turns"), [([], 3), (["A"], 3), (["A", "B"], 2), (["A", "B", "C"], 1)]
)
def test_medics_work_side_by_side(medics, turns):
    table = hurt_party("A", "B", "C")
    table.do("first_aid", who=["C", "B", "A"], by=medics or None)
    assert (table.hp, table.seconds) == ([10, 10, 10], turns * TURN)
    assert table.lines[0].startswith(f"First aid takes {turns} Turn")


def test_patients_go_to_medics_in_rotation():
    table = hurt_party("A", "B", "C", "D", "E")
    table.do("first_aid", who=["A", "B", "C"], by=["D", "E"])
    assert [line[:8] for line in table.lines[1:]] == ["With D's", "With E's", "With D's"]


def test_a_medic_must_be_awake():
    table = hurt_party("Aldric", "Brynn")
    table.fell("Brynn")
    assert "Brynn is unconscious" in table.refused("first_aid", who="Aldric", by="Brynn")
    table.do("kill", who="Brynn")
    assert "Brynn is dead" in table.refused("first_aid", who="Aldric", by="Brynn")


@pytest.mark.parametrize(("die", "smaller"), [(12, 10), (10, 8), (8, 6), (6, 4), (4, 0)])
def test_every_face_of_every_kit(die, smaller):
    for face in range(1, die + 1):
        table = hurt_party(kit=die)
        table.do("first_aid", who="Aldric", kit="Aldric", dice=[face])
        assert (table.hp, table["Aldric"]["kit"]) == ([11], smaller if face <= 2 else die)


def test_a_dead_owners_kit_serves_until_it_is_gone():
    table = hurt_party("A", "B", "C")
    table.add("Owner", kit=6, status="dead")
    table.do("first_aid", who=["A", "B", "C"], kit="Owner", dice=[2, 1])
    assert table.hp == [11, 11, 10, 0]
    assert table.lines[1:] == [
        "With first aid and a kit, A regains 2 HP: 11/14 HP. [R9]",
        "Owner's kit rolls 2 on its d6: it steps down to a d4. [J10]",
        "With first aid and a kit, B regains 2 HP: 11/14 HP. [R9]",
        "Owner's kit rolls 1 on its d4: it is used up. [J10]",
        "With first aid, C regains 1 HP: 10/14 HP. [R8]",
    ]
    assert "no Healer's Kit" in table.refused("first_aid", who="A", kit="Owner", force=True)


@pytest.mark.parametrize(("max_hp", "dice", "hp"), [(14, [6], 5), (4, [6], 4), (3, [], 3)])
def test_one_who_wakes_during_the_turn_gets_both(max_hp, dice, hp):
    table = with_party(max_hp=max_hp, kit=6)
    table.fell(turns=(1, 1))
    table.do("wait", turns=1)
    table.do("first_aid", who="Aldric", kit="Aldric", dice=dice)
    assert table.state() == ("up", hp)


def test_first_aid_with_no_party():
    plain = Referee().ask("first_aid", dice=[])
    assert (plain["total"], plain["kit"]) == (1, 0)
    with_kit = Referee().ask("first_aid", kit=6, dice=[2])
    assert (with_kit["total"], with_kit["kit"]) == (2, 4)
    assert with_kit["lines"][0].startswith("First aid takes 1 Turn, restores 2 HP")
