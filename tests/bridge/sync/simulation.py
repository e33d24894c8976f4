"""An evening on a very bad network, from a seed: three referee devices, two players and a viewer.

`python -m tests.bridge.sync.simulation FIRST COUNT` runs many seeds, and counts what they met.
"""

import json
import random
import sys
from collections import Counter, defaultdict

from py_rules.campaign import Campaign, entries_from
from py_rules.history import step_id
from py_rules.sync.held import settling_id
from py_rules.sync.hub import Guest, Hub
from py_rules.sync.ledger import Ledger
from tests.bridge.sync.rig import Host, MemoryLog
from tests.py_rules.random_play import random_request

EVENTS = 170
PARTY = ["Aldric", "Brynn", "Corvin"]
SECRETS = ["wakes_at", '"wakes_in": "', "Unconscious for", "Wakes in", "Turns unconscious"]


def fates(entry):
    """Worked out here again, so that the check does not lean on the code that it checks."""
    before = {c.id: c.status for c in entry.read.characters}
    changes = {(c.id, before.get(c.id), c.status) for c in entry.wrote.characters}
    return frozenset(change for change in changes if change[1] not in (None, change[2]))


class Client:
    role = "viewer"
    key = ""

    def __init__(self, world):
        self.world, self.rng = world, world.rng
        self.guest = None
        self.view = None

    def connect(self):
        self.disconnect()
        self.guest = Guest(self.role, self.key)
        self.world.post(self.world.hub.join(self.guest))
        self.world.clients_by_guest[self.guest] = self
        self.greet()

    def disconnect(self):
        if self.guest in self.world.hub.guests:
            self.world.post(self.world.hub.leave(self.guest))
        self.guest = None

    def say(self, text):
        if self.guest:
            self.world.network.append((self.guest, "up", text))

    def greet(self):
        pass

    def act(self):
        pass

    def hear(self, text):
        assert not any(secret in text for secret in SECRETS), text
        message = json.loads(text)
        assert message["type"] != "entries"
        if message["type"] == "view":
            self.view = message["view"]
        return message


class Player(Client):
    role = "player"

    def __init__(self, world, name):
        super().__init__(world)
        self.key = self.name = name
        self.unanswered = {}

    def greet(self):
        self.say(json.dumps({"type": "pick", "who": self.name}))
        for text in self.unanswered.values():
            self.say(text)

    def act(self):
        rng, me = self.rng, self.name
        action = rng.choice(
            [
                {"do": "damage", "who": me, "amount": rng.choice([2, 9, "1d8"])},
                {"do": "heal", "who": me, "amount": "1d6+1"},
                {"do": "first_aid", "who": rng.choice(PARTY), "by": me},
                {"do": "kill", "who": rng.choice(PARTY)},
            ]
        )
        message = {"type": "request", "id": str(rng.getrandbits(64)), "action": action}
        if rolls := [each for each in (self.view or {}).get("pending", []) if each["roller"]]:
            message = {"type": "roll", "id": rng.choice(rolls)["id"]}
        self.unanswered[message["id"]] = json.dumps(message)
        self.say(json.dumps(message))

    def hear(self, text):
        message = super().hear(text)
        if message["type"] == "reply" and self.unanswered.pop(message["id"], None):
            self.world.met["player's step" if message["ok"] else "player refused"] += 1


