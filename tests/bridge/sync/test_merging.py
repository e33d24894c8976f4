"""Two referee devices that acted apart, and what becomes of their steps."""

import json
import random

import pytest

from py_rules.campaign_file import read_campaign, write_campaign
from py_rules.sync.hub import Guest
from tests.bridge.sync.rig import Referee


def meet(first, second):
    for device in (first, second, first):
        device.sync()
    assert first.entries == second.entries
    assert first.view["sync"] == second.view["sync"]
    assert first.view["sync"]["waiting"] == 0


def test_two_offline_hits_both_count(laptop, phone):
    for device in (laptop, phone):
        assert device.do("damage", who="Aldric", amount=3)["view"]["sync"]["waiting"] == 1
    meet(laptop, phone)
    assert (phone.character("Aldric")["hp"], phone.held) == (8, [])


def test_two_rests_are_one_night_until_a_referee_says_otherwise(laptop, phone):
    for device in (laptop, phone):
        device.do("rest", lodging="camp")
    meet(laptop, phone)
    assert laptop.view["seconds"] == 8 * 3600
    [held] = laptop.held
    assert held["reason"] == "Meanwhile, another device changed Aldric, Brynn and the time."
    laptop.settle(dismiss=[held])
    meet(laptop, phone)
    assert (phone.view["seconds"], phone.held) == (8 * 3600, [])


def test_a_hit_that_would_now_fell_is_held_and_keeps_its_damage_die(laptop, phone):
    laptop.do("damage", who="Aldric", amount=10)
    phone.do("damage", who="Aldric", amount="1d8", dice=[6])
    meet(laptop, phone)
    assert phone.character("Aldric")["hp"] == 4
    assert phone.settle(apply=phone.held, dice=[])["needs"]["for"] == "Aldric's death table"
    reply = phone.settle(apply=phone.held, dice=[1])
    assert reply["lines"] == ["A hit of 6 (1d8: 6): Aldric falls. Death table 1: Dead. [R1]"]


def test_a_death_is_not_quietly_turned_into_a_scratch(laptop, phone):
    laptop.do("edit", who="Brynn", max_hp=30, hp=30)
    phone.do("damage", who="Brynn", amount=9, dice=[1])
    meet(laptop, phone)
    assert "Dead" in laptop.held[0]["told"][0]["text"]


def test_a_face_is_not_given_to_another_character(laptop, phone):
    laptop.do("edit", who="Aldric", max_hp=30, hp=30)
    laptop.do("edit", who="Brynn", max_hp=30, hp=14)
    phone.do("edit", who="Brynn", max_hp=30, hp=30)
    phone.do("damage", who=["Aldric", "Brynn"], amount=14, dice=[1])
    meet(laptop, phone)
    edit, hit = phone.held
    reply = phone.settle(dismiss=[edit], apply=[hit], dice=[])
    assert reply["needs"]["for"] == "Brynn's death table"
    assert len(phone.held) == 2


def test_the_first_held_step_stops_the_queue(laptop, phone):
    laptop.do("wait", turns=1)
    phone.do("wait", turns=1)
    phone.do("heal", who="Brynn", amount=1)
    phone.do("add", name="Corvin", max_hp=4, save=13)
    phone.do("damage", who="Corvin", amount=1)
    meet(laptop, phone)
    wait, *later = laptop.held
    assert [each["batch"] for each in later] == [wait["id"]] * 3
    assert "settle that first" in laptop.settle(apply=later)["error"]
    # A step made now is made on the table as it is, so it does not wait.
    phone.do("damage", who="Aldric", amount=1)
    assert laptop.settle(dismiss=[wait], apply=later)["ok"]
    meet(laptop, phone)
    assert [each["hp"] for each in phone.view["party"]] == [13, 9, 3]
    assert (phone.view["seconds"], phone.held) == (600, [])


def test_two_characters_of_one_name_are_not_both_added(laptop, phone):
    for device in (laptop, phone):
        device.do("add", name="Corvin", max_hp=4, save=13)
    meet(laptop, phone)
    assert "already someone" in phone.held[0]["reason"]
    assert "cannot be applied" in phone.settle(apply=phone.held)["error"]


def test_two_referees_cannot_both_apply_a_step(laptop, phone):
    for device in (laptop, phone):
        device.do("wait", turns=1)
    meet(laptop, phone)
    for device in (laptop, phone):
        assert device.settle(apply=device.held)["ok"]
    meet(laptop, phone)
    assert (phone.view["seconds"], phone.held) == (1200, [])


def test_two_outcomes_of_one_held_hit_are_put_to_the_referee(laptop, phone):
    for device in (laptop, phone):
        device.do("damage", who="Aldric", amount=8)
    meet(laptop, phone)
    laptop.settle(apply=laptop.held, dice=[20, 3])
    phone.settle(apply=phone.held, dice=[1])
    meet(laptop, phone)
    assert phone.character("Aldric")["hp"] == 3
    assert "Undo it there first" in phone.settle(apply=phone.held)["error"]
    phone.do("undo")
    phone.settle(apply=phone.held)
    assert phone.character("Aldric")["status"] == "dead"


def test_undoing_twice_does_nothing(laptop, phone):
    laptop.do("damage", who="Aldric", amount=2)
    laptop.do("damage", who="Aldric", amount=3)
    meet(laptop, phone)
    for device in (laptop, phone):
        device.do("undo")
    meet(laptop, phone)
    assert (phone.character("Aldric")["hp"], phone.held) == (12, [])


