import json

import pytest
from click.testing import CliRunner

from bridge.cli import main


def bedroll(*words, exit_code=0):
    result = CliRunner(env={"COLUMNS": "100"}).invoke(main, words, catch_exceptions=False)
    assert result.exit_code == exit_code, result.output
    return result.output


def row(output, label):
    line = next(line for line in output.splitlines() if line.strip().startswith(f"{label} "))
    return line.strip().removeprefix(label).split()


def test_a_chart_of_dice():
    output = bedroll("odds", "4d6kh3")
    assert "12.24 on average" in output
    assert row(output, "13") == ["13.3%", "48.8%", "█" * 40]
    assert row(output, "18")[2].count("█") in (4, 5)


def test_dice_as_a_shell_hands_them_over():
    assert "-3: 1/216" in bedroll("odds", "-3d6", "--exact")
    assert "From 3 to 13" in bedroll("odds", "2d6", "+", "1")
    assert len(bedroll("odds", "100d100").splitlines()) < 50


def test_the_risk_of_death():
    output = bedroll("odds", "--save", "12", "--exact")
    assert "Reaching 0 HP: 119/400" in output
    assert row(output, "1 more hit")[0] == "50.6%"


def test_recovery_and_its_cost():
    output = bedroll("odds", "--missing", "9", "--missing", "4", "--price", "camp", "3")
    assert row(output, "bed rest in camp")[:3] == ["5", "5", "30"]
    assert row(bedroll("odds", "--missing", "9", "--rules", "ose"), "a night's rest in camp") == [
        "never"
    ]


@pytest.mark.parametrize(
    ("words", "exit_code", "why"),
    [
        (["odds"], 2, "Give one of"),
        (["odds", "2d6", "--save", "3"], 2, "Give one of"),
        (["odds", "2d6", "--price", "camp", "3"], 2, "needs --missing"),
        (["odds", "d66"], 1, "It could be one die"),
        (["odds", "1000d1000"], 1, "too large"),
        (["odds", "--missing", "3", "--price", "inn", "3"], 1, "no lodging"),
        (["rules", "check", "absent.json"], 1, "There is no file absent.json"),
        (["rules", "compare", "--save", "99"], 1, "1 to 30"),
    ],
)
def test_bad_input_is_explained(words, exit_code, why):
    assert why in bedroll(*words, exit_code=exit_code)


def test_a_rule_set_is_exported_edited_checked_compared_and_used(tmp_path):
    file = tmp_path / "mine.json"
    mine = bedroll("rules", "show").replace("House rules", "[bold]Mine :smile:")
    file.write_text(mine.replace('"to": 19', '"to": 18'), "utf-8")
    assert "no row holds 19" in bedroll("rules", "check", str(file), exit_code=1)

    file.write_text(mine.replace('"save": true', '"save": false'), "utf-8")
    assert "is a sound rule set" in bedroll("rules", "check", str(file))
    compared = bedroll("rules", "compare", "house", str(file))
    assert "[bold]Mine :smile:" in compared
    assert row(compared, "Unconscious") == ["65.3%", "90%"]

    evening = tmp_path / "evening.jsonl"
    evening.write_text(bedroll("rules", "use", str(file)) + '{"ask": "death", "save": 12}')
    assert json.loads(bedroll("play", str(evening)).splitlines()[1])["chance"] == "1/20"


def test_a_stored_campaign_keeps_its_rules(tmp_path):
    data = ("--data", str(tmp_path))
    assert "plays by OSE as written" in bedroll("rules", "use", "ose", *data)
    assert bedroll("rules", "show", *data) == bedroll("rules", "show", "ose")