class Referee(Client):
    role = "referee"

    def __init__(self, world):
        super().__init__(world)
        self.host = Host(self.rng.randrange)
        self.skew = None

    def tell(self, message):
        """The device may crash before it has stored a change, or before it has sent it."""
        world, host = self.world, self.host
        reply = host.decide(message)
        crash = world.stormy and self.rng.random() < 0.03 and self.rng.choice(["early", "late"])
        if crash != "early" and (store := host.keep(reply).get("store")):
            world.announce(store["entries"])
        if crash:
            world.met["device crash"] += 1
            host.open()
            self.greet()
            return reply
        for text in reply.get("send", ()):
            self.say(newer(text) if self.skew == "newer" else text)
        return reply

    def greet(self):
        self.tell({"host": "connected"})

    def act(self):
        rng, view = self.rng, self.host.view
        party, held = view["party"], view["sync"]["held"]
        who = rng.choice(party)["id"] if party else "nobody"
        kind = rng.choices(["hit", "undo", "settle", "any", "own rolls"], [6, 4, 4, 6, 1])[0]
        if kind == "hit":
            verb = rng.choice(["damage", "damage", "heal"])
            self.tell({"do": verb, "who": who, "amount": rng.choice([1, 3, 12, "1d6"])})
        elif kind == "undo":
            recent = [json.loads(text)["id"] for text in self.host.entries[-6:]]
            named = {"entry": rng.choice(recent)} if recent and rng.random() < 0.3 else {}
            self.tell({"do": "undo", **named})
            if rng.random() < 0.4:
                self.tell({"do": "redo"})
        elif kind == "settle" and held:
            batch = rng.choice(held)["batch"]
            choice = {"apply": [], "dismiss": []}
            for step in held:
                if step["batch"] == batch and rng.random() < 0.9:
                    choice[rng.choice(["apply", "apply", "dismiss"])].append(step["id"])
            self.tell({"host": "settle", **choice})
        elif kind == "own rolls":
            self.tell({"host": "own_rolls", "who": [each["id"] for each in party]})
        elif "do" in (request := random_request(rng, party)):
            self.tell(request)

    def hear(self, text):
        message = json.loads(text)
        if message["type"] == "error":
            assert message["code"] in ("update_bridge", "not_stored"), message
            self.world.met[message["code"]] += 1
        elif message["type"] == "entries":
            reply = self.tell(
                {"host": "heard", "text": newer(text) if self.skew == "older" else text}
            )
            assert reply["ok"] or (self.skew == "older" and "newer Bedroll" in reply["error"]), (
                reply
            )
            self.world.met["update_device"] += not reply["ok"]
            self.world.met["place lost"] += "lost" in message


def newer(text):
    return text.replace('{"format":1,', '{"format":2,')


