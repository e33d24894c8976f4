import pytest

from tests.py_rules.referee import DAY, HOUR, Referee, with_party

# HP for each face of the d3, or the one amount where nothing is rolled.
REST_TABLE = {
    ("camp", "night"): [1],
    ("camp", "bed"): [2],
    ("poor", "night"): [1, 2, 3],
    ("poor", "bed"): [2, 3, 4],
    ("comfortable", "night"): [2, 3, 4],
    ("comfortable", "bed"): [3, 4, 5],
    ("lavish", "night"): [3, 4, 5],
    ("lavish", "bed"): [5, 6, 7],
}


@pytest.mark.parametrize(("lodging", "kind"), REST_TABLE)
def test_every_cell_of_the_rest_table(lodging, kind):
    for face, gain in enumerate(REST_TABLE[lodging, kind], 1):
        fields = {"lodging": lodging, "kind": kind, "dice": [] if lodging == "camp" else [face]}
        table = with_party(hp=1)
        table.do("rest", **fields)
        assert (table.hp, table.seconds) == ([1 + gain], DAY if kind == "bed" else 8 * HOUR)
        assert Referee().ask("rest", **fields)["total"] == gain


@pytest.mark.parametrize(
    ("fields", "dice", "gain", "unrested", "hours"),
    [
        ({"lodging": "camp", "lacks": ["gear"]}, [], 0, 2, 8),
        ({"lodging": "camp", "lacks": ["temperature"]}, [], 0, 2, 8),
        ({"lodging": "camp", "lacks": ["shelter"]}, [], 0, 2, 8),
        ({"lodging": "camp", "lacks": ["safety", "provisions"]}, [], 1, 0, 8),
        ({"lodging": "lavish", "lacks": ["gear"]}, [1], 3, 0, 8),
        ({"lodging": "lavish", "lacks": ["provisions"]}, [], 1, 0, 8),
        ({"lodging": "lavish", "lacks": ["safety"], "kind": "bed"}, [], 2, 0, 24),
        ({"lodging": "lavish", "lacks": ["safety", "gear"]}, [], 0, 2, 8),
        ({"lodging": "lavish", "lacks": ["shelter"]}, [], 0, 2, 8),
        ({"lodging": "LAVISH", "kind": "bed", "watch": True}, [1], 3, 0, 8),
        ({"lodging": "camp", "watch": True}, [], 1, 0, 8),
        ({"lodging": "camp", "hours": 7}, [], 1, 0, 7),
        ({"lodging": "camp", "hours": 6}, [], 0, 3, 6),
        ({"lodging": "camp", "hours": 6, "kind": "bed"}, [], 2, 0, 24),
        ({"lodging": "camp", "hours": 6, "kind": "bed", "watch": True}, [], 0, 3, 6),
        ({"lodging": "camp", "needs_hours": 9}, [], 0, 3, 8),
        ({"lodging": "poor", "spoiled": "fleas", "days": 2}, [], 0, 4, 32),
        ({"lodging": "camp", "spoiled": "storm", "lacks": ["shelter"]}, [], 0, 3, 8),
        ({"lodging": "camp", "slept": 8}, [], 1, 0, 0),
        ({"lodging": "camp", "kind": "bed", "slept": 4}, [], 2, 0, 20),
    ],
)
def test_conditions(fields, dice, gain, unrested, hours):
    table = with_party(hp=1, unrested=2)
    table.do("rest", **fields, dice=dice)
    assert (table.hp[0] - 1, table["Aldric"]["unrested"], table.seconds / HOUR) == (
        gain,
        unrested,
        hours,
    )


def test_a_night_encounter_spoils_the_first_day_of_those_hit_since_it_began():
    table = with_party("Before", "During", hp=5)
    table.do("damage", who="Before", amount=1)
    table.do("wait", hours=4)
    table.do("damage", who="During", amount=1)
    table.do("rest", lodging="poor", slept=4, days=2, dice=[1, 2, 3])
    assert table.lines == [
        "A night's rest in poor lodging, 2 days. After 1 day and 4 hours, it is Day 2, 08:00.",
        "Before regains 3 HP (1d3: 1, 2): 7/14 HP. [R11]",
        "During regains 3 HP (1d3: 3): 7/14 HP. "
        "The first day was spoiled (damage during the rest). [R11, R15]",
    ]


def test_a_rest_explains_why_it_gave_nothing():
    table = with_party("A", "B", "C")
    each = {"a": {"spoiled": "nightmares"}, "B": {"lacks": ["shelter"]}}
    table.do("rest", lodging="poor", each=each)
    assert table.lines[1:] == [
        "A's rest is spoiled (nightmares): no HP, and unrested 1. Until a good rest, spells may "
        "not be memorised and penalties may apply. [J14, R16]",
        "B regains no HP: the camp lacks shelter. "
        "Lodging that lacks shelter counts as a camp. [J11, R13]",
        "C rests well: 14/14 HP. [R11]",
    ]


def test_good_rests_come_once_a_day():
    table = with_party("Aldric", "Brynn")
    table.do("rest", lodging="camp", who="Aldric")
    table.do("rest", lodging="camp", each={"Aldric": {"spoiled": "wolves"}})
    assert table.seconds == 16 * HOUR
    table.do("rest", lodging="camp")
    assert table.seconds == 40 * HOUR
    assert table.lines[1] == "Good rests come once a day, so this one is 16 hours longer. [J13]"
    table.do("wait", hours=16)
    table.do("rest", lodging="camp")
    assert table.seconds == 64 * HOUR
    assert "longer" not in str(table.lines)


