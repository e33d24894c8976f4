"""What players may do, and what they may see."""

import json
import random

import pytest

from py_rules.sync.hub import Guest
from tests.bridge.sync.rig import Referee, new_hub


class Seat(Guest):
    def __init__(self, hub, role="player", plays=None):
        super().__init__(role, f"key of {plays}" if role == "player" else "")
        self.hub = hub
        self.asked = 0
        hub.join(self)
        if plays:
            self.say(type="pick", who=plays)

    def say(self, **message):
        """Returns the last message that came back."""
        return [json.loads(text) for to, text in self.hub.receive(self, message) if to is self][-1]

    def ask(self, **action):
        self.asked += 1
        return self.say(type="request", id=str(self.asked), action=action)


@pytest.fixture
def aldric(hub, laptop):
    return Seat(hub, plays="Aldric")


def test_damage_and_a_potion_count_at_once_and_only_once(laptop, aldric):
    hit = {"type": "request", "id": "x", "action": {"do": "damage", "who": "aldric", "amount": 9}}
    assert aldric.say(**hit) == aldric.say(**hit)
    laptop.sync()
    assert laptop.character("Aldric")["hp"] == 5
    assert not aldric.ask(do="heal", who="Aldric", amount="d6 + 1", source="Potion")["held"]
    laptop.sync()
    assert 7 <= laptop.character("Aldric")["hp"] <= 12


@pytest.mark.parametrize(
    ("action", "words"),
    [
        ({"do": "damage", "who": "Brynn", "amount": 1}, "not your character"),
        ({"do": "heal", "who": ["Aldric", "Brynn"], "amount": 1}, "not your character"),
        ({"do": "damage", "who": "Aldric", "amount": 20, "dice": [20, 6]}, '"dice"'),
        ({"do": "damage", "who": "Aldric", "amount": 20, "save_modifier": 9}, "Only the referee"),
        ({"do": "first_aid", "who": "Aldric"}, "Name your own"),
        ({"do": "first_aid", "who": "Aldric", "by": "Aldric", "kit": "Brynn"}, "not your"),
        ({"do": "first_aid", "who": "Aldric", "by": "Aldric", "force": True}, "Only the referee"),
        ({"do": "undo"}, "Players may"),
        ({"do": ["damage"]}, "Players may"),
        ({"ask": "view"}, "Players may"),
    ],
)
def test_anything_else_is_refused(hub, aldric, action, words):
    assert words in aldric.ask(**action)["error"]
    assert len(hub.ledger.log.rows) == 2


@pytest.mark.parametrize(
    ("role", "message"),
    [
        ("player", {"type": "sync", "places": []}),
        ("viewer", {"type": "sync", "places": []}),
        ("viewer", {"type": "pick", "who": "Brynn"}),
        ("viewer", {"type": "free", "who": "c1"}),
        ("viewer", {"type": "roll", "id": "e1"}),
        ("viewer", {"type": "request", "id": "1", "action": {"do": "undo"}}),
    ],
)
def test_a_role_has_only_its_own_messages(hub, laptop, role, message):
    assert f"A {role} may not" in Seat(hub, role).say(**message)["error"]


def test_a_character_has_one_player_until_freed(hub, laptop, aldric):
    who = laptop.character("Aldric")["id"]
    other = Seat(hub, plays="Brynn")
    assert "Another player has Aldric" in other.say(type="pick", who="Aldric")["error"]
    assert "not your character" in other.say(type="free", who=who)["error"]
    Seat(hub, "referee").say(type="free", who=who)
    assert who in other.say(type="pick", who="Aldric")["mine"]
    assert not aldric.ask(do="damage", who="Aldric", amount=1)["ok"]


def test_first_aid_moves_the_clock_only_when_the_referee_agrees(laptop, aldric):
    aldric.ask(do="damage", who="Aldric", amount=4)
    assert aldric.ask(do="first_aid", who="Aldric", by="Aldric")["held"]
    assert "already" in aldric.ask(do="first_aid", who="Aldric", by="Aldric")["error"]
    laptop.sync()
    assert (laptop.view["seconds"], laptop.held[0]["why"]) == (0, "proposal")
    laptop.settle(apply=laptop.held)
    assert (laptop.view["seconds"], laptop.character("Aldric")["hp"]) == (600, 11)


def test_unlisted_healing_and_a_potion_while_down_are_proposals(laptop, aldric):
    assert aldric.ask(do="heal", who="Aldric", amount=100)["held"]
    laptop.do("damage", who="Aldric", amount=20, dice=[15, 3, 4])
    laptop.sync()
    assert aldric.ask(do="heal", who="Aldric", amount="1d6+1")["held"]