class World:
    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.met = Counter()
        self.stormy = False
        self.log, self.seats = MemoryLog(), {}
        self.backup = ([], None)
        self.network = []
        self.clients_by_guest = {}
        self.announced = defaultdict(dict)  # each entry's id: every version that was shown
        self.hub = Hub(Ledger(self.log, self.rng.randrange), self.seats)
        self.referees = [Referee(self) for _ in range(3)]
        self.clients = [*self.referees, Player(self, "Aldric"), Player(self, "Brynn"), Client(self)]

    def announce(self, texts):
        for text in texts:
            versions = self.announced[text.split('"id":"', 1)[1].split('"', 1)[0]]
            if text not in versions:
                [versions[text]] = entries_from([text])

    def post(self, mail):
        self.network += [(guest, "down", text) for guest, text in mail]

    def deliver(self, index=0):
        guest, way, text = self.network.pop(index)
        client = self.clients_by_guest[guest]
        if way == "down" and client.guest is guest:
            client.hear(text)
        elif way == "up" and guest in self.hub.guests:
            length = len(self.log.rows)
            mail = self.hub.receive(guest, json.loads(text))
            self.announce(self.log.read(length, len(self.log.rows)))
            if self.stormy and self.rng.random() < 0.02:
                self.crash_bridge()  # between the commit and the acknowledgement
            else:
                self.post(mail)

    def crash_bridge(self):
        self.met["bridge crash"] += 1
        self.hub = Hub(Ledger(self.log, self.rng.randrange), self.seats)
        for client in self.clients:
            if client.guest:
                client.connect()

    def restore(self):
        """A step that only the bridge had, which is a player's, goes with the old database."""
        self.met["restore"] += 1
        self.log.rows, self.log.kept_checkpoint = self.backup
        kept = [text for each in self.referees for text in each.host.entries]
        kept = {*kept, *self.log.read(0, len(self.log.rows))}
        for entry_id, versions in list(self.announced.items()):
            # A version that has been replaced everywhere was answered for when that happened.
            versions = {text: entry for text, entry in versions.items() if text in kept}
            if versions:
                self.announced[entry_id] = versions
            else:
                assert entry_id[0] != "e", "A referee's step is on their device."
                del self.announced[entry_id]
        if self.rng.random() < 0.5:
            self.crash_bridge()
        else:
            self.post(self.hub.announce())

    def misfortune(self):
        rng, network = self.rng, self.network
        client = rng.choice(self.clients)
        kinds = ["drop", "repeat", "reorder", "partition", "reconnect", "skew", "disk"]
        kind = rng.choices([*kinds, "backup", "restore"], [4, 4, 6, 4, 9, 2, 1, 2, 0.7])[0]
        self.met[kind] += kind != "restore"
        if kind == "drop" and network:
            network.pop(rng.randrange(len(network)))
        elif kind == "repeat" and network:
            network.append(rng.choice(network))
        elif kind == "reorder" and network:
            self.deliver(rng.randrange(len(network)))
        elif kind == "partition":
            client.disconnect()
        elif kind == "reconnect":
            self.log.full = False
            client.connect()
        elif kind == "skew":
            rng.choice(self.referees).skew = rng.choice(["newer", "older", None, None])
        elif kind == "disk":
            self.log.full = True
        elif kind == "backup":
            self.backup = (self.log.rows, self.log.kept_checkpoint)
        elif kind == "restore":
            self.restore()

    def calm(self):
        """Everyone updates and reconnects once, and the network behaves."""
        self.stormy = self.log.full = False
        for referee in self.referees:
            referee.skew = None
        for client in self.clients:
            client.connect()
        for _ in range(10_000):
            if not self.network:
                return
            self.deliver()
        raise AssertionError("The devices never stop talking.")

    def play(self):
        for name in PARTY:
            self.referees[0].tell({"do": "add", "name": name, "max_hp": 14, "save": 8, "kit": 6})
        self.calm()
        self.stormy = True
        for _ in range(EVENTS):
            chance = self.rng.random()
            if chance < 0.3:
                self.rng.choices(self.clients, [3, 3, 3, 1, 1, 0])[0].act()
            elif chance < 0.55:
                self.misfortune()
            else:
                for _ in range(min(len(self.network), self.rng.randint(1, 8))):
                    self.deliver()
        self.calm()

    def check(self):
        texts = self.log.read(0, len(self.log.rows))
        campaign = Campaign()
        for entry in entries_from(texts):
            campaign.replay(entry)  # it refuses a repeated id, and an entry that does not follow
            self.met[entry.holds.why if entry.holds else entry.verb] += 1
        self.check_all_are_equal(texts, campaign)
        for entry_id, versions in self.announced.items():
            for version in versions.values():
                self.check_step(campaign, campaign.history.by_id[entry_id], version)
        self.check_nothing_stands_twice(campaign)

    def check_all_are_equal(self, texts, campaign):
        held = [each.id for each in campaign.table.held]
        party = [(c.id, c.hp, c.status) for c in campaign.table.party]
        for referee in self.referees:
            assert referee.host.entries == texts
            assert referee.host.device.table == campaign.table
            referee.host.open()
            referee.view = referee.host.view
            assert referee.view["sync"]["waiting"] == 0
            assert [each["id"] for each in referee.view["sync"]["held"]] == held
        for client in self.clients:
            assert [(c["id"], c["hp"], c["status"]) for c in client.view["party"]] == party
            assert client.view["seconds"] == campaign.table.clock
            assert not getattr(client, "unanswered", None)

    def check_step(self, campaign, logged, shown):
        """What a screen showed is in the log with the same fates, or was put to a referee."""
        entries = campaign.history.entries
        if logged.holds:
            settled = [e for e in entries if logged.id in [held.id for held in e.settles]]
            assert len(settled) + (logged.holds in campaign.table.held) == 1
            assert all(e.id == settling_id(logged.id) or e.verb == "dismiss" for e in settled)
        elif not shown.is_step or shown.verb in ("undo", "redo"):
            # Undo and settling name their step, so another device may have got there first.
            if shown.is_step and logged.is_step and not shown.settles:
                assert logged.verb == shown.verb and fates(logged) == fates(shown)
        elif logged.verb == "note":
            assert shown.settles, "Only the choice about a held step can turn out to be needless."
        elif fates(logged) != fates(shown):
            later = entries[entries.index(logged) :]
            assert any(e.holds and e.holds.origin == shown.origin for e in later), (logged, shown)
            self.met["two outcomes"] += 1
        elif shown.id[0] == "e":
            assert logged.action == shown.action
            assert sorted(map(repr, logged.rolls)) == sorted(map(repr, shown.rolls))
            self.met["decided again"] += logged.read != shown.read

    def check_nothing_stands_twice(self, campaign):
        steps = [campaign.history.by_id[step_id(entry)] for entry in campaign.history.standing]
        origins = Counter(step.origin for step in steps)
        assert set(origins.values()) <= {1}, origins


def simulate(seed):
    """Play and check one evening. Returns a count of what it met."""
    world = World(seed)
    world.play()
    world.check()
    return world.met


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:])
    met, failed = Counter(), []
    for seed in range(first, first + count):
        try:
            met += simulate(seed)
        except Exception as error:
            failed.append(seed)
            print(f"Seed {seed}: {error!r:.300}", flush=True)
    print(f"{count - len(failed):,} of {count:,} seeds passed, and met {dict(met.most_common())}")
    sys.exit(bool(failed))
