"""Prints what CPython replies to the scenarios and to generated play, for parity.spec.ts.

Each line is a JSON pair: the text of a request, and the text of its reply.
"""

import json
import random
from pathlib import Path
from types import SimpleNamespace

from bench.lib.campaigns import PARTY
from py_rules.campaign import to_text
from py_rules.campaign_file import write_campaign
from py_rules.device import Device
from tests.py_rules.random_play import play, random_request

TESTS = Path(__file__).parents[2]
CAMPAIGN_FILE = TESTS / "fixtures/campaigns/format-1.json"
OPEN = {"host": "open"}


class Entropy(random.Random):
    """Draws as `secrets` does, from the same bytes that parity.spec.ts feeds the browser."""

    state = 1

    def getrandbits(self, bits):
        drawn = bytearray((bits + 7) // 8)
        for index in range(len(drawn)):
            self.state = self.state * 48271 % 2147483647
            drawn[index] = self.state % 256
        return int.from_bytes(drawn) >> (len(drawn) * 8 - bits)


device = Device(randbelow=Entropy().randrange)


def call(text):
    reply = device.call(text)
    print(json.dumps([text, reply]))
    return reply


def send(request):
    text = request if isinstance(request, str) else json.dumps(request, ensure_ascii=False)
    return json.loads(call(text))


def scenarios():
    for scenario in sorted(TESTS.glob("fixtures/scenarios/*.jsonl")):
        send(OPEN)
        for line in scenario.read_text(encoding="utf-8").splitlines():
            send(json.loads(line)["action"])


def awkward_text():
    send(OPEN)
    names = [
        "__proto__",
        "constructor",
        "7",
        "007",
        "-1",
        "Straße",
        "🐉 Ash 👨‍👩‍👧",
        "İpek",
        "ǅ",
        "é",
    ]
    for name in names:
        send({"do": "add", "name": name, "class": "fighter", "max_hp": 9})
    for name in [
        *names,
        "STRASSE",
        "e\u0301",
        "__PROTO__",
        "toString",
        "🐉",
        "🐉" * 200,
        "🐉" * 201,
    ]:
        send({"do": "damage", "who": name, "amount": "1d4", "source": name})
        send({"do": "rest", "lodging": "poor", "each": {name: {"kind": "bed"}}})
        send({"do": "undo", name: 1})
        send({"ask": "roll", "expr": f"1d6[{name}]"})
        send({"ask": "roll", "expr": name})
        send({"do": "add", "name": name, "class": name, "max_hp": 9})
    for amount in ["1.0", "1e2", "-0", "true", "null", "[]", "{}", "9" * 30, '"\\ud800"', '"٣"']:
        send(f'{{"do": "heal", "who": "7", "amount": {amount}}}')
    for text in ["", "{", "[]", "7", '"do"', '{"do": 7}', '{"ask": "view"} x', "\ufeff{}"]:
        send(text)
    send({"ask": "log"})
    send({"host": "file_frame", "id": "a", "name": "🐉"})
    entries = map(to_text, device.campaign.history.entries)
    send({"host": "read_file", "text": write_campaign("a", "🐉", entries)})
    send({"host": "read_file", "text": CAMPAIGN_FILE.read_text("utf-8")})


def odds():
    send(OPEN)
    send({"do": "add", "name": "Aldric", "level": 3, "save": 12, "max_hp": 40, "hp": 4, "kit": 8})
    send(
        {"do": "add", "name": "7", "save": 9, "max_hp": 9, "hp": 0, "status": "down", "wakes_in": 1}
    )
    for expr in ["2d6", "-3d6", "30d20", "20d20kh10", "(2d6+6)*5-2d4kl1", "200d2", "1000d1000"]:
        send({"ask": "dice", "expr": expr})
        send({"ask": "dice_chart", "expr": expr, "bars": 12})
    send({"ask": "hit", "who": ["Aldric", "7"], "amount": "2d6", "times": 3, "half": "Aldric"})
    send({"ask": "fire", "who": "7"})
    send({"ask": "death", "save": 12, "rolls": 200})
    send({"ask": "death_rows"})
    send({"ask": "aid_or_wait", "who": "7"})
    send({"ask": "kit", "who": "Aldric"})
    send({"ask": "recovery_plan", "prices": [{"lodging": "lavish", "price": 1000}]})
    send({"ask": "compare", "other": "ose"})
    send({"ask": "read_rule_set", "text": send({"ask": "rule_set"})["text"]})


def one_of_everything():
    send(OPEN)
    for name in PARTY:
        send({"do": "add", "name": name, "class": PARTY[name], "level": 3, "max_hp": 20, "hp": 12})
    send({"do": "wait", "turns": 1})
    for request in json.loads((TESTS.parent / "bench/lib/requests.json").read_bytes()):
        assert send(request)["ok"], request


def typed_dice(seed):
    send(OPEN)
    list(play(seed, 500, SimpleNamespace(call=call)))


def rolled_dice(seed):
    send(OPEN)
    rng, party = random.Random(seed), []
    for _ in range(500):
        party = send(random_request(rng, party)).get("party", party)


scenarios()
awkward_text()
odds()
one_of_everything()
for seed in range(3):
    typed_dice(seed)
    rolled_dice(seed)
