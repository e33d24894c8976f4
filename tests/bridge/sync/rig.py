"""Stand-ins for what surrounds the sync logic: a log in memory, and a host that stores a device."""

import json

from py_rules.campaign import START, Place
from py_rules.device import Device
from py_rules.sync.hub import Guest, Hub
from py_rules.sync.ledger import Ledger, Log, NotStored


class MemoryLog(Log):
    def __init__(self):
        self.rows = []
        self.kept_checkpoint = None
        self.full = False

    def head(self):
        return Place.of(length=len(self.rows), mark=self.rows[-1][1]) if self.rows else START

    def mark(self, length):
        return self.rows[length - 1][1] if length <= len(self.rows) else None

    def read(self, start, stop):
        return [text for _, _, text in self.rows[start:stop]]

    def find(self, entry_id):
        return next((text for known, _, text in self.rows if known == entry_id), None)

    def checkpoint(self):
        return self.kept_checkpoint

    def append(self, after, rows, checkpoint):
        if self.full:
            raise NotStored("The disk is full.")
        if after != self.head():
            return False
        self.rows = [*self.rows, *rows]
        self.kept_checkpoint = checkpoint or self.kept_checkpoint
        return True


class Host:
    """What web/engine's Session does, with a first page so short that older ones are often due."""

    def __init__(self, randbelow):
        self.randbelow = randbelow
        self.entries = []
        self.checkpoint = None
        self.open()

    def open(self):
        self.device = Device(randbelow=self.randbelow)
        self.oldest = max(0, len(self.entries) - 2)
        latest = self.entries[self.oldest :]
        reply = self.call({"host": "open", "checkpoint": self.checkpoint, "entries": latest})
        self.view = reply["view"]

    def call(self, message):
        return json.loads(self.device.call(json.dumps(message)))

    def decide(self, message):
        while (reply := self.call(message)).get("older"):
            start = max(0, self.oldest - 8)
            assert self.call({"host": "older", "entries": self.entries[start : self.oldest]})["ok"]
            self.oldest = start
        return reply

    def keep(self, reply):
        if store := reply.get("store"):
            self.entries[store["from"] :] = store["entries"]
            self.checkpoint, self.view = store["checkpoint"], reply["view"]
        return reply

    def send(self, message):
        return self.keep(self.decide(message))


class Referee(Host):
    """A device whose messages reach the hub only when `sync` is called."""

    def __init__(self, hub, randbelow):
        super().__init__(randbelow)
        self.hub = hub

    def do(self, verb, **fields):
        reply = self.send({"do": verb, **fields})
        assert reply["ok"], reply
        return reply

    def sync(self):
        """Returns the text of every message, both ways."""
        guest, traffic = Guest("referee"), []
        waiting = self.send({"host": "connected"})["send"]
        while waiting:
            sent = waiting.pop(0)
            [heard] = [t for to, t in self.hub.receive(guest, json.loads(sent)) if to is guest]
            reply = self.send({"host": "heard", "text": heard})
            assert reply["ok"], (heard, reply)
            waiting += reply["send"]
            traffic += [sent, heard]
        return traffic

    def settle(self, apply=(), dismiss=(), **more):
        ids = {"apply": [h["id"] for h in apply], "dismiss": [h["id"] for h in dismiss]}
        return self.send({"host": "settle", **ids, **more})

    @property
    def held(self):
        return self.view["sync"]["held"]

    def character(self, name):
        return next(each for each in self.view["party"] if each["name"] == name)


def new_hub(randbelow, log=None):
    return Hub(Ledger(log or MemoryLog(), randbelow), {})
