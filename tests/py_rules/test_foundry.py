"""The core's side of the Foundry module, against a world that is plain data."""

import json
import random

import pytest

from py_rules.device import Device
from py_rules.foundry.actor import Actor
from py_rules.house_rules import HOUSE_RULES

ALDRIC = "Actor.aldric"


class World:
    """One actor and a clock, and a keeper that does each job that it is given."""

    def __init__(self, hp=5, seed=0):
        self.device = Device(randbelow=random.Random(seed).randrange)
        self.time, self.memory, self.played, self.told = 1_000, None, [], []
        self.sheet = {
            "uuid": ALDRIC,
            "name": "Aldric",
            "system": {
                "hp": {"value": hp, "max": 10},
                "saves": {"death": {"value": 12}},
                "details": {"level": 3, "class": "Fighter"},
            },
            "statuses": [],
            "is_token": False,
            "is_retainer": False,
            "in_party": True,
            "has_player": False,
            "mark": None,
            "writes": 0,
            "notes": [],
        }
        self.hp = self.sheet["system"]["hp"]
        self.notes_made = 0

    def call(self, message):
        return json.loads(self.device.call(json.dumps(message)))

    @property
    def character(self):
        return self.device.table.party[0]

    def note(self, **happening):
        self.notes_made += 1
        name = f"n{self.notes_made}"
        note = {"id": name, "uuid": ALDRIC, "after": name, "time": self.time}
        self.sheet["notes"].append({**note, "from": self.hp["value"], **happening})
        if type(happening.get("to")) is int:
            self.hp["value"] = happening["to"]

    def job(self, **more):
        world = {"time": self.time, "memory": self.memory, "played": self.played}
        question = {"ask": "next_job", "sheets": [self.sheet], **world, **more}
        reply = self.call({"host": "foundry", "question": question})
        assert reply["ok"], reply
        return reply

    def settle(self, faces=None, jobs=100):
        for _ in range(jobs):
            job = self.job()
            if "mirror" in job:
                self.mirror(job["mirror"])
            elif play := job.get("play"):
                dice = {"dice": faces} if faces and play.get("throw") else {}
                if "action" in play:
                    self.call({**play["action"], **dice})
                self.played.append(play["key"])
            else:
                return job
        assert jobs < 100, "The jobs never end."
        return None

    def mirror(self, mirror):
        for write in mirror["writes"]:
            for path, value in write["fields"].items():
                *steps, last = path.split(".")
                place = self.sheet
                for step in steps:
                    place = place[step]
                place[last] = value
            if write["statuses"]:
                self.sheet["statuses"] = [name for name, on in write["statuses"].items() if on]
            if "mark" in write:
                self.sheet |= {"mark": write["mark"], "writes": self.sheet["writes"] + 1}
            self.sheet["notes"] = [n for n in self.sheet["notes"] if n["id"] not in write["clear"]]
        self.time += mirror["advance"]
        self.told += mirror["tellings"]
        self.memory = mirror["memory"]


@pytest.fixture
def world():
    world = World()
    world.settle()
    return world


@pytest.mark.parametrize(
    ("name", "quantity", "flags", "kit"),
    [
        ("Healer's Kit", 1, {}, 6),
        ("healers kit", 1, {}, 6),
        ("Healer’s Kit (3)", 3, {}, 6),
        ("Healer's Kit [d8]", 1, {}, 8),
        ("Healer's Kit (d8)", 1, {"bedroll": {"die": 4}}, 4),
        ("Healer's Kit", 0, {}, 0),
        ("Healer's Kit", 0.0, {}, 0),
        ("Healer's Kitten", 1, {}, 0),
    ],
)
def test_finds_the_kit(name, quantity, flags, kit):
    item = {"name": name, "type": "item", "system": {"quantity": {"value": quantity}}}
    assert Actor({"items": [{**item, "flags": flags}]}, HOUSE_RULES).kit == kit


def test_each_side_keeps_the_facts_that_it_changed(world):
    world.sheet["system"]["details"]["level"] = "4"
    world.call({"do": "edit", "who": "Aldric", "max_hp": 15})
    world.settle()
    assert (world.character.level, world.hp["max"]) == (4, 15)


def test_undoing_a_change_of_level_changes_the_sheet_back(world):
    world.sheet["system"]["details"]["level"] = 4
    world.settle()
    world.call({"do": "undo"})
    world.settle()
    assert (world.character.level, world.sheet["system"]["details"]["level"]) == (3, 3)


def test_hp_typed_above_the_maximum_stand(world):
    world.note(to=12)
    world.settle()
    assert world.hp == {"value": 12, "max": 10}
    world.note(change=-3)
    world.settle()
    assert (world.hp, world.character.max_hp) == ({"value": 9, "max": 10}, 10)


