"""What must hold after any play at all."""

import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from py_rules import Campaign, Engine, Table, apply
from py_rules.campaign import to_text
from py_rules.campaign_file import read_campaign, write_campaign
from py_rules.language import ACTIONS, QUESTIONS, load
from tests.py_rules.random_play import play
from tests.py_rules.referee import Referee, with_party

seeds = pytest.mark.parametrize("seed", range(12))


def played(seed, count=400):
    engine = Engine(randbelow=random.Random(seed).randrange)
    for _ in play(seed, count, engine):
        pass
    return engine


@seeds
def test_after_every_request(seed):
    engine = Engine()
    before = engine.table
    for request, reply in play(seed, 1000, engine):
        table = engine.table
        if "do" not in request or not reply["ok"]:
            assert table == before and table.length == before.length
        for c in table.party:
            assert 0 <= c.hp <= c.max_hp
            assert (c.hp == 0) == (c.status != "up")
            assert (c.wakes_at is not None) == (c.status == "down")
            assert c.wakes_at is None or c.wakes_at >= table.clock
        if request.get("do") not in ("revive", "edit", "remove", "undo", "redo"):
            assert all(
                table.characters[c.id].status == "dead" for c in before.party if c.status == "dead"
            )
            assert table.clock >= before.clock
        before = table


@seeds
def test_undo_restores_exactly_and_so_does_redo(seed):
    engine = Engine()
    table = Referee(engine)
    before = engine.table
    for request, reply in play(seed, 500, engine):
        if reply["ok"] and request.get("do") not in (None, "undo", "redo"):
            after = engine.table
            table.do("undo")
            assert engine.table == before
            table.do("redo")
            assert engine.table == after
        before = engine.table
    while table.send({"do": "undo"})["ok"]:
        pass
    assert engine.table == Table()


@seeds
def test_undoing_and_redoing_steps_in_any_order_leaves_a_sound_campaign(seed):
    rng = random.Random(seed)
    engine = Engine()
    table = Referee(engine)
    undone = 0
    for _ in play(seed, 300, engine):
        if (entries := engine.campaign.history.entries) and rng.random() < 0.4:
            request = {"do": rng.choice(["undo", "redo"]), "entry": rng.choice(entries[-8:]).id}
            undone += table.send(request)["ok"]
    assert undone
    text = write_campaign("a", "b", map(to_text, engine.campaign.history.entries))
    assert read_campaign(text)[2].table == engine.table


@seeds
def test_a_long_wait_equals_many_short_ones(seed):
    long, short = Referee(played(seed)), Referee(played(seed))
    for table in (long, short):
        table.do("add", name="Sleeper", max_hp=9, save=9, status="down", wakes_in=seed + 1)
    long.do("wait", turns=90)
    for _ in range(108):
        short.do("wait", rounds=50)
    assert long.engine.table == short.engine.table
    assert long["Sleeper"]["status"] == "up"


@seeds
def test_entries_rebuild_the_table_forwards_and_backwards(seed):
    engine = played(seed)
    tables = [Table()]
    for entry in engine.campaign.history.entries:
        tables.append(apply(tables[-1], entry))
    assert tables[-1] == engine.table
    assert Campaign.resume(engine.campaign.checkpoint(), []).table == engine.table
    for length in range(len(tables) - 1, -1, -7):
        engine.campaign.rewind(length)
        assert engine.table == tables[length]


WORDS = ["Aldric", "Brynn", "camp", "bed", "down", "dead", "1d6", "until_healed", "gear", "ose"]
JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 25)
    | st.integers()
    | st.floats()
    | st.text(max_size=4)
    | st.sampled_from(WORDS),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(WORDS), inner, max_size=2)
    ),
    max_leaves=4,
)


@pytest.mark.parametrize(
    ("key", "name", "path"),
    [
        (key, *item)
        for key, names in (("do", ACTIONS), ("ask", QUESTIONS))
        for item in names.items()
    ],
)
def test_no_field_of_any_request_can_make_call_raise(key, name, path):
    rng = random.Random(name)
    fields = list(load(path).fields)
    junk = [
        *WORDS,
        0,
        1,
        6,
        12,
        -1,
        10**30,
        1.5,
        True,
        None,
        "",
        "\ud800",
        [],
        {},
        [[]],
        [{}],
        {"a": {}},
        ["Aldric", "Brynn"],
        {"Aldric": {}},
    ]
    usual = {
        "who": "Aldric",
        "amount": 3,
        "lodging": "camp",
        "name": "Hob",
        "max_hp": 4,
        "save": 9,
        "expr": "2d6",
    }
    table = with_party("Aldric", "Brynn", hp=5, kit=6)
    for _ in range(300):
        request = {field: usual[field] for field in fields if field in usual and rng.random() < 0.9}
        request |= {rng.choice(fields): rng.choice(junk) for _ in range(rng.randint(0, 2))}
        reply = table.send({key: name, **request})
        assert reply["ok"] or reply.get("error") or reply.get("needs")
        if reply["ok"] and key == "do" and name not in ("undo", "redo"):
            table.do("undo")


@given(
    st.text()
    | JSON.map(json.dumps)
    | st.dictionaries(st.sampled_from(["do", "ask"]), JSON).map(json.dumps)
)
def test_no_text_can_make_call_raise(text):
    assert json.loads(Engine().call(text))["error"]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[" * 200_000,
        "9" * 5_000,
        '{"do": "wait", "turns": NaN}',
        '{"do": "undo", "ask": "roll"}',
        None,
    ],
    ids=range(6),
)
def test_awkward_text_is_refused(text):
    assert json.loads(Engine().call(text))["error"]
