"""A host stores what the core hands it, opens from the tail, and trades campaign files."""

import json
from pathlib import Path

import pytest

from py_rules.device import Device
from tests.py_rules.random_play import play
from tests.py_rules.referee import Referee

FIXTURES = Path(__file__).parents[1] / "fixtures/campaigns"


class ForgetfulHost:
    """Opens the campaign afresh for every request, from its checkpoint and last entry."""

    def __init__(self):
        self.entries, self.checkpoint = [], None

    def call(self, text):
        device = Referee(Device())
        start = max(0, len(self.entries) - 1)
        assert device.send(
            {"host": "open", "checkpoint": self.checkpoint, "entries": self.entries[start:]}
        )["ok"]
        while (reply := json.loads(device.engine.call(text))).get("older"):
            start, end = max(0, start - 4), start
            assert device.send({"host": "older", "entries": self.entries[start:end]})["ok"]
        if "store" in reply and "host" not in json.loads(text):
            self.entries[reply["store"]["from"] :] = reply["store"]["entries"]
            self.checkpoint = reply["store"]["checkpoint"]
        return json.dumps(reply)


@pytest.mark.parametrize("seed", range(4))
def test_a_campaign_opened_from_its_tail_plays_like_one_kept_whole(seed):
    def outcome(reply):
        party = [{**character, "id": None} for character in reply.get("party", [])]
        return party, reply.get("lines"), reply.get("error"), reply.get("seconds")

    host = ForgetfulHost()
    for (_, whole), (_, resumed) in zip(play(seed, 400), play(seed, 400, host), strict=True):
        assert outcome(resumed) == outcome(whole)


@pytest.fixture
def exported():
    table = Referee(ForgetfulHost())
    table.add("Zoë")
    table.fell("Zoë")
    table.do("wait", turns=1)
    frame = table.send({"host": "file_frame", "id": "abc", "name": "Barrows"})
    return table, frame["before"] + frame["between"].join(table.engine.entries) + frame["after"]


def test_a_file_reads_back_as_it_was_stored(exported):
    table, text = exported
    reply = table.send({"host": "read_file", "text": "\ufeff" + text.replace("\n", "\r\n")})
    assert (reply["id"], reply["name"]) == ("abc", "Barrows")
    assert reply["store"]["entries"] == table.engine.entries
    assert json.loads(reply["store"]["checkpoint"]) == json.loads(table.engine.checkpoint)


def without_line(number):
    return lambda text: "\n".join(line for at, line in enumerate(text.split("\n")) if at != number)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:-40], "cut short"),
        (lambda text: "[1]", "not a Bedroll campaign"),
        (without_line(2), "damaged at entry 2"),
        (lambda text: text.replace('"hp":0', '"hp":99'), "damaged at entry 2"),
        (lambda text: text.replace('"do":"wait"', '"do":"undo"'), "damaged at entry 3"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "newer Bedroll"),
        (lambda text: text.replace('"format":1', '"format":2,"novelty":1'), "newer Bedroll"),
    ],
)
def test_a_bad_file_is_refused(exported, damage, cause):
    table, text = exported
    assert cause in table.send({"host": "read_file", "text": damage(text)})["error"]


def test_a_campaign_of_format_1_opens_whole_and_plays_on():
    text = (FIXTURES / "format-1.json").read_text("utf-8")
    table = Referee(ForgetfulHost())
    store = table.send({"host": "read_file", "text": text})["store"]
    assert [json.loads(entry) for entry in store["entries"]] == json.loads(text)["entries"]
    table.engine.entries, table.engine.checkpoint = store["entries"], store["checkpoint"]
    table.do("redo")
    assert [(c["name"], c["status"], c["hp"]) for c in table.reply["party"]] == [
        ("Aldric", "up", 14),
        ("Brynn", "down", 0),
        ("Dagna", "dead", 0),
    ]
    assert table.ask("rule_set")["rules"]["name"] == "Our table"
    while table.send({"do": "undo"})["ok"]:
        pass
    assert table.ask("view")["view"]["party"] == []


def test_the_last_rest_and_a_redo_outlast_a_reopening():
    table = Referee(ForgetfulHost())
    table.add()
    table.do("rest", lodging="poor")
    for verb in ("wait", "wait", "undo", "undo", "redo", "redo"):
        table.do(verb, **({"turns": 1} if verb == "wait" else {}))
    assert table.seconds == 8 * 3600 + 1200
    assert table.ask("view")["view"]["last_rest"]["lodging"] == "poor"
