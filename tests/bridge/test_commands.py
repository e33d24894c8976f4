"""The commands that need no server, run as a user runs them."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from py_rules import __version__

FIXTURES = Path(__file__).parents[1] / "fixtures"


def bedroll(*args, stdin=b""):
    command = [sys.executable, "-m", "bridge", *map(str, args)]
    done = subprocess.run(command, input=stdin, capture_output=True, timeout=120)
    assert b"Traceback" not in done.stderr
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def test_help_and_version():
    assert bedroll("--version")[1].strip() == f"bedroll {__version__}"
    code, out, _ = bedroll("--help")
    assert code == 0
    assert all(f"  {name} " in out for name in ("serve", "play", "fate", "roll", "odds", "import"))


def test_roll_takes_spaces_and_a_leading_minus():
    assert bedroll("roll", "-3d1", "+", "1")[1].strip() == "-2 (-3d1 + 1: 1, 1, 1)"


def test_output_is_utf8_whatever_the_code_page(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    assert bedroll("roll", "3d1−1")[1].strip() == "2 (3d1−1: 1, 1, 1)"


def test_fate_explains_its_roll():
    assert bedroll("fate", "--save", 12, "--down")[1].startswith(
        "The character is hit while down. Death table"
    )


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["roll", "1d6!"], "Exploding"),
        (["fate", "--save", "99"], "1 to 30"),
        (["fate"], "--save"),
        (["play", "missing.jsonl"], "missing.jsonl"),
        (["story", "chronicle"], "FILE or --data"),
        (["story", "party", FIXTURES / "parties/actor.json"], "not a Bedroll campaign"),
        (["export", "no/such.json"], "There is no folder no"),
        (["dance"], "No such command"),
    ],
)
def test_bad_input_gets_a_plain_message(args, cause):
    code, out, err = bedroll(*args)
    assert code != 0 and not out
    assert cause in err


def test_play_goes_on_after_a_refusal_and_exits_with_1():
    wait = b'{"do": "wait", "turns": 1}'
    lines = [b"\xef\xbb\xbf" + wait, b"", b"nonsense", b'"\xff"', b"1" * 3_000_000, wait]
    code, out, _ = bedroll("play", stdin=b"\r\n".join(lines))
    replies = [json.loads(line) for line in out.splitlines()]
    assert code == 1
    assert [reply.get("seconds") for reply in replies] == [600, None, None, None, 1200]
    assert "UTF-8" in replies[2]["error"]
    assert "1 MB" in replies[3]["error"]


def test_an_imported_party_is_played_stored_and_told(tmp_path):
    code, adds, _ = bedroll(
        "import", FIXTURES / "parties/party.csv", FIXTURES / "parties/legacy-actor.json"
    )
    assert code == 0
    code, out, _ = bedroll("play", "--data", tmp_path, stdin=adds.encode())
    assert code == 0
    party = json.loads(out.splitlines()[-1])["party"]
    assert [(c["name"], c["hp"], c["save"]) for c in party] == [
        ("Aldric", 9, 12),
        ("Brynn", 9, 11),
        ("Zoë the Grey", 11, 11),
        ("Hob", 4, 13),
        ("Dagna", 20, 6),
    ]
    assert "Zoë the Grey joins the party" in bedroll("story", "chronicle", "--data", tmp_path)[1]
    assert '"Hob","Bard",1,4,4,13' in bedroll("story", "party", "--data", tmp_path)[1]

    code, out, err = bedroll("import", FIXTURES / "parties/slashes.csv", "--data", tmp_path)
    assert (code, out) == (1, "")
    assert 'slashes.csv, row 3, column "Name": There is already someone called "Brynn"' in err


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_a_file_that_is_not_utf8_gets_advice(tmp_path, encoding):
    (tmp_path / "party.csv").write_text("Name,Save,HP\nZoë,12,4", encoding)
    code, _, err = bedroll("import", tmp_path / "party.csv")
    assert code == 1
    assert "CSV UTF-8" in err


def test_site_writes_the_app_and_widget_but_not_over_other_files(tmp_path):
    assert bedroll("site", tmp_path / "new")[0] == 0
    assert (tmp_path / "new/index.html").is_file()
    assert any((tmp_path / "new/widget").glob("*.js"))
    assert bedroll("site", tmp_path / "new")[0] == 0
    assert "not empty" in bedroll("site", tmp_path)[2]
