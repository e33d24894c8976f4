import json
import random
from fractions import Fraction

import pytest

from py_rules import Engine


class Game:
    """An engine with seeded dice, spoken to in JSON."""

    def __init__(self):
        self.engine = Engine(randbelow=random.Random(7).randrange)

    def send(self, **request):
        return json.loads(self.engine.call(json.dumps(request)))

    def do(self, verb, **fields):
        reply = self.send(do=verb, **fields)
        assert reply["ok"], reply
        return reply

    def ask(self, question, **fields):
        reply = self.send(ask=question, **fields)
        assert reply.pop("ok"), reply
        return reply

    def refusal(self, question, **fields):
        reply = self.send(ask=question, **fields)
        assert not reply["ok"], reply
        return reply["error"]

    def every_throw(self, action, dice=()):
        """Play the action with every face that the engine asks for: (chance, party) for each."""
        reply = self.send(**action, dice=list(dice))
        if reply["ok"]:
            self.do("undo")
            return [(Fraction(1), reply["party"])]
        sides = reply["needs"]["sides"]
        return [
            (chance / sides, party)
            for face in range(1, sides + 1)
            for chance, party in self.every_throw(action, (*dice, face))
        ]


@pytest.fixture
def game():
    return Game()