def test_a_potion_elsewhere_and_a_typed_hit_both_count(world):
    world.call({"do": "heal", "who": "Aldric", "amount": 4})
    world.note(to=2)
    world.settle()
    assert world.hp["value"] == 6


def test_new_hit_dice_are_no_wound():
    world = World(hp=10)
    world.settle()
    world.note(to=6, with_max=True)
    world.hp["max"] = 6
    world.settle()
    assert (world.character.health, world.character.hurt_at) == ("6/6 HP", None)


def test_a_blank_sheet_asks_nothing_until_a_fall():
    world = World()
    world.sheet["system"] |= {"saves": {"death": {"value": 0}}, "details": {"class": ""}}
    world.note(to=3)
    assert (world.settle()["doubts"], world.sheet["notes"], world.hp["value"]) == ([], [], 3)
    world.note(change=-2)
    world.note(change=-2)
    assert [doubt["about"] for doubt in world.settle()["doubts"]] == ["save"]


def test_takes_over_a_character_of_the_same_name():
    world = World()
    world.call({"do": "add", "name": "ALDRIC", "class": "Thief", "max_hp": 4})
    world.settle()
    [character] = world.device.table.party
    assert (character.link, character.class_, character.health) == (ALDRIC, "Fighter", "5/10 HP")


def test_never_takes_over_the_dead():
    world = World()
    world.call({"do": "add", "name": "Aldric", "save": 9, "max_hp": 4, "hp": 0, "status": "dead"})
    world.settle()
    party = [(c.name, c.status) for c in world.device.table.party]
    assert party == [("Aldric", "dead"), ("Aldric 2", "up")]


def test_one_who_is_removed_stays_out_until_hit(world):
    world.call({"do": "remove", "who": "Aldric"})
    world.settle()
    assert world.device.table.party == []
    world.note(change=-1)
    world.settle()
    assert world.character.hp == world.hp["value"] == 4


def test_a_turn_passed_on_both_sides_is_one_turn(world):
    world.call({"do": "wait", "turns": 1})
    world.time += 600
    world.settle()
    assert (world.device.table.clock, world.time) == (600, 1_600)


def test_undoing_a_wait_that_the_gm_has_rewound_does_not_rewind_again(world):
    world.time += 200_000
    world.settle()
    world.time -= 200_000
    world.settle()
    world.call({"do": "undo"})
    world.settle()
    assert (world.device.table.clock, world.time) == (0, 1_000)


def test_a_long_evening_elsewhere_floods_no_chat(world):
    for _ in range(30):
        world.call({"do": "heal", "who": "Aldric", "amount": "1d2"})
    world.told.clear()
    world.settle()
    assert (world.told, world.hp["value"]) == ([], 10)


@pytest.mark.parametrize(
    "junk", [None, 7, "x", [], {}, -(10**30), {"do": ["kill"]}, {"do": "kill"}]
)
@pytest.mark.parametrize("key", ["time", "from", "change", "to", "action", "request", "after"])
def test_nothing_that_a_player_writes_stops_the_keeper(world, key, junk):
    world.sheet["mark"] = json.dumps({**json.loads(world.sheet["mark"]), "sheet": junk})
    world.note(**{key: junk})
    world.settle(faces=[15, 1, 1])
    assert world.sheet["notes"] == []
    assert world.character.status != "dead"


def test_an_action_left_on_an_actor_reaches_no_one_else(world):
    world.call({"do": "add", "name": "Brynn", "class": "Cleric", "max_hp": 9})
    world.note(action={"do": "damage", "who": "Brynn", "amount": 1})
    world.settle()
    assert [character.hp for character in world.device.table.party] == [4, 9]


@pytest.mark.parametrize("seed", range(25))
def test_both_sides_agree_after_any_play_and_any_interruption(seed):
    rng = random.Random(seed)
    world = World(seed=seed)
    world.settle()
    hits = 0
    for _ in range(40):
        kind = rng.choice(["hit", "hit", "heal", "potion", "time", "rest", "revive"])
        if kind in ("hit", "heal"):
            hits += kind == "hit"
            world.note(change=rng.randint(1, 4) * (-1 if kind == "hit" else 1))
        elif kind == "time":
            world.time += rng.choice([-600, 10, 600, 7_200])
        else:
            action = {"potion": {"do": "heal", "amount": 2}, "rest": {"lodging": "poor"}}
            world.call({"do": kind, "who": "Aldric", **action.get(kind, {})})
        world.settle(faces=None, jobs=rng.randrange(4))
    world.settle()
    character = world.character
    markers = {"up": [], "down": ["unconscious"], "dead": ["dead"]}[character.status]
    assert (world.hp["value"], world.sheet["statuses"]) == (character.hp, markers)
    assert world.sheet["notes"] == []
    assert len(world.played) == len(set(world.played))
    assert sum(entry.verb == "damage" for entry in world.device.campaign.history.entries) <= hits
