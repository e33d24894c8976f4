"""A referee for tests, who speaks only the JSON language."""

import json

from py_rules import Engine

TURN, HOUR, DAY = 600, 3_600, 86_400


class Referee:
    def __init__(self, engine=None):
        self.engine = engine or Engine()
        self.reply = {"party": [], "seconds": 0}

    def send(self, request):
        return json.loads(self.engine.call(json.dumps(request)))

    def do(self, verb, **fields):
        """Carry out an action that must succeed with exactly the dice given, by default none."""
        reply = self.send({"do": verb, "dice": [], **fields})
        assert reply["ok"], reply
        self.reply = reply
        return reply

    def ask(self, question, **fields):
        reply = self.send({"ask": question, **fields})
        assert reply["ok"], reply
        return reply

    def refused(self, verb, **fields):
        """The message of a refusal, which must have changed nothing."""
        before = self.engine.campaign.checkpoint()
        reply = self.send({"do": verb, **fields})
        assert not reply["ok"], reply
        assert self.engine.campaign.checkpoint() == before
        return reply["error"]

    def add(self, name="Aldric", **fields):
        return self.do("add", name=name, **{"class": "Fighter", "level": 3, "max_hp": 14, **fields})

    def fell(self, name="Aldric", turns=(3, 3)):
        return self.do("damage", who=name, amount=1000, dice=[15, *turns])

    def __getitem__(self, name):
        return next(character for character in self.reply["party"] if character["name"] == name)

    def state(self, name="Aldric"):
        return self[name]["status"], self[name]["hp"]

    @property
    def hp(self):
        return [character["hp"] for character in self.reply["party"]]

    @property
    def seconds(self):
        return self.reply["seconds"]

    @property
    def lines(self):
        return self.reply["lines"]


def with_party(*names, **fields):
    referee = Referee()
    for name in names or ["Aldric"]:
        referee.add(name, **fields)
    return referee


def within(reply, expected):
    """The reply, cut down to the fields that are expected."""
    if isinstance(expected, dict) and isinstance(reply, dict):
        return {key: within(reply.get(key), value) for key, value in expected.items()}
    if isinstance(expected, list) and isinstance(reply, list) and len(reply) == len(expected):
        return [within(*pair) for pair in zip(reply, expected, strict=True)]
    return reply
