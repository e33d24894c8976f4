"""Long campaigns for the benchmarks: eight characters who fight, mend and rest.

`campaigns.py ENTRIES` prints the path of a campaign file of that length, which is made once.
It ends with everyone up, hurt and rested, so that any action can follow.
"""

import hashlib
import random
import sys
from contextlib import suppress
from pathlib import Path

import py_rules as rules
from py_rules.campaign import to_text
from py_rules.campaign_file import write_campaign

ROOT = Path(__file__).parents[2]
SIZES = (2_000, 20_000, 200_000)
PARTY = {
    "Aldric": "Fighter",
    "Brynn": "Cleric",
    "Corvin": "Magic-User",
    "Dagna": "Dwarf",
    "Esme": "Thief",
    "Faelan": "Elf",
    "Gus": "Halfling",
    "Hild": "Fighter",
}


def next_action(rng, table):
    character = rng.choice(table.party)
    who = character.name
    if character.status == "dead":
        return rules.Revive(who=who, hp=5)
    return rng.choices(
        [
            lambda: rules.Damage(who=who, amount=rng.choice([3, 6, "1d8", "2d6"]), source="orc"),
            lambda: rules.Heal(who=who, amount="1d6+1", source="Potion of Healing"),
            lambda: rules.Wait(turns=1),
            lambda: rules.FirstAid(who=who),
            lambda: rules.Rest(lodging="poor"),
            rules.Undo,
        ],
        [45, 15, 25, 10, 3, 2],
    )[0]()


def play_on(engine, rng, length):
    while engine.table.length < length:
        with suppress(rules.Refused):
            engine.do(next_action(rng, engine.table))


def long_campaign(entries):
    """An engine with this many entries behind it."""
    rng = random.Random(entries)
    engine = rules.Engine(randbelow=rng.randrange)
    for name, calling in PARTY.items():
        engine.do(rules.Add(name=name, class_=calling, level=3, max_hp=20, kit=6))
    engine.do(rules.Wait(turns=1))
    play_on(engine, rng, entries - len(PARTY))
    for name in PARTY:
        engine.do(rules.Edit(who=name, status="up", hp=12))
    return engine


def campaign_file(entries):
    source = b"".join(path.read_bytes() for path in sorted(ROOT.glob("py_rules/actions/*.py")))
    path = ROOT / ".cache" / f"campaign-{entries}-{hashlib.sha256(source).hexdigest()[:8]}.json"
    if not path.exists():
        texts = map(to_text, long_campaign(entries).campaign.history.entries)
        path.parent.mkdir(exist_ok=True)
        path.write_text(write_campaign(f"bench{entries}", f"{entries} entries", texts), "utf-8")
    return path


if __name__ == "__main__":
    print(campaign_file(int(sys.argv[1])))
