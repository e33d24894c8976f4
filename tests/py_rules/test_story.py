from pathlib import Path

from markdown_it import MarkdownIt

from tests.py_rules.referee import Referee, with_party


def test_the_chronicle_goes_by_day_and_leaves_out_what_was_undone():
    table = with_party()
    table.do("kill", who="Aldric")
    table.do("undo")
    table.do("wait", hours=25)
    table.fell(turns=(2, 3))
    table.do("undo")
    table.do("redo")
    table.do("wait", turns=5)
    assert table.ask("chronicle", title="Barrows")["text"].splitlines() == [
        "# Barrows",
        "",
        "## Day 1",
        "",
        "- **00:00** Aldric joins the party: level 3 Fighter, 14/14 HP, Save vs Death 12.",
        "- **00:00** After 1 day and 1 hour, it is Day 2, 01:00.",
        "",
        "## Day 2",
        "",
        "- **01:00** A hit of 1000: Aldric falls. Death table 15: Unconscious. "
        "Left alone, wakes with 3 HP.",
        "- **01:00** After 5 Turns, it is Day 2, 01:50.",
        "  - Aldric wakes with 3/14 HP.",
    ]
    assert "5 Turns (2d6: 2, 3)" in table.ask("chronicle", secrets=True)["text"]


def test_names_stay_text_in_the_chronicle():
    names = ["<img src=x>", "[a](b)", "**b** _c_ `d`", "# h", "1. x", "- y", "> q", "&amp;", "a\\"]
    table = with_party(*names)
    table.do("rest", lodging="camp")
    tokens = MarkdownIt().parse(table.ask("chronicle")["text"])
    inlines = [token.children for token in tokens if token.type == "inline"][-len(names) :]
    assert [[(part.type, part.content) for part in line] for line in inlines] == [
        [("text", f"{name} rests well: 14/14 HP.")] for name in names
    ]


def test_the_manual_holds_the_rules_as_the_core_words_them():
    manual = (Path(__file__).parents[2] / "docs/rules.md").read_text("utf-8")
    text = Referee().ask("rules_text")["text"]
    assert text[text.index("## ") :] in manual
