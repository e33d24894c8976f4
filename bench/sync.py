"""The bridge on loopback, beside a bare broadcast server that commits one SQLite row a message.

The clients share one process, and the machine with the server. Steps are decided beforehand, so a
time runs from the sending of a step until the last device at its table has heard.
"""

import asyncio
import json
import random
import secrets
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import psutil
from lib.campaigns import SIZES, long_campaign, play_on
from lib.every_request import REQUESTS, name_of
from lib.timing import report
from websockets.asyncio.client import connect

from bridge.store import Store
from bridge.tokens import Tokens
from py_rules.campaign import START
from py_rules.sync.ledger import rows_of
from py_rules.sync.outbox import with_entries

BARE = "the bare server"
TABLES, SECONDS = 100, 30


class Evening:
    """A stored campaign's next steps, as the messages that a referee's device would send."""

    def __init__(self, length, steps):
        engine = long_campaign(length)
        play_on(engine, random.Random(1), length + steps)
        rows = rows_of(engine.campaign.since(0), START.mark)
        engine.campaign.rewind(length)
        self.campaign = engine.campaign
        self.places = [{"length": n + 1, "mark": mark} for n, (_, mark, _) in enumerate(rows)]
        self.steps = [self.sync(n, [rows[n][2]]) for n in range(length, length + steps)]

    def sync(self, length, texts=()):
        return with_entries({"type": "sync", "places": [self.places[length - 1]]}, texts)


class Bridge:
    def __init__(self, process, port, tokens):
        self.process, self.port, self.tokens = process, port, tokens

    async def join(self, role, campaign):
        socket = await dial(self.port, "socket")
        token = self.tokens[role, campaign]
        await socket.send(json.dumps({"type": "hello", "token": token, "campaign": campaign}))
        await hear(socket, "seats")
        return socket

    async def seat(self, roles, campaign, evening):
        sockets = [await self.join(role, campaign) for role in roles]
        for role, socket in zip(roles, sockets, strict=True):
            if role == "referee":
                await socket.send(evening.sync(evening.campaign.table.length))
                await hear(socket, "entries")
        return sockets


def dial(port, path):
    return connect(f"ws://127.0.0.1:{port}/{path}", proxy=None, max_size=None, ping_interval=None)


async def hear(socket, kind):
    while not (text := await socket.recv()).startswith(f'{{"type": "{kind}"'):
        assert not text.startswith('{"type": "error"'), text
    return text


@contextmanager
def running(*args):
    process = subprocess.Popen([sys.executable, *args], stdout=subprocess.PIPE, text=True)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


@contextmanager
def bridge_with(campaigns):
    with TemporaryDirectory() as folder:
        with closing(Store(Path(folder))) as store, closing(Tokens(Path(folder))) as tokens:
            for name, campaign in campaigns.items():
                store.put(name, name, campaign)
            keys = {(r, c): tokens.token(r, c) for r in ("referee", "player") for c in campaigns}
        options = ["--port", "0", "--no-browser", "--data", folder]
        with running("-m", "bridge", "serve", *options) as process:
            port = process.stdout.readline().rsplit(":", 1)[1].strip("/\n")
            # A bridge backs up as it starts, and then four times an hour.
            while not list(Path(folder).glob("backups/*.sqlite3")):
                time.sleep(0.1)
            yield Bridge(process, port, keys)


@contextmanager
def bare_server():
    script = Path(__file__).parent / "lib/bare_server.py"
    with TemporaryDirectory() as folder, running(script, f"{folder}/bare.sqlite3") as process:
        yield process, process.stdout.readline().strip()


async def reach(sockets, step):
    """The first socket sends the step. Milliseconds until every socket has heard."""
    start = time.perf_counter()
    await sockets[0].send(step)
    heard = [await socket.recv(decode=False) for socket in sockets]
    taken = (time.perf_counter() - start) * 1000
    assert not any(b'"error"' in text or b'"lost"' in text for text in heard), heard[0]
    return taken


