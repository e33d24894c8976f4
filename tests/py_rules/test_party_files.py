"""A party comes in from spreadsheets and Foundry exports, and goes out as CSV."""

import csv
import io
import json
from pathlib import Path

import pytest

from tests.py_rules.referee import Referee, with_party

FILES = Path(__file__).parents[1] / "fixtures/parties"
ALDRIC = {"do": "add", "name": "Aldric", "class": "Fighter", "level": 3, "hp": 9, "max_hp": 14}


def vetted(text, table=None):
    table = table or Referee()
    candidates = table.ask("read_party", text=text, file="f")["candidates"]
    return table.ask("vet_party", candidates=candidates)["vetted"]


def actions(text):
    results = vetted(text)
    assert [each["problem"] for each in results] == [None] * len(results)
    return [each["action"] for each in results]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Class,Level,HP,Max HP\nAldric,Fighter,3,9,14",
        "MAX HP;Player;lvl;Current HP;character name;CLASS\r\n14;Sam;3;9;Aldric;Fighter\r\n",
        "\ufeffName\tClass\tLevel\tHit Points\rAldric\tFighter\t3\t9 / 14\r",
        'The "Red" Co; May, 3\n\n,,,\nName,Class,Level,HP\n,,,\nAldric,Fighter,3,9/14\n\n',
        'sep=;\nName;Class;Level;HP;Notes, etc\nAldric;Fighter;3,0;9 of 14;"one;\ntwo"',
        ',"Name", "Class", "Level", "Cur. HP", "HP",\n, Aldric , Fighter, 3rd, 9.0, 14 hp,',
        "Name,Class/Level,HP (cur/max)\nAldric,Fighter 3,9/14\nTotal,,14",
        "Name,Class,Level,HP,Max,Save,Kit,Status\nAldric,Fighter,L3,9/14,14,0,no,poisoned",
        "Name,Class,Level,HP,Save,Kit\nAldric,Fighter,3,9/14",
        "Name,Class,Level,HP,Maximum,Cause of death\nAldric,Fighter,3,9,14,none yet",
        "Name,Class,Level,Current Hit Pts,MHP\nAldric,Fighter,3,9,14",
        'Name,Class,Level,"Armor\nClass","Hit\nPoints"\nAldric,Fighter,3,5,9/14',
        'The 10" Poles\nName,Class,Level,HP\nAldric,Fighter,3,9/14',
        "Name,Class,Level,HP,Away\nPCs,,,,\nAldric,Fighter,3,9/14,FALSE\n,,,0,FALSE",
    ],
)
def test_spreadsheets_as_people_keep_them(text):
    assert actions(text) == [ALDRIC]


@pytest.mark.parametrize(
    "text", ["Name,Save,HP\nHob,14,4", "Name,D,W,P,HP,Max HP\nHob,14+,15,16,,4"]
)
def test_a_lone_or_blank_hp_is_unhurt_and_a_missing_level_is_noted(text):
    (hob,) = vetted(text)
    assert hob["action"] == {"do": "add", "name": "Hob", "hp": 4, "max_hp": 4, "save": 14}
    assert hob["notes"] == ["No level is given, so Hob starts at level 1."]


@pytest.mark.parametrize("heading", ["Save vs. Death Ray or Poison", "Death/Poison", "SV Death"])
def test_a_typed_save_is_found(heading):
    assert actions(f"Name,Class,Level,HP,{heading}\nAldric,Fighter,3,9/14,10")[0]["save"] == 10


@pytest.mark.parametrize("status", ["Dead (goblin)", "died", "K.I.A.", "† slain by orcs"])
def test_the_dead_stay_dead(status):
    assert actions(f"Name,Save,Level,HP,Status\nHob,9,1,4,{status}")[0]["status"] == "dead"


def test_what_is_passed_over_but_may_matter_is_noted():
    hob, ivo = vetted("Name,Save,Level,HP,HP lost,Status\nHob,9,1,4,2,not dead\nIvo,9,1,4,0,ok")
    assert (hob["action"]["hp"], ivo["notes"]) == (4, [])
    assert hob["notes"] == [
        'f, row 1: "HP lost" is passed over. If it holds HP, head it "Current HP" or "Max HP".',
        'Hob comes in awake: the status "not dead" is passed over.',
    ]


def test_a_second_table_brings_its_own_header():
    text = "Name,Class,Level,HP\nAldric,Fighter,3,9/14\n\nHired\nHP,Name,Level,Kit\n4,Hob,0,yes"
    hob = {"do": "add", "name": "Hob", "level": 0, "hp": 4, "max_hp": 4, "kit": 6}
    assert actions(text) == [ALDRIC, hob]


