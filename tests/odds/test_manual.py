import doctest
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from bridge.cli import main
from py_rules.odds import QUESTIONS

DOCS = Path(__file__).parents[2] / "docs"
PAGES = ["odds.md", "house-rules.md"]


@pytest.mark.parametrize("page", PAGES)
def test_the_examples_run(page):
    failed, tried = doctest.testfile(str(DOCS / page), module_relative=False, encoding="utf-8")
    assert tried > 0
    assert failed == 0


def test_the_commands_run():
    lines = (DOCS / "odds.md").read_text("utf-8").splitlines()
    commands = [shlex.split(line)[2:] for line in lines if line.startswith("$ bedroll")]
    assert [CliRunner().invoke(main, words).exit_code for words in commands] == [0, 0, 0]


def test_every_question_is_there():
    manual = "".join((DOCS / page).read_text("utf-8") for page in PAGES)
    assert [name for name in QUESTIONS if f"| `{name}`" not in manual] == []
