from tests.py_rules.referee import TURN, Referee, with_party


def test_undo_and_redo_go_to_any_depth_with_the_same_dice():
    table = with_party()
    fall = table.fell(turns=(2, 5))["lines"]
    table.do("wait", turns=7)
    for _ in range(3):
        table.do("undo")
    assert (table.reply["party"], table.seconds) == ([], 0)
    assert "nothing to undo" in table.refused("undo")
    table.do("redo")
    assert table.do("redo")["lines"] == ["Redone: Hit on Aldric.", *fall]
    assert table["Aldric"]["wakes_at"] == 7 * TURN
    table.do("redo")
    assert table.state() == ("up", 3)
    assert "nothing to redo" in table.refused("redo")
    assert table.do("undo")["lines"] == ["Undone: Wait of 7 Turns."]


def test_a_new_action_ends_the_chance_to_redo_but_a_refusal_does_not():
    table = with_party()
    table.do("damage", who="Aldric", amount=1)
    table.do("undo")
    table.refused("kill", who="Nobody")
    table.do("redo")
    table.do("undo")
    table.do("wait", turns=1)
    assert "nothing to redo" in table.refused("redo")


def test_an_earlier_step_is_undone_if_nothing_later_touched_it():
    table = with_party("Aldric", "Brynn")
    first = table.do("damage", who="Aldric", amount=1)["entry"]
    table.do("damage", who="Brynn", amount=2)
    undo = table.do("undo", entry=first)["entry"]
    assert table.hp == [14, 12]
    assert "already undone" in table.refused("undo", entry=first)
    assert first in table.refused("undo", entry=undo)
    assert "no entry" in table.refused("undo", entry="e0")
    table.do("undo")
    assert table.hp == [14, 14]
    table.do("redo", entry=first)
    assert table.hp == [13, 14]
    table.do("redo")
    assert table.hp == [13, 12]


def test_a_later_change_to_its_characters_or_clock_stands_in_the_way():
    table = with_party("Aldric", "Brynn")
    hit = table.do("damage", who="Aldric", amount=1)["entry"]
    table.do("heal", who="Aldric", amount=1)
    assert 'Undo "Healing for Aldric" first' in table.refused("undo", entry=hit)
    table.do("undo")
    table.do("wait", rounds=1)
    assert 'Undo "Wait of 1 round" first' in table.refused("undo", entry=hit)


def test_a_step_that_used_no_time_is_undone_after_time_has_passed():
    table = with_party(hp=5)
    potion = table.do("heal", who="Aldric", amount=3)["entry"]
    table.do("wait", days=1)
    table.do("undo", entry=potion)
    assert table.hp == [5]


def test_no_one_is_put_back_down_on_a_later_clock():
    for verb, fields in [("heal", {"amount": 3}), ("remove", {}), ("edit", {"hp": 1})]:
        table = with_party()
        table.fell()
        step = table.do(verb, who="Aldric", **fields)["entry"]
        table.do("wait", turns=1)
        assert "Wait of 1 Turn" in table.refused("undo", entry=step)


def test_a_wait_is_not_undone_under_someone_who_fell_after_it():
    table = with_party()
    wait = table.do("wait", days=10)["entry"]
    table.fell()
    assert "Hit on Aldric" in table.refused("undo", entry=wait)


def test_undoing_a_wait_brings_later_wounds_back_with_the_clock():
    table = with_party()
    wait = table.do("wait", days=10)["entry"]
    table.do("damage", who="Aldric", amount=3)
    table.do("undo", entry=wait)
    assert (table.seconds, table.hp) == (0, [11])
    table.do("wait", turns=7)
    assert "too late" in table.refused("first_aid", who="Aldric")


def test_undo_never_makes_two_of_a_name():
    table = with_party()
    removal = table.do("remove", who="Aldric")["entry"]
    table.add("Aldric")
    assert "already" in table.refused("undo", entry=removal)


def test_redo_out_of_order_is_refused_where_the_steps_depend_on_each_other():
    table = with_party()
    table.do("damage", who="Aldric", amount=1)
    second = table.do("damage", who="Aldric", amount=2)["entry"]
    table.do("undo")
    table.do("undo")
    assert "cannot be redone" in table.refused("redo", entry=second)
    assert "cannot be redone" in table.refused("redo", entry="e0")


def test_a_wait_is_not_redone_past_the_waking_of_someone_it_did_not_wake():
    table = with_party()
    table.fell()
    table.do("heal", who="Aldric", amount=1)
    wait = table.do("wait", days=1)["entry"]
    table.do("undo")
    table.do("undo")
    assert "unconscious for too long" in table.refused("redo", entry=wait)


def test_a_change_of_rules_is_undone_unless_something_later_needs_it():
    table = Referee()
    bard = {"name": "Bard", "saves": [{"level": 1, "save": 13}]}
    first = table.do("rules", change={"classes": [bard]})["entry"]
    table.do("rules", change={"level_0_save": 15})
    assert "Change of rules" in table.refused("undo", entry=first)
    table.do("undo")
    table.add("Finn", **{"class": "Bard"})
    assert "Finn has no Save vs Death" in table.refused("undo", entry=first)


def test_anothers_fall_and_a_change_of_rules_do_not_stand_in_the_way():
    table = with_party("Aldric", "Brynn")
    hit = table.do("damage", who="Aldric", amount=5)["entry"]
    table.fell("Brynn")
    table.do("rules", change={"kit": {"die": 8}})
    table.do("undo", entry=hit)
    assert table.hp == [14, 0]


def test_a_hit_is_not_undone_once_the_clock_has_moved():
    table = with_party("Aldric", "Brynn")
    hit = table.do("damage", who="Aldric", amount=5)["entry"]
    table.do("wait", turns=1)
    assert table.refused("undo", entry=hit).startswith('"Hit on Aldric" cannot be undone')


def test_undo_keeps_those_whom_a_step_only_looked_at():
    table = with_party("Aldric", "Brynn")
    table.do("damage", who="Aldric", amount=5)
    table.do("first_aid", who="Aldric", by="Brynn")
    table.do("undo")
    assert table.hp == [9, 14]
