import icepool
import pytest


def fallen(game, wakes_in):
    game.do(
        "add", name="Aldric", level=5, max_hp=20, hp=0, save=9, status="down", wakes_in=wakes_in
    )


def test_players_learn_nothing_of_the_wake_time(game):
    fallen(game, 1)
    early = game.ask("aid_or_wait", who="Aldric")
    game.do("edit", who="Aldric", wakes_in=12)
    assert game.ask("aid_or_wait", who="Aldric") == early
    assert early["patients"][0]["aid"] == {"hp": "1 HP", "time": "in 1 Turn"}
    assert early["patients"][0]["wait"] == {
        "hp": "5 HP",
        "time": "2–12 Turns after falling, 7 on average",
    }


@pytest.mark.parametrize("wakes_in", [1, 2, 9])
@pytest.mark.parametrize("with_level", [False, True])
def test_the_referee_is_told_what_then_happens(game, wakes_in, with_level):
    game.do("rules", change={"first_aid": {"wakes_with_level": with_level}})
    fallen(game, wakes_in)
    (choice,) = game.ask("aid_or_wait", who="Aldric", secrets=True)["patients"]
    assert choice["aid"]["hp"] == f"{game.do('first_aid', who='Aldric')['party'][0]['hp']} HP"
    game.do("undo")
    assert choice["wait"]["hp"] == f"{game.do('wait', turns=wakes_in)['party'][0]['hp']} HP"
    assert choice["wait"]["time"].startswith(f"in {wakes_in} Turn")


def test_a_later_patient_waits_their_turn_and_may_find_the_kit_empty(game):
    fallen(game, 3)
    game.do("add", name="Brynn", max_hp=5, hp=1, save=9, kit=4)

    def aid(*who):
        (choice,) = game.ask("aid_or_wait", who=who, kit="Brynn", force=True)["patients"]
        return choice["aid"]

    assert aid("Aldric", "Brynn") == {"hp": "2 HP", "time": "in 1 Turn"}
    assert aid("Brynn", "Aldric") == {"hp": "1–2 HP", "time": "in 2 Turns"}


@pytest.mark.parametrize("die", [4, 6, 8, 10, 12])
@pytest.mark.parametrize("steps_down_on", [1, 2, 3, 7])
def test_uses_left_in_a_kit_agree_with_icepool(game, die, steps_down_on):
    def use(kit):
        if kit == 0:
            return 0
        return (icepool.d(kit) <= steps_down_on).if_else(kit - 2 if kit > 4 else 0, kit)

    game.do("rules", change={"kit": {"steps_down_on": steps_down_on}})
    expected = icepool.mean_time_to_absorb(use, icepool.Die([die]))
    assert game.ask("kit", die=die)["uses"]["exact"] == str(expected)


def test_a_new_kit_and_no_kit(game):
    game.do("add", name="Brynn", max_hp=5, save=9)
    assert game.ask("kit")["uses"]["exact"] == "5"
    assert game.ask("kit", who="Brynn")["uses"]["exact"] == "0"
    assert "either" in game.refusal("kit", who="Brynn", die=6)
