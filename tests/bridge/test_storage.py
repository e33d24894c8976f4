"""Stored campaigns: the commands on them, their backups, and the ways in which disks fail."""

import json
import random
import signal
import sqlite3
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from bridge.backups import back_up, back_up_if_due, outdated
from bridge.commands.stored import stored_table
from bridge.store import Store
from py_rules.campaign_file import read_campaign
from tests.bridge.running import ALDRIC, PATIENCE, bedroll

TURN = {"do": "wait", "turns": 1}
FIXTURES = Path(__file__).parents[1] / "fixtures"
APP_FILE = FIXTURES / "campaigns/format-1.json"


def play(data, *requests):
    with stored_table(data, None, to_play=True) as engine:
        return [json.loads(engine.call(json.dumps(request))) for request in requests]


def stored(data):
    """The campaign, replayed and checked from its first entry."""
    return read_campaign(bedroll("export", "--data", data).stdout)[2]


def test_play_saves_and_undoes_to_any_depth_across_runs(data):
    play(data, ALDRIC, *[TURN] * 249)
    assert play(data, *[{"do": "undo"}] * 249)[-1]["seconds"] == 0
    assert play(data, {"do": "undo"}, {"do": "undo"})[1]["error"] == "There is nothing to undo."
    assert play(data, {"do": "redo"})[0]["party"][0]["name"] == "Aldric"


def test_play_beside_a_running_server_loses_nothing_and_is_seen(serve, data):
    server = serve()
    referee, viewer = server.join(), server.stranger(max_queue=None)
    viewer.send(type="hello", token=server.token("viewer"))
    script = f"{json.dumps(TURN)}\n" * 100
    turns = 200
    with ThreadPoolExecutor() as pool:
        runs = [pool.submit(bedroll, "play", "--data", data, stdin=script) for _ in range(2)]
        while not all(run.done() for run in runs) and turns < 500:
            turns += referee.request(TURN)["ok"]
    assert [run.result().returncode for run in runs] == [0, 0]
    play(data, TURN)
    while viewer.next("view")["view"]["seconds"] != (turns + 1) * 600:
        pass
    assert stored(data).table.length == turns + 1


def test_the_apps_file_goes_in_and_comes_out_the_same(data, tmp_path):
    original = json.loads(APP_FILE.read_text("utf-8"))
    assert bedroll("restore", APP_FILE, "--data", data).returncode == 0
    assert "--replace or --copy" in bedroll("restore", APP_FILE, "--data", data).stderr
    bedroll("restore", APP_FILE, "--data", data, "--copy")
    assert f"{original['name']} (copy)" in bedroll("campaigns", "--data", data).stdout
    export = ["export", tmp_path / "out.json", "--data", data, "--campaign"]
    assert "No campaign is called" in bedroll(*export, "nothing").stderr
    bedroll(*export, original["name"].upper())
    assert json.loads((tmp_path / "out.json").read_text("utf-8")) == original
    assert "exists" in bedroll(*export, original["id"]).stderr


def test_a_bad_file_changes_nothing(data, tmp_path):
    for content in (APP_FILE.read_bytes()[:-200], b"\xff\xfe{\0", b"SQLite format 3\0" + bytes(99)):
        (tmp_path / "bad").write_bytes(content)
        assert bedroll("restore", tmp_path / "bad", "--data", data).returncode == 1
    assert "no campaigns" in bedroll("campaigns", "--data", data).stderr
    assert not data.exists()


def test_a_backup_restored_under_a_running_server_reaches_its_guests(serve, data):
    play(data, ALDRIC)
    [backup] = (data / "backups").iterdir()
    server = serve()
    referee = server.join()
    referee.request(TURN)
    viewer = server.join("viewer")
    assert viewer.next("view")["view"]["seconds"] == 600
    assert "--replace" in bedroll("restore", backup, "--data", data).stderr
    assert "is kept in" in bedroll("restore", backup, "--data", data, "--replace").stdout
    assert viewer.next("view")["view"]["seconds"] == 0
    assert referee.request(TURN)["seconds"] == 600


def test_among_several_campaigns_the_one_used_is_named_and_none_is_revoked_by_guess(serve, data):
    play(data, ALDRIC)
    bedroll("campaigns", "--new", "Łódź", "--data", data)
    done = bedroll("export", "--data", data)
    assert "Aldric" in done.stdout and 'Using "My campaign"' in done.stderr
    assert "--campaign" in bedroll("links", "--revoke", "player", "--data", data).stderr
    server = serve()
    assert server.join(campaign="łódź").welcome["campaign"]["name"] == "Łódź"
    stranger = server.stranger()
    stranger.send(type="hello", token=server.token("referee"), campaign="Lodz")
    assert "No campaign is called" in stranger.next("error")["error"]

    player = server.join("player")
    listed = bedroll("campaigns", "--delete", "my campaign", "--data", data).stdout
    assert "Łódź" in listed and "My campaign" not in listed
    assert player.next("error")["code"] == "bad_token"
    assert any(b"Aldric" in path.read_bytes() for path in (data / "backups").iterdir())


@pytest.mark.parametrize(
    "command", [["story", "party"], ["rules", "show"], ["import", "-"], ["export"], ["links"]]
)
def test_reading_makes_no_folder(data, command):
    assert "no campaigns" in bedroll(*command, "--data", data).stderr
    assert not data.exists()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signal.")
def test_closing_the_terminal_leaves_a_backup(serve, data):
    if signal.getsignal(signal.SIGHUP) != signal.SIG_DFL:
        pytest.skip("Under nohup, the server would inherit its deafness.")
    server = serve()
    server.join().request(ALDRIC)
    server.process.send_signal(signal.SIGHUP)
    server.process.wait(PATIENCE)
    assert any(b"Aldric" in path.read_bytes() for path in (data / "backups").iterdir())


