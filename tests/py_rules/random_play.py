"""Seeded play, sensible and otherwise. Run it to print requests: `random_play.py SEED COUNT`.

Actions carry their dice and use no ids, so any runtime must give equal replies to them, apart
from the ids that it makes up.
"""

import json
import random
import sys

from py_rules import Engine

NAMES = ["Aldric", "Brynn", "Straße", "__proto__", "7", "<img onerror=x>", "Zoë 🐉", "constructor"]
CLASSES = ["Fighter", "cleric", "MU", "Magic User", "Thief", "DWARF", "Elf", "Halfling", "Bard"]
AMOUNTS = [
    0,
    1,
    2,
    3,
    5,
    9,
    30,
    "1d6",
    "2d6+1",
    "1d4-2",
    "4d6kh3",
    "(1d3+1)×2",
    "d%",
    "2-7",
    "1d6!",
]
LODGINGS = ["camp", "poor", "comfortable", "lavish"]
LACKS = ["gear", "temperature", "shelter", "safety", "provisions"]
JUNK = [None, True, -1, 1.5, 10**7, "", "nobody", [], {}, ["Aldric", "aldric"]]


def some(rng, chance=0.25, **fields):
    return {key: value for key, value in fields.items() if rng.random() < chance}


def conditions(rng):
    return some(
        rng,
        0.15,
        kind=rng.choice(["night", "bed"]),
        needs_hours=rng.randint(4, 10),
        watch=True,
        lacks=rng.sample(LACKS, rng.randint(0, 2)),
        spoiled="wolves",
    )


def random_request(rng, party):
    """One request without dice. `party` is the latest reply's."""
    names = [character["name"] for character in party] or NAMES

    def one():
        return rng.choice([str, str, str.upper])(rng.choice(names))

    def several():
        return rng.sample(names, rng.randint(1, min(3, len(names))))

    def damage():
        who = several()
        more = some(rng, times=rng.randint(1, 4), half=who[:1], save_modifier=rng.randint(-3, 3))
        return {"do": "damage", "who": who, "amount": rng.choice(AMOUNTS), **more}

    def add():
        fields = {"name": rng.choice(NAMES), "class": rng.choice(CLASSES)}
        more = some(rng, save=rng.randint(2, 16), kit=rng.choice([4, 6, 12]), hp=1, save_bonus=1)
        return {
            "do": "add",
            **fields,
            "level": rng.randint(0, 15),
            "max_hp": rng.randint(1, 30),
            **more,
        }

    def edit():
        fields = some(rng, hp=rng.randint(0, 6), max_hp=rng.randint(1, 30), level=rng.randint(0, 9))
        fields |= some(rng, 0.1, save=None, away=rng.random() < 0.4, kit=6, name=rng.choice(NAMES))
        if rng.random() < 0.15:
            fields = {"status": "down", "wakes_in": rng.randint(0, 80)}
        return {"do": "edit", "who": one(), **fields}

    def rest():
        more = some(rng, days=rng.choice([2, 3, "until_healed"]), slept=rng.randint(0, 5))
        more |= some(rng, who=several(), hours=rng.randint(4, 12), each={one(): conditions(rng)})
        return {"do": "rest", "lodging": rng.choice(LODGINGS), **conditions(rng), **more}

    def first_aid():
        return {
            "do": "first_aid",
            "who": several(),
            **some(rng, by=several(), kit=one(), force=True),
        }

    def question():
        place = {"lodging": rng.choice(LODGINGS), "kind": rng.choice(["night", "bed"])}
        return rng.choice(
            [
                {"ask": "roll", "expr": str(rng.choice(AMOUNTS))},
                {"ask": "dice", "expr": str(rng.choice(AMOUNTS))},
                {"ask": "fate", "save": rng.randint(1, 21), "down": rng.random() < 0.5},
                {"ask": "first_aid", "kit": rng.choice([0, 4, 6])},
                {"ask": "death", "who": one(), "rolls": rng.randint(1, 20)},
                {"ask": "recovery", "who": one(), **place},
                {"ask": "rest", **place},
            ]
        )

    def wait():
        return {"do": "wait", rng.choice(["rounds", "turns", "turns", "hours"]): rng.randint(0, 6)}

    makers = [
        (8, damage),
        (3 if len(party) > 3 else 20, add),
        (2, edit),
        (3, rest),
        (4, first_aid),
        (3, question),
        (4, wait),
        (3, lambda: {"do": "heal", "who": several(), "amount": rng.choice(AMOUNTS)}),
        (3, lambda: {"do": "revive", "who": one(), **some(rng, hp=rng.randint(1, 4))}),
        (0.3, lambda: {"do": "kill", "who": one(), "source": "lava"}),
        (0.4, lambda: {"do": "remove", "who": one()}),
        (2.5, lambda: {"do": "undo"}),
        (1.5, lambda: {"do": "redo"}),
        (0.2, lambda: {"do": "rules", "use": rng.choice(["house", "house", "house", "ose"])}),
    ]
    request = rng.choices([make for _, make in makers], [weight for weight, _ in makers])[0]()
    if rng.random() < 0.04:
        request[rng.choice([*request, "typo"])] = rng.choice(JUNK)
    return request


def play(seed, count, engine=None):
    """Yield `count` pairs of request and reply. Dice are added one need at a time."""
    rng = random.Random(seed)
    engine = engine or Engine()
    party, request = [], None
    for _ in range(count):
        request = request or {**random_request(rng, party), "dice": []}
        reply = json.loads(engine.call(json.dumps(request)))
        yield request, reply
        party = reply.get("party", party)
        if needs := reply.get("needs"):
            faces = [rng.randint(1, needs["sides"]) for _ in range(needs["count"])]
            if reply.get("total") and rng.random() < 0.3:
                faces = [{"total": sum(faces)}]
            request = {**request, "dice": request["dice"] + faces}
        else:
            request = None


if __name__ == "__main__":
    for request, _ in play(int(sys.argv[1]), int(sys.argv[2])):
        print(json.dumps(request))