def test_the_falling_player_rolls(hub, laptop, aldric):
    laptop.send({"host": "own_rolls", "who": [laptop.character("Aldric")["id"]]})
    laptop.do("damage", who="Aldric", amount=10)
    laptop.do("damage", who="Brynn", amount=10, dice=[1])
    assert laptop.held == []
    laptop.do("damage", who="Aldric", amount="1d8", dice=[7])
    laptop.sync()
    [pending] = json.loads(hub.view())["view"]["pending"]
    assert not Seat(hub, plays="Brynn").say(type="roll", id=pending["id"])["ok"]
    reply = aldric.say(type="roll", id=pending["id"])
    assert reply["lines"][0].startswith("A hit of 7 (1d8: 7): Aldric falls. Death table")
    assert aldric.say(type="roll", id=pending["id"]) == reply
    laptop.sync()
    assert laptop.held == []


def test_undo_takes_back_a_hit_that_waits_for_its_roll_and_not_the_step_before(laptop, aldric):
    laptop.send({"host": "own_rolls", "who": [laptop.character("Aldric")["id"]]})
    laptop.do("damage", who="Brynn", amount=2)
    laptop.do("damage", who="Aldric", amount=20)
    laptop.sync()
    aldric.ask(do="first_aid", who="Brynn", by="Aldric")
    laptop.sync()
    assert laptop.view["undo"] == "Hit on Aldric"
    assert laptop.do("undo")["lines"] == ["Dismissed: Hit on Aldric."]
    assert (laptop.character("Brynn")["hp"], laptop.view["undo"]) == (7, "Hit on Brynn")

    laptop.do("damage", who="Aldric", amount=20)
    laptop.do("damage", who="Brynn", amount=1)
    assert laptop.do("undo")["lines"] == ["Undone: Hit on Brynn."]


def test_no_second_hit_comes_before_the_first_is_rolled(laptop, aldric):
    laptop.send({"host": "own_rolls", "who": [laptop.character("Aldric")["id"]]})
    laptop.do("damage", who="Aldric", amount=20)
    laptop.send({"host": "own_rolls", "who": []})
    again = laptop.send({"do": "damage", "who": ["Brynn", "Aldric"], "amount": 1})
    assert again["error"].startswith("Aldric's death roll is still to be made.")


def all_that_players_get(wake_dice):
    """The same evening but for one secret roll. Returns what was sent, before and at the waking."""
    hub = new_hub(random.Random(1).randrange)
    sent, receive, join = [], hub.receive, hub.join

    def overheard(mail):
        sent.extend(text for to, text in mail if to.role != "referee")
        return mail

    hub.receive = lambda *args: overheard(receive(*args))
    hub.join = lambda guest: overheard(join(guest))
    laptop, phone = (Referee(hub, random.Random(seed).randrange) for seed in (2, 3))
    for name in ("Aldric", "Brynn"):
        laptop.do("add", name=name, max_hp=9, save=12, level=3)
    laptop.sync()
    phone.sync()
    aldric, brynn, _ = Seat(hub, plays="Aldric"), Seat(hub, plays="Brynn"), Seat(hub, "viewer")
    for device in (laptop, phone):  # the second is held
        device.do("damage", who="Aldric", amount=9, dice=[15, *wake_dice])
        device.sync()
    for verb, fields in [("undo", {}), ("redo", {}), ("wait", {"turns": 2})]:
        laptop.do(verb, **fields)
        laptop.sync()
    laptop.do("damage", who="Aldric", amount=1, dice=[15])
    laptop.settle(dismiss=laptop.held)
    laptop.sync()
    brynn.ask(do="first_aid", who="Aldric", by="Brynn")
    aldric.ask(do="first_aid", who="Aldric", by="Aldric")
    aldric.ask(do="heal", who="Aldric", amount="1d6+1")
    aldric.ask(ask="log")
    Seat(hub, "viewer")
    before = list(sent)
    laptop.do("wait", turns=1)
    laptop.sync()
    return before, sent[-1]


def test_a_secret_roll_changes_no_byte_before_the_waking():
    (soon, woken), (late, still_down) = all_that_players_get([1, 2]), all_that_players_get([6, 6])
    assert len(soon) > 30 and soon == late
    assert "Aldric wakes" in woken and "Aldric wakes" not in still_down