@pytest.mark.parametrize(
    ("row", "field", "message"),
    [
        ("Finn,Bard,2,5", "save", 'column "Class": Finn\'s Save vs Death is unknown'),
        ("Finn,Elf,2,0/5", "status", 'column "HP": Finn has 0 HP: dead, or unconscious?'),
        ("Finn,Elf,2,-2/5", "status", 'column "HP": Finn has -2 HP'),
        ("Finn,Elf,2,0", "max_hp", 'column "HP": Finn has 0 HP'),
        ("Finn,Elf,2,14-Sep", "max_hp", "turned into a date"),
        ("Finn,Elf,2,9/14/2026", "max_hp", "turned into a date"),
        ("Finn,Elf,2,2026-09-14", "max_hp", "turned into a date"),
        ("Finn,Elf,2,14.09.2026", "max_hp", "turned into a date"),
        ("Finn,Elf,2,46279", "max_hp", "turned into a date"),
        ("Finn,Elf,2,14/9", "hp", "more than the maximum"),
        ("Finn,Elf,2,1.000", "max_hp", "not a plain whole number"),
        ("Finn,Elf,2,", "max_hp", "no maximum HP"),
        ("Finn", "max_hp", "no maximum HP"),
        ("Finn,Elf,,5", "level", 'column "Lvl": Finn has no level'),
        ("Finn,Elf,-1,5", "level", 'column "Lvl"'),
        (",Elf,2,5", "name", 'column "Name": The name is missing'),
        ("ALDRIC,Elf,2,5", "name", 'column "Name": There is already'),
        ("brynn,Elf,2,5", "name", 'column "Name": There is already'),
    ],
)
def test_what_cannot_be_known_is_named(row, field, message):
    brynn, unclear = vetted(f"Name,Class,Lvl,HP\nBrynn,Cleric,2,9\n\n{row}", with_party())
    assert brynn["action"] and unclear["action"] is None
    assert unclear["problem"]["field"] == field
    assert unclear["problem"]["message"].startswith("f, row 4, column")
    assert message in unclear["problem"]["message"]


def test_a_question_is_answered_by_changing_its_cell():
    table = Referee()
    candidates = table.ask("read_party", text="Name,Class,Level,HP\nFinn,Bard,2,0/5")["candidates"]
    answers = {"status": "unconscious", "wakes_in": "4", "save": "13"}
    while problem := (finn := table.ask("vet_party", candidates=candidates)["vetted"][0])[
        "problem"
    ]:
        candidates[0]["cells"][problem["field"]] = answers.pop(problem["field"])
    assert table.send(finn["action"])["party"][0]["wakes_at"] == 2400
    assert not answers


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "is empty"),
        ("Aldric,Fighter,3,14", "no header row"),
        ("Name,HP\n", "no characters"),
        ("Name,HP\nZo\ufffd,4", "CSV UTF-8"),
        ("N\0a\0m\0e\0", "CSV UTF-8"),
        ("Name,Character,HP\na,b,4", 'columns "Name" and "Character"'),
        ("Name,Save,HP\nHild, the Red,9,4", "row 2 has more cells"),
        ('Name,HP,Notes\nA,4,"open\nB,5,', "row 2 has a quote out of place"),
        ("Name,HP\n" + "a,1\n" * 1001, "more than the 1,000"),
        ('{"name": "Sword", "type": "weapon", "system": {}}', "not an actor"),
        ('{"name": "Orc", "type": "monster", "system": {"saves": {"death": {}}}}', "is a monster"),
        ('{"name": "Cut', "not valid JSON"),
    ],
    ids=range(12),
)
def test_files_that_cannot_be_read(text, cause):
    assert cause in Referee().send({"ask": "read_party", "text": text})["error"]


def test_foundry_actors_current_and_legacy():
    brynn = {"name": "Brynn", "class": "Cleric", "level": 2, "hp": 5, "max_hp": 9, "save": 11}
    assert actions((FILES / "actor.json").read_text("utf-8")) == [{"do": "add", **brynn, "kit": 6}]
    dagna = {"do": "add", "name": "Dagna", "class": "Dwarf", "level": 4, "hp": 20, "max_hp": 20}
    assert actions((FILES / "legacy-actor.json").read_text("utf-8")) == [dagna]


def test_a_monster_who_is_a_retainer_comes_in():
    system = {
        "retainer": {"enabled": True},
        "hp": {"value": 3, "max": 7},
        "saves": {"death": {"value": 12}},
    }
    mule = json.dumps({"name": "Mule", "type": "monster", "system": system})
    assert actions(mule) == [{"do": "add", "name": "Mule", "hp": 3, "max_hp": 7, "save": 12}]


NAMES = [
    "=1+1",
    "+x",
    "-x",
    "@SUM(A1)",
    "'=quoted",
    "'Tis",
    'Hild "the Red", Jr; 2nd',
    "Zoë 🐉",
    "Total",
    "None",
    "Name",
]


def test_the_party_exports_as_csv_that_imports_back():
    table = with_party(*NAMES, kit=8, unrested=2, save_bonus=-1, hp=3)
    table.add("Down", status="down", wakes_in=5, save=7, away=True, **{"class": "=Bard"})
    table.do("add", name="Dead", status="dead", max_hp=46279, level=0)
    table.do("add", name="Sum", save=12, max_hp=5)
    text = table.ask("party_csv")["text"]
    copy = Referee()
    for action in actions(text):
        copy.send(action)

    def sheets(referee):
        return [{**c, "id": None} for c in referee.ask("view")["view"]["party"]]

    assert sheets(copy) == sheets(table)
    cells = [cell for row in csv.reader(io.StringIO(text)) for cell in row[:2]]
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]
    assert ',"down",5,' in text
    assert ',"down","",' in table.ask("party_csv", secrets=False)["text"]
