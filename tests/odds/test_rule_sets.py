import json
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from py_rules.odds.rule_file import rules_schema

SCHEMA = json.loads((Path(__file__).parents[2] / "docs/rule-set.schema.json").read_text("utf-8"))


def figures(odds):
    return {
        measure["label"]: [f if isinstance(f, str) else f["exact"] for f in measure["figures"]]
        for group in odds["groups"]
        for measure in group["measures"]
    }


def test_the_published_schema_is_current():
    Draft202012Validator.check_schema(SCHEMA)
    assert rules_schema() == SCHEMA, "Run: bedroll rules schema > docs/rule-set.schema.json"


@pytest.mark.parametrize("name", ["house", "ose"])
def test_a_shipped_set_passes_the_schema_and_reads_back(game, name):
    text = game.ask("rule_set", rules=name)["text"]
    Draft202012Validator(SCHEMA).validate(json.loads(text))
    assert (
        game.ask("read_rule_set", text=text)["rules"] == game.ask("rule_set", rules=name)["rules"]
    )
    assert not Draft202012Validator(SCHEMA).is_valid({**json.loads(text), "kit": {"die": 7}})


def test_a_file_of_format_1_reads_whole(game):
    text = (Path(__file__).parents[1] / "fixtures/stores/rule-set-1.json").read_text("utf-8")
    game.do("rules", use=game.ask("read_rule_set", text=text)["rules"])
    assert json.loads(game.ask("rule_set")["text"]) == json.loads(text)


def test_a_file_as_an_editor_on_windows_saves_it(game):
    game.do("rules", change={"name": 'Zoë\'s "grim" rules'})
    text = game.ask("rule_set")["text"]
    saved = text.replace("{", '\ufeff{"$schema": "x.json",', 1).replace("\n", "\r\n")
    assert game.ask("read_rule_set", text=saved)["rules"] == game.ask("rule_set")["rules"]


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ('"to": 19', '"to": 18', '"death.falling" has a gap: no row holds 19.'),
        ('"from": 11, "to": 20', '"from": 10, "to": 20', '"death.further" has an overlap: 10'),
        ('"2d6"', '"2d"', '"waking.turns" has bad dice.'),
        ('"kit":', '"kitt":', 'The rule set has an unknown field, "kitt".'),
        ('"format": 1', '"format": 2', '"format" must be 1'),
        ('"death"', '"entries"', "not a rule set"),
        ("{", "", "not valid JSON"),
        ("House", "Zo\ufffd", "not UTF-8"),
    ],
)
def test_a_bad_file_is_refused_by_name(game, old, new, why):
    text = game.ask("rule_set")["text"].replace(old, new, 1)
    assert why in game.refusal("read_rule_set", text=text)


def test_the_shipped_sets_side_by_side(game):
    odds = game.ask("compare", other="ose", missing=2)
    assert odds["names"] == ["House rules", "OSE as written"]
    expected = {
        "Dead": ["119/400", "1"],
        "Unconscious": ["261/400", "0"],
        "Awake at once": ["1/20", "0"],
        "1 more hit": ["81039/160000", "1"],
        "Dwarf": ["83/400", "1"],
        "Turns unconscious": ["7", "none"],
        "HP with a kit": ["2", "none"],
        "Uses in a new kit": ["5", "none"],
        "A night's rest in camp": ["2", "never"],
        "Bed rest in poor lodging": ["1", "4/3"],
    }
    assert expected.items() <= figures(odds).items()


def test_a_draft_has_odds_before_it_is_used(game):
    draft = game.ask("rule_set")["rules"]
    draft["death"]["falling"][1]["save"] = False
    draft["lodgings"][1]["name"] = "barn"
    assert figures(game.ask("rule_odds", rules=draft))["Dead"] == ["1/20"]
    beside = figures(game.ask("compare", other=draft, missing=1))
    assert beside["Dead"] == ["119/400", "1/20"]
    assert beside["Bed rest in barn lodging"] == ["none", "1"]
    assert beside["Bed rest in poor lodging"] == ["1", "none"]