def test_one_in_bed_makes_it_a_whole_day_for_all():
    table = with_party("Aldric", "Brynn", hp=1)
    table.do("rest", lodging="camp", each={"Brynn": {"kind": "bed", "lodging": "poor"}}, dice=[3])
    assert (table.hp, table.seconds) == ([2, 5], DAY)


def test_dice_go_day_by_day_in_party_order_and_stop_at_full_hp():
    table = with_party("Aldric", "Brynn", hp=11)
    table.do("rest", who=["Brynn", "Aldric"], lodging="poor", days=3, dice=[3, 1, 1, 1])
    assert table.lines[1:] == [
        "Aldric regains 3 HP (1d3: 3): 14/14 HP. [R11]",
        "Brynn regains 3 HP (1d3: 1, 1, 1): 14/14 HP. [R11]",
    ]


def test_those_away_wake_but_rest_only_when_named():
    table = with_party(hp=1)
    table.add("Brynn", away=True, status="down", wakes_in=2)
    assert "not resting" in table.refused("rest", lodging="camp", each={"Brynn": {"watch": True}})
    table.do("rest", lodging="camp")
    assert table.hp == [2, 3]
    table.do("rest", lodging="camp", who="Brynn")
    assert table.hp == [2, 4]


def test_one_who_is_still_unconscious_heals_nothing():
    table = with_party(status="down", wakes_in=49)
    table.do("rest", lodging="lavish")
    assert table.state() == ("down", 0)


def test_until_healed_rests_at_least_a_day_and_until_all_are_well():
    table = with_party("Aldric", "Brynn")
    table.do("rest", lodging="camp", days="until_healed")
    assert table.seconds == 8 * HOUR
    table.fell()
    table.do("rest", lodging="camp", kind="bed", days="until_healed")
    assert (table.hp, table.seconds) == ([14, 14], 8 * HOUR + 6 * DAY)


@pytest.mark.parametrize("fields", [{"lacks": ["gear"]}, {"spoiled": "drums"}, {"hours": 5}])
def test_until_healed_is_refused_only_if_someone_hurt_could_never_heal(fields):
    table = with_party(max_hp=3)
    table.fell()
    table.do("rest", lodging="camp", days="until_healed", **fields)
    assert table.hp == [3]
    table.do("damage", who="Aldric", amount=1)
    assert "Aldric would never heal" in table.refused(
        "rest", lodging="camp", days="until_healed", **fields
    )


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"lodging": "palace"}, "camp, poor, comfortable or lavish"),
        ({"each": {"Aldric": {"lodging": "palace"}}}, 'no lodging called "palace"'),
        ({"each": {"Aldric": {"hours": 3}}}, '"each.Aldric" has an unknown field, "hours"'),
        ({"each": {"Aldric": {}, "aldric": {}}}, "twice"),
        ({"each": {"Nobody": {}}}, 'No one is called "Nobody"'),
        ({"slept": 9}, "slept"),
        ({"hours": 0}, "1 to 24"),
        ({"hours": 25}, "1 to 24"),
        ({"days": 0}, "1 to 3,650"),
        ({"days": 3651}, "1 to 3,650"),
        ({"days": "forever"}, "until_healed"),
        ({"lacks": ["gear", "ale"]}, '"lacks[1]" must be'),
        ({"kind": "nap"}, '"night" or "bed"'),
    ],
)
def test_refusals(fields, cause):
    assert cause in with_party().refused("rest", **{"lodging": "camp", **fields})


def test_a_rest_needs_lodging_and_someone_to_rest():
    assert '"lodging" is missing' in with_party().refused("rest")
    assert "No one" in Referee().refused("rest", lodging="camp")


def test_magic_leaves_a_character_unrested():
    table = with_party(hp=1, unrested=2)
    table.do("heal", who="Aldric", amount=20)
    assert table["Aldric"]["unrested"] == 2


def test_the_same_rest_again_leaves_out_what_belonged_to_one_night():
    table = with_party("Aldric", "Brynn")
    each = {"Brynn": {"watch": True, "spoiled": "bitten"}}
    table.do("rest", lodging="Poor", kind="bed", slept=2, spoiled="wolves", each=each)
    again = {"do": "rest", "lodging": "poor", "kind": "bed"}
    assert table.ask("view")["view"]["last_rest"] == {
        **again,
        "each": {table["Brynn"]["id"]: {"watch": True}},
    }
    table.do("undo")
    assert table.ask("view")["view"]["last_rest"] is None


def test_until_healed_looks_at_every_sleeper_and_names_the_cause():
    table = with_party("Aldric", "Brynn", "Corvin", hp=9)
    table.do("edit", who="Aldric", hp=14)
    rest = {"lodging": "camp", "days": "until_healed"}
    for conditions, cause in [
        ({"spoiled": "ghosts"}, "the rest is spoiled (ghosts)"),
        ({"lacks": ["shelter"]}, "the camp lacks shelter"),
    ]:
        error = table.refused("rest", **rest, each={"Corvin": conditions})
        assert error.startswith(f"Corvin would never heal: {cause}.")


def test_until_healed_stops_at_the_limit_of_days():
    table = with_party(max_hp=3_652, hp=1)
    assert "over 3,650 days" in table.refused("rest", lodging="camp", days="until_healed")