def test_backups_follow_changes_and_rotate(data):
    for _ in range(12):
        play(data, TURN)
        for _ in range(2):
            back_up_if_due(data, after=0)
    assert len(list((data / "backups").iterdir())) == 8
    days = [f"2026-{month:02}-{day:02}" for month in range(1, 13) for day in (7, 14, 21, 28)]
    backups = [Path(f"{day}-{hour}") for day in days for hour in range(10, 20)][::-1]
    kept = {path.name for path in backups} - {path.name for path in outdated(backups)}
    assert {"2026-12-28-12", "2026-09-21-19", "2026-01-28-19"} < kept
    assert len(kept) == 8 + 13 + 8


def overwrite(start):
    def damage(path):
        with path.open("r+b") as file:
            file.seek(start)
            file.write(b"\xaa" * 8192)

    return damage


def change_a_word(path):
    path.write_bytes(path.read_bytes().replace(b"Aldric joins", b"Aldrac joins"))


@pytest.mark.parametrize(
    "damage",
    [overwrite(0), overwrite(20_480), change_a_word, Path.unlink, lambda p: p.write_bytes(b"")],
    ids=["head", "middle", "one letter", "missing", "empty"],
)
def test_a_damaged_database_names_its_backup_and_is_never_begun_afresh(data, damage):
    play(data, ALDRIC, *[TURN] * 60)
    [backup] = (data / "backups").iterdir()
    damage(data / "campaigns.sqlite3")
    for command in (["serve", "--port", 0, "--no-browser"], ["export"], ["play"]):
        done = bedroll(*command, "--data", data)
        assert (done.returncode, done.stdout) == (1, "")
        assert "is damaged" in done.stderr and f'bedroll restore "{backup}"' in done.stderr
    assert ".damaged-" in bedroll("restore", backup, "--data", data).stdout
    assert play(data, TURN)[0]["seconds"] == 61 * 600


def test_damage_never_reaches_the_backups(data, caplog):
    play(data, ALDRIC)
    play(data, TURN)
    change_a_word(data / "campaigns.sqlite3")
    back_up_if_due(data, after=0)
    assert "No backup was made" in caplog.text
    assert len(list((data / "backups").iterdir())) == 1


def test_a_newer_database_is_left_alone(data):
    play(data, ALDRIC)
    with closing(sqlite3.connect(data / "campaigns.sqlite3")) as database:
        database.execute("PRAGMA user_version = 2")
    assert "Update Bedroll" in bedroll("campaigns", "--data", data).stderr


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit a running process.")
def test_a_full_disk_acknowledges_nothing_and_recovers(serve, data):
    server = serve()
    referee, player = server.join(), server.join("player")
    referee.request(ALDRIC)
    player.send(type="pick", who="Aldric")
    while not player.next("seats")["mine"]:
        pass
    process, unlimited = psutil.Process(server.process.pid), psutil.RLIM_INFINITY
    process.rlimit(psutil.RLIMIT_FSIZE, (200_000, unlimited))
    turns = 0
    while (answer := referee.request(TURN))["type"] == "reply":
        turns += 1
    assert answer["code"] == "not_stored" and "disk may be full" in answer["error"]
    process.rlimit(psutil.RLIMIT_FSIZE, (0, unlimited))
    answer = player.request({"do": "damage", "who": "Aldric", "amount": 1})
    assert answer["error"] == "The bridge cannot save just now."
    process.rlimit(psutil.RLIMIT_FSIZE, (unlimited, unlimited))
    assert referee.request(TURN)["seconds"] == (turns + 1) * 600
    assert stored(data).table.party[0].hp == 14


def test_a_hundred_kills_during_writes_lose_no_acknowledged_step(serve, data):
    rng = random.Random(9)
    acknowledged, unanswered = set(), []
    for kill in range(100):
        server = serve()
        referee = server.join()
        # What had no answer is sent again, as a device would. It may or may not have been stored.
        unanswered += [f"{kill}-{number}" for number in range(len(unanswered), 12)]
        for request_id in unanswered:
            referee.send(type="request", id=request_id, action=TURN)
        killer = threading.Timer(rng.random() * 0.003, server.process.kill)
        with suppress(ConnectionClosed):
            for number in range(len(unanswered)):
                reply = referee.next("reply")
                acknowledged.add(reply["entry"])
                unanswered.remove(reply["id"])
                if number == 0:
                    killer.start()
        killer.join(PATIENCE)
        server.stop()
    referee = serve().join()
    for request_id in unanswered:
        referee.send(type="request", id=request_id, action=TURN)
        acknowledged.add(referee.next("reply")["entry"])
    campaign = stored(data)
    assert set(campaign.history.by_id) == acknowledged
    assert campaign.table.clock == len(acknowledged) * 600
    with closing(Store(data)) as store:
        assert back_up(store)


def test_a_folder_of_version_1_opens_whole_with_its_links_and_seats(serve, data):
    data.mkdir()
    for name in ("campaigns", "tokens"):
        with closing(sqlite3.connect(data / f"{name}.sqlite3")) as database:
            database.executescript((FIXTURES / f"stores/bridge-1-{name}.sql").read_text("utf-8"))
    player = serve().stranger()
    player.send(type="hello", token="sample-player", key="the key of one phone")
    assert player.request({"do": "damage", "who": "Aldric", "amount": 1})["lines"] == [
        "A hit of 1 wears Aldric down to 13/14 HP. [R7]"
    ]
    entries = json.loads(bedroll("export", "--data", data).stdout)["entries"]
    assert entries[:-2] == json.loads(APP_FILE.read_text("utf-8"))["entries"]