async def one_table():
    evening = Evening(SIZES[0], 600)
    tables = {"referees": ["referee"] * 9, "players": ["referee"] + ["player"] * 8}
    with bridge_with(dict.fromkeys(tables, evening.campaign)) as bridge, bare_server() as (_, port):
        seated = {name: await bridge.seat(roles, name, evening) for name, roles in tables.items()}
        seated[BARE] = [await dial(port, "table") for _ in range(9)]
        times = {name: [] for name in seated}
        for step in evening.steps:
            for name, sockets in seated.items():
                await asyncio.sleep(0.005)
                times[name].append(await reach(sockets, step))
    for name in tables:
        what = f"Bridge: a step reaches 8 {name}' devices"
        report(what, median(times[name]), median(times[BARE]), BARE, "<= 2")


async def under_load(tables, steps, process):
    """Each table takes a step a second. The 99th percentile, and the server's megabytes."""
    rng, times = random.Random(2), []

    async def play(sockets, start):
        for second, step in enumerate(steps):
            await asyncio.sleep(start + second - time.perf_counter())
            times.append(await reach(sockets, step))

    now = time.perf_counter()
    await asyncio.gather(*[play(sockets, now + rng.random()) for sockets in tables])
    return quantiles(times, n=100)[98], psutil.Process(process.pid).memory_info().rss / 1e6


async def many_tables():
    evening, names = Evening(SIZES[0], SECONDS), [f"table{n}" for n in range(TABLES)]
    with bridge_with(dict.fromkeys(names, evening.campaign)) as bridge:
        roles = ["referee"] * 2 + ["player"] * 6
        tables = [await bridge.seat(roles, name, evening) for name in names]
        ours = await under_load(tables, evening.steps, bridge.process)
    with bare_server() as (process, port):
        tables = [[await dial(port, name) for _ in range(8)] for name in names]
        bare = await under_load(tables, evening.steps, process)
    what = f"Bridge: {TABLES} tables of 8"
    report(f"{what}, 99th percentile", ours[0], None, None, "< 50")
    report(f"{what}, memory", ours[1], None, None, "< 300", unit="MB")
    report(f"Bare server: {TABLES} tables of 8, 99th percentile", bare[0])
    report(f"Bare server: {TABLES} tables of 8, memory", bare[1], unit="MB")


async def reconnect(bridge, size, evening):
    """With no one else there, so the bridge must open the campaign too."""
    start = time.perf_counter()
    async with await bridge.join("referee", str(size)) as socket:
        await socket.send(evening.sync(size - 10))
        assert len(json.loads(await hear(socket, "entries"))["entries"]) == 10
        return (time.perf_counter() - start) * 1000


async def request(socket, action):
    start = time.perf_counter()
    await socket.send(json.dumps({"type": "request", "id": secrets.token_hex(8), "action": action}))
    reply = await hear(socket, "reply")
    taken = (time.perf_counter() - start) * 1000
    assert json.loads(reply)["ok"], reply
    return taken


async def long_campaigns():
    evenings = {size: Evening(size, 0) for size in SIZES}
    times = {size: {} for size in SIZES}
    with bridge_with({str(size): each.campaign for size, each in evenings.items()}) as bridge:
        for _ in range(41):
            for size, evening in evenings.items():
                taken = await reconnect(bridge, size, evening)
                times[size].setdefault("reconnecting, 10 steps behind", []).append(taken)
        sockets = {size: await bridge.join("referee", str(size)) for size in SIZES}
        for _ in range(15):
            for size, socket in sockets.items():
                for action in REQUESTS:
                    times[size].setdefault(name_of(action), []).append(
                        await request(socket, action)
                    )
    usual, *larger = [{k: median(v) for k, v in times[size].items()} for size in SIZES]
    beside = f"{SIZES[0]:,} entries"
    for size, figures in zip(SIZES[1:], larger, strict=True):
        totals = [sum(each[name_of(r)] for r in REQUESTS) for each in (figures, usual)]
        report(f"Bridge: one of every request, {size:,} entries", *totals, beside, "<= 1.25")
        for name, ours in figures.items():
            target = "<= 1.25" if name.startswith("reconnecting") else None
            report(f"Bridge: {name}, {size:,} entries", ours, usual[name], beside, target)


if __name__ == "__main__":
    for part in sys.argv[1:] or ("one_table", "many_tables", "long_campaigns"):
        asyncio.run(globals()[part]())
