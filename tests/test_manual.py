"""The manual's examples run, its links lead somewhere, and it names the whole language."""

import doctest
import json
import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from bridge.cli import COMMANDS, main
from py_rules.language import ACTIONS, QUESTIONS, load
from tests.py_rules.referee import Referee, within

ROOT = Path(__file__).parents[1]
PAGES = {path: path.read_text("utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}


def blocks(page, language):
    found = re.findall(rf"```{language}\n(.*?)```", PAGES[ROOT / "docs" / page], re.DOTALL)
    assert found
    return found


def test_the_python_examples():
    results = doctest.testfile(
        str(ROOT / "docs/python.md"), module_relative=False, encoding="utf-8"
    )
    assert results.attempted and not results.failed


def test_the_json_examples():
    table = Referee()
    for block in blocks("actions.md", "jsonl"):
        for sent, shown in re.findall(r"> (.*)\n< (.*)", block):
            expected = json.loads(shown)
            assert within(table.send(json.loads(sent)), expected) == expected


def test_the_command_examples():
    for block in blocks("command.md", "console"):
        for typed, args, shown in re.findall(r"\$ (?:echo '(.*)' \| )?bedroll (.*)\n(.*\n)", block):
            assert CliRunner().invoke(main, shlex.split(args), input=typed).output == shown


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", PAGES[page])
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_every_action_field_question_and_command_is_named():
    actions = PAGES[ROOT / "docs/actions.md"]
    fields = {field for path in ACTIONS.values() for field in load(path).fields}
    assert [name for name in [*ACTIONS, *fields] if f"`{name}`" not in actions] == []
    manual = "".join(PAGES.values())
    assert [name for name in QUESTIONS if f"`{name}`" not in manual] == []
    commands = PAGES[ROOT / "docs/command.md"]
    assert [name for name in COMMANDS if not re.search(rf"`(bedroll )?{name}\b", commands)] == []