def test_an_undo_takes_back_only_its_own_step(laptop, phone):
    laptop.do("edit", who="Aldric", hp=5)
    meet(laptop, phone)
    laptop.do("heal", who="Aldric", amount=3)
    phone.do("heal", who="Aldric", amount=20)
    phone.do("undo")
    meet(laptop, phone)
    assert (phone.character("Aldric")["hp"], phone.held) == (8, [])


@pytest.mark.parametrize("before_it_is_known_to_be_held", [True, False])
def test_undoing_a_held_step_dismisses_it(laptop, phone, before_it_is_known_to_be_held):
    laptop.do("wait", turns=1)
    step = phone.do("wait", turns=2)["entry"]
    if not before_it_is_known_to_be_held:
        meet(laptop, phone)
    phone.do("undo", entry=step)
    meet(laptop, phone)
    assert (phone.view["seconds"], phone.held) == (600, [])


def test_held_steps_travel_in_an_export(laptop, phone):
    for device in (laptop, phone):
        device.do("wait", turns=1)
    meet(laptop, phone)
    text = write_campaign("c", "Keep", phone.entries)
    assert [held.id for held in read_campaign(text)[2].table.held] == [phone.held[0]["id"]]


def test_a_restored_bridge_gets_back_what_it_lost_and_little_more(hub, laptop, phone):
    for _ in range(300):
        laptop.do("wait", rounds=1)
        laptop.sync()
    log = hub.ledger.log
    log.rows, log.kept_checkpoint = log.rows[:295], None
    traffic = [json.loads(text) for text in laptop.sync()]
    assert [row[2] for row in log.rows] == laptop.entries
    assert laptop.view["seconds"] == 3000
    assert 7 <= sum(len(message["entries"]) for message in traffic) < 60


def test_a_log_with_the_same_last_entry_after_others_is_not_mistaken(hub, laptop, phone):
    backup = hub.ledger.log.rows
    laptop.do("heal", who="Aldric", amount=1)
    laptop.do("heal", who="Brynn", amount=1)
    laptop.do("wait", turns=1)
    laptop.sync()
    first, second, last = map(json.loads, laptop.entries[2:])
    hub.ledger.log.rows = backup
    hub.receive(Guest("referee"), {"type": "sync", "places": [], "entries": [second, first, last]})
    meet(laptop, phone)


def test_reconnecting_costs_what_was_missed(hub, laptop, phone):
    for _ in range(450):
        laptop.do("wait", rounds=1)
    meet(laptop, phone)
    laptop.do("wait", rounds=1)
    laptop.sync()
    phone.open()
    asked, answer = map(json.loads, phone.sync())
    assert (len(asked["entries"]), len(answer["entries"])) == (0, 1)
    assert phone.oldest == 450


def test_a_campaign_begun_offline_joins_one_with_steps_of_its_own(hub, laptop):
    tablet = Referee(hub, random.Random(4).randrange)
    tablet.do("add", name="Corvin", max_hp=4, save=13)
    meet(tablet, laptop)
    assert sorted(each["name"] for each in laptop.view["party"]) == ["Aldric", "Brynn", "Corvin"]


@pytest.mark.parametrize(
    ("change", "code", "words"),
    [
        ({"format": 2, "colour": "red"}, "update_bridge", "Update the bridge"),
        ({"read": {}}, "refused", "wrote what it did not read"),
        ({"title": "\ud800"}, "refused", "valid Unicode"),
        ({"action": {"do": "hold"}}, "refused", "does not say what it did"),
    ],
)
def test_one_bad_entry_keeps_its_whole_message_out(hub, laptop, change, code, words):
    laptop.do("wait", turns=1)
    laptop.do("wait", turns=1)
    message = json.loads(laptop.send({"host": "connected"})["send"][0])
    message["entries"][1] |= change
    [(_, text)] = hub.receive(Guest("referee"), message)
    assert json.loads(text)["code"] == code and words in text
    assert len(hub.ledger.log.rows) == 2
    laptop.sync()
    assert len(hub.ledger.log.rows) == 4


def test_a_step_is_sent_as_soon_as_the_last_is_answered(hub, laptop):
    guest = Guest("referee")
    [first] = laptop.do("wait", turns=1)["send"]
    assert "send" not in laptop.do("wait", turns=2)
    [(_, answer)] = hub.receive(guest, json.loads(first))
    reply = laptop.send({"host": "heard", "text": answer})
    assert (reply["news"], reply["store"]["entries"]) == ([], [])
    assert [e["action"]["turns"] for e in json.loads(reply["send"][0])["entries"]] == [2]


@pytest.mark.parametrize(
    ("turns", "heard"), [(1, ["wait", "undo"]), (9, ["undo"])], ids=["briefly away", "long away"]
)
def test_a_device_is_not_told_old_or_undone_news(hub, laptop, phone, turns, heard):
    for _ in range(turns):
        laptop.do("wait", turns=1)
    laptop.do("kill", who="Aldric")
    laptop.do("undo")
    laptop.sync()
    [asked] = phone.send({"host": "connected"})["send"]
    [(_, text)] = hub.receive(Guest("referee"), json.loads(asked))
    assert [each["verb"] for each in phone.send({"host": "heard", "text": text})["news"]] == heard
