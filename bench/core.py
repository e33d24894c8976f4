"""Every action and question through `Engine.call` and `bedroll play`, and the command's start.

Campaigns of each length take turns in one process, and each figure is a median.
"""

import json
import subprocess
import sys
import sysconfig
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from lib.campaigns import SIZES, campaign_file, long_campaign
from lib.every_request import REQUESTS, name_of
from lib.timing import milliseconds, report

from py_rules import Campaign
from py_rules.campaign import to_text
from py_rules.campaign_file import read_campaign, write_campaign
from py_rules.language import ACTIONS

BEDROLL = str(Path(sysconfig.get_path("scripts")) / "bedroll")


def times(engines, rounds=40):
    """For each engine, the median for each request."""
    taken = [{name_of(request): [] for request in REQUESTS} for _ in engines]
    for _ in range(rounds):
        for engine, samples in zip(engines, taken, strict=True):
            for request in REQUESTS:
                samples[name_of(request)].append(milliseconds(partial(call, engine, request)))
    return [{name: median(values) for name, values in samples.items()} for samples in taken]


def call(engine, request):
    reply = engine.call(json.dumps(request))
    assert reply.startswith('{"ok": true'), reply


def run(*command, stdin=None):
    return milliseconds(
        lambda: subprocess.run(command, input=stdin, capture_output=True, check=True)
    )


def steps():
    engines = [long_campaign(size) for size in (1_000, 100_000, *SIZES)]
    short, long, usual, _, largest = times(engines)
    for name in usual:
        report(f"Python, {name}, 200,000 entries", largest[name], usual[name], "2,000 entries")
    actions = [f"do {verb}" for verb in ACTIONS]
    totals = [sum(figures[name] for name in actions) for figures in (long, short)]
    report("Python, one of each action, 100,000 entries", *totals, "1,000 entries", "<= 1.25")
    for size, engine in zip(SIZES, engines[2:], strict=True):
        whole_campaign(size, engine)


def whole_campaign(size, engine):
    entries = engine.campaign.history.entries
    stored = engine.campaign.checkpoint(), [to_text(entry) for entry in entries[-50:]]
    text = campaign_file(size).read_text("utf-8")
    jobs = {
        "open": lambda: Campaign.resume(*stored),
        "export": lambda: write_campaign("a", "b", map(to_text, entries[:size])),
        "import": lambda: read_campaign(text),
        "chronicle": lambda: call(engine, {"ask": "chronicle"}),
    }
    for name, job in jobs.items():
        report(f"Python, {name}, {size:,} entries", milliseconds(job))


def command():
    bare = (sys.executable, "-c", "import json, dataclasses")
    for args, target in [("roll 2d6+1", "<= 4"), ("fate --save 12", None), ("odds 4d6kh3", None)]:
        pairs = [(run(BEDROLL, *args.split()), run(*bare)) for _ in range(21)]
        ours, other = map(median, zip(*pairs, strict=True))
        report(f"`bedroll {args}`", ours, other, "importing json and dataclasses", target)


def stored_campaign(size):
    """Each figure is one whole run of the command, its start included."""
    every_request = "\n".join(map(json.dumps, REQUESTS)).encode()
    with TemporaryDirectory() as folder:
        for name, args, typed in [
            ("restore", ["restore", campaign_file(size)], None),
            ("export", ["export"], None),
            ("play, nothing, with the backup that is due", ["play"], b""),
            ("play, one of every request", ["play"], every_request),
        ]:
            taken = run(BEDROLL, *args, "--data", folder, stdin=typed)
            report(f"Command, {name}, {size:,} entries", taken)


if __name__ == "__main__":
    command()
    for size in SIZES:
        stored_campaign(size)
    steps()
