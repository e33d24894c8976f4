from fractions import Fraction

import pytest

# A short table with a row of every kind, where a further hit can wake too.
GRITTY = {
    "waking": {"turns": 3},
    "death": {
        "die": 4,
        "falling": [
            {"from": 1, "to": 1, "outcome": "dead"},
            {"from": 2, "to": 3, "outcome": "unconscious"},
            {"from": 4, "to": 4, "outcome": "awake", "hp": "1d3+1"},
        ],
        "further": [
            {"from": 1, "to": 2, "outcome": "dead"},
            {"from": 3, "to": 3, "outcome": "unconscious"},
            {"from": 4, "to": 4, "outcome": "awake", "hp": "1d2"},
        ],
    },
}
DOWN = {"hp": 0, "status": "down", "wakes_in": 5}


def dying(throws):
    return str(sum(chance for chance, party in throws if party[0]["status"] == "dead"))


@pytest.mark.parametrize("save", range(1, 31))
def test_one_roll_kills_on_a_1_or_a_failed_save(game, save):
    fails = Fraction(min(20, save - 1), 20)
    assert game.ask("death", save=save)["chance"] == str(Fraction(1, 20) + Fraction(9, 20) * fails)


@pytest.mark.parametrize("rolls", [0, 1, 2, 1000])
def test_further_rolls_compound(game, rolls):
    chance = game.ask("death", save=12, rolls=rolls)["chance"]
    assert chance == str(1 - Fraction(281, 400) ** rolls)


def test_a_character_brings_their_class_and_bonus(game):
    game.do("add", name="Brynn", max_hp=9, level=5, save_bonus=2, **{"class": "Cleric"})
    assert game.ask("death", who="brynn", save_modifier=-5) == {
        "chance": "119/400",
        "about": "29.8%",
    }


def test_a_fraction_longer_than_python_will_print(game):
    rows = [{"from": 1, "to": 1, "save": True, "outcome": "unconscious"}]
    rows.append({"from": 2, "to": 999, "outcome": "unconscious"})
    game.do("rules", change={"death": {"die": 999, "falling": rows, "further": rows}})
    bottom = game.ask("death", save=2, rolls=1000)["chance"].partition("/")[2]
    assert len(bottom) > 4300
    assert int(bottom[:-4000]) * 10**4000 + int(bottom[-4000:]) == 19_980**1000


@pytest.mark.parametrize(
    ("rules", "character", "hit"),
    [
        ({"waking": {"turns": 3}}, {"hp": 3}, {"amount": "1d4", "save_modifier": -2}),
        ({"waking": {"turns": 3}}, {"hp": 1}, {"amount": "1d2-2", "half": "Aldric"}),
        ({"name": "Same"}, DOWN, {"amount": 1}),
        ({"name": "Same"}, DOWN, {"amount": 0}),
        ({"death": {"unconscious_save": False}}, DOWN, {"amount": 4}),
        (GRITTY, {"hp": 2}, {"amount": "1d3", "times": 3}),
        (GRITTY, DOWN, {"amount": "1d2+2", "times": 3, "half": "Aldric"}),
    ],
)
def test_the_odds_of_a_hit_are_those_of_playing_every_throw(game, rules, character, hit):
    game.do("rules", change=rules)
    game.do("add", name="Aldric", max_hp=3, save=12, save_bonus=1, **character)
    throws = game.every_throw({"do": "damage", "who": "Aldric", **hit})
    (odds,) = game.ask("hit", who="Aldric", **hit)["targets"]
    assert odds["dies"]["exact"] == dying(throws)


def test_a_hit_on_several(game):
    for name in ("Aldric", "Brynn", "Corvin"):
        game.do("add", name=name, max_hp=4, save=12)
    game.do("kill", who="Corvin")
    targets = game.ask("hit", who=["Aldric", "Brynn", "Corvin"], amount="1d8", half="Brynn")[
        "targets"
    ]
    assert [(t["name"], t["falls"]["exact"], t["dies"]["exact"]) for t in targets] == [
        ("Aldric", "5/8", "119/640"),
        ("Brynn", "1/8", "119/3200"),
    ]


def test_rounds_in_a_fire(game):
    game.do("add", name="Aldric", max_hp=3, save=12, **DOWN)
    risk = [after["about"] for after in game.ask("fire", who="Aldric")["dead_after"]]
    assert risk == ["29.8%", "50.6%", "65.3%", "75.6%", "82.9%"]
    game.do("rules", change=GRITTY)
    played = game.every_throw({"do": "damage", "who": "Aldric", "amount": 1, "times": 3})
    assert game.ask("fire", who="Aldric", amount=1)["dead_after"][2]["exact"] == dying(played)


def test_the_rows_of_the_table(game):
    rows = game.ask("death_rows")
    assert [row["chance"]["about"] for row in rows["falling"]] == ["5%", "45%", "45%", "5%"]
    assert [(row["least"], row["most"]) for row in rows["further"]] == [(1, 1), (2, 10), (11, 20)]


def test_other_rules_can_be_asked_about_without_using_them(game):
    assert game.ask("death", save=2, rules="ose")["chance"] == "1"
    assert game.ask("death", save=12)["chance"] == "119/400"


def test_refusals(game):
    game.do("add", name="Aldric", max_hp=100_000, save=12)
    assert '"save"' in game.refusal("death")
    assert "either" in game.refusal("death", save=12, who="Aldric")
    assert "1,000" in game.refusal("death", save=12, rolls=1001)
    assert "too large" in game.refusal("hit", who="Aldric", amount="10d100", times=90)
    game.do("kill", who="Aldric")
    assert "is dead" in game.refusal("death", who="Aldric")
