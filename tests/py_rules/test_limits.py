"""Each stated limit: just inside it works, and just past it is refused."""

import json

import pytest

from py_rules import Add, Campaign, Engine
from py_rules.campaign import to_text
from tests.py_rules.referee import DAY, Referee, with_party


@pytest.fixture(scope="module")
def full_party():
    engine = Engine()
    for number in range(1000):
        engine.do(Add(name=f"{number:x>200}", max_hp=1_000_000, hp=500, save=2))
    return engine.campaign.checkpoint()


@pytest.fixture
def crowd(full_party):
    table = Referee(Engine(Campaign.resume(full_party, [])))
    return table, [character.id for character in table.engine.table.party]


def stored_size(table):
    return len(to_text(table.engine.campaign.history.entries[-1]))


def test_a_party_of_a_thousand(crowd):
    table, _ = crowd
    assert "up to 1,000" in table.refused("add", name="One more", max_hp=1, save=9)


def test_a_hundred_thousand_hits_are_summarised(crowd):
    table, everyone = crowd
    assert "100,000 steps" in table.refused("damage", who=everyone, amount=1, times=101)
    assert "100,000 steps" in table.refused("heal", who=everyone, amount="101d6")
    table.do("damage", who=everyone, amount=1, times=100)
    assert set(table.hp) == {400}
    assert len(table.lines) == 1000
    assert table.lines[0].startswith("After 100 hits, xxx")
    assert stored_size(table) < 2_000_000


def test_a_summary_keeps_each_fate():
    table = with_party("Aldric", "Brynn", max_hp=600)
    table.do("edit", who="Brynn", max_hp=5000, hp=5000)
    table.do("damage", who=["Aldric", "Brynn"], amount=1, times=601, dice=[15, 1, 1, 1])
    assert table.lines == [
        "After 601 hits, Aldric is dead. [R3]",
        "A hit of 1: Aldric is hit while down. Death table 1: Dead. [R2]",
        "After 601 hits, Brynn is at 4399/5000 HP. [R3]",
    ]


def test_dice_count_as_steps_too(crowd):
    table, _ = crowd
    assert "100,000 steps" in table.refused("rest", lodging="camp", days=101)
    assert "100,000 steps" in table.refused("rest", lodging="poor", days=51)
    assert table.send({"do": "rest", "lodging": "poor", "days": 50})["ok"]
    assert stored_size(table) < 2_000_000


def test_ten_years_of_rest():
    table = with_party(hp=1, max_hp=3652)
    assert "over 3,650 days" in table.refused("rest", lodging="camp", days="until_healed")
    table.do("rest", lodging="camp", days=3650, hours=24)
    assert (table.hp, table.seconds, len(table.lines)) == ([3651], 3650 * DAY, 2)


def test_times_stops_at_a_thousand():
    assert "1 to 1,000" in with_party().refused("damage", who="Aldric", amount=0, times=1001)


@pytest.mark.parametrize(
    ("padding", "allowed"),
    [(" " * 999_972, True), (" " * 999_975, False), ("é" * 500_000, False)],
    ids=range(3),
)
def test_an_action_of_one_megabyte(padding, allowed):
    reply = json.loads(Engine().call('{"do": "wait", "turns": 1}' + padding))
    assert reply["ok"] if allowed else "1 MB" in reply["error"]
