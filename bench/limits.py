"""Each stated limit, just inside and just past, in a process capped at 30 s of CPU and 1 GB.

The 200 MB file gets 120 s and 4 GB. The caps need a Unix; elsewhere the cases run without them.
"""

import json
import subprocess
import sys

from lib.campaigns import campaign_file
from lib.timing import milliseconds, report

from py_rules import Add, Engine, Refused
from py_rules.campaign_file import read_campaign

CROWD = [f"{number:x>200}" for number in range(1000)]
ONE = CROWD[0]
HURT = CROWD[1]

# What is tried inside the limit, and past it.
CASES = {
    "a party of 1,000": (
        {"do": "wait", "turns": 1},
        {"do": "add", "name": "More", "max_hp": 1, "save": 9},
    ),
    "1,000 dice of 1,000 sides": (
        {"ask": "roll", "expr": "1000d1000"},
        {"ask": "roll", "expr": "1001d1000"},
    ),
    "20 nested brackets": tuple({"ask": "roll", "expr": "(" * n + "1" + ")" * n} for n in (20, 21)),
    "100,000 hits": tuple(
        {"do": "damage", "who": CROWD, "amount": 1, "times": n} for n in (100, 101)
    ),
    "100,000 dice": tuple({"do": "heal", "who": CROWD, "amount": f"{n}d1000"} for n in (100, 101)),
    "100,000 character-days": tuple(
        {"do": "rest", "lodging": "camp", "days": n} for n in (100, 101)
    ),
    "3,650 days of rest": tuple(
        {"do": "rest", "who": ONE, "lodging": "poor", "days": n} for n in (3650, 3651)
    ),
    "1,000 rolls in `death`": tuple({"ask": "death", "save": 12, "rolls": n} for n in (1000, 1001)),
    "1,000 missing HP in `recovery`": tuple(
        {"ask": "recovery", "who": who, "lodging": "poor", "kind": "night"} for who in (HURT, ONE)
    ),
    "odds of 100d100": tuple({"ask": "dice", "expr": e} for e in ("100d100", "1000d1000")),
    "odds of 20d20kh10": tuple({"ask": "dice", "expr": e} for e in ("20d20kh10", "1000d1000kh500")),
    "an action of 1 MB": tuple(
        {"ask": "read_party", "text": "Name,HP\nA,1" + "\n" * n} for n in (499_900, 500_000)
    ),
}
FILE = "a file of 200 MB"


def cap(seconds, gigabytes):
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (gigabytes << 30, gigabytes << 30))


def try_requests(name):
    cap(30, 1)
    engine = Engine()
    for each in CROWD:
        engine.do(Add(name=each, max_hp=1_500 if each == HURT else 1_000_000, hp=500, save=2))
    for request, inside in zip(reversed(CASES[name]), (False, True), strict=True):
        text, replies = json.dumps(request), []
        taken = milliseconds(lambda: replies.append(engine.call(text)))  # noqa: B023
        assert json.loads(replies[0])["ok"] == inside, replies[0][:200]
        report(
            f"{'Inside' if inside else 'Refusing past'} {name}",
            taken,
            target=None if inside else "< 500",
        )


def try_file():
    text = campaign_file(200_000).read_text("utf-8")
    cap(120, 4)
    report(f"Inside {FILE} ({len(text) // 10**6} MB)", milliseconds(lambda: read_campaign(text)))
    text = text.ljust(200_000_001)

    def refuse():
        try:
            read_campaign(text)
        except Refused:
            return
        raise AssertionError("The file was not refused.")

    report(f"Refusing past {FILE}", milliseconds(refuse), target="< 500")


if __name__ == "__main__":
    if len(sys.argv) == 1:
        for case in (*CASES, FILE):
            subprocess.run([sys.executable, __file__, case], check=True)
    elif sys.argv[1] == FILE:
        try_file()
    else:
        try_requests(sys.argv[1])
