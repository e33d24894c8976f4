"""What the table is told. Screens, cards and merging rely on whose each line and die is."""

import json
from pathlib import Path

from tests.py_rules.referee import Referee, with_party

TRANSCRIPT = Path(__file__).parents[1] / "fixtures/transcript.txt"


def test_an_evening_is_told_word_for_word():
    """Each step is its action, its title, its lines as `whose event | text`, and its dice."""
    table, names = Referee(), {}
    for step in TRANSCRIPT.read_text("utf-8").strip().split("\n\n"):
        action, *expected = step.splitlines()
        fields = json.loads(action)
        names |= {
            each["id"]: each["name"] for each in table.do(fields.pop("do"), **fields)["party"]
        }
        [item] = table.ask("log", count=1, rolls=True)["items"]
        told = [
            f"{names.get(line.get('who'), '-')} {line.get('event', '-')} | {text}"
            for line, text in zip(item["told"], table.lines, strict=True)
        ]
        assert [item["title"], *told, *item["rolls"]] == expected


def test_each_way_of_dying_leaves_its_cause_and_day():
    table = with_party("Aldric", "Brynn", "Corvin")
    table.do("wait", days=1)
    table.do("damage", who="Aldric", amount=20, source="ogre", dice=[1])
    table.do("wait", days=1)
    table.do("kill", who="Brynn", source="lava")
    table.do("wait", days=1)
    table.do("edit", who="Corvin", status="dead")
    table.do("wait", days=1)
    graves = [each["grave"] for each in table.ask("view")["view"]["party"]]
    assert [(grave["cause"], grave["days"]) for grave in graves] == [
        ("ogre", 3),
        ("lava", 2),
        ("", 1),
    ]
