"""`bedroll serve` as a real process, over real sockets."""

import asyncio
import http.client
import json
import os
import re
import socket
import ssl
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
import trustme
import websockets
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from bridge.assets import built
from tests.bridge.running import ALDRIC, PATIENCE, Server, bedroll

MANUAL = Path(__file__).parents[2] / "docs/protocol.md"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("shared") / "data")
    running.join().request(ALDRIC)
    yield running
    running.stop()


def get(server, path):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
    connection.request("GET", path)
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


def is_closed(client):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            client.socket.recv(PATIENCE)
    return closed.value


def test_it_serves_the_app_with_the_types_that_browsers_insist_on(server):
    page = get(server, "/")
    assert b"<title>Bedroll" in page.body
    assert (page.headers["cache-control"], page.headers["set-cookie"]) == ("no-cache", None)
    for pattern, media_type in [("*.wasm", "application/wasm"), ("*.js", "text/javascript")]:
        response = get(server, f"/python/{next((built('site') / 'python').glob(pattern)).name}")
        assert response.headers["content-type"].startswith(media_type)
        assert "immutable" in response.headers["cache-control"]


@pytest.mark.parametrize(
    "path", ["/../README.md", "/%2e%2e/README.md", "/assets/", "/campaigns.sqlite3", "/socket"]
)
def test_nothing_else_is_served(server, path):
    assert get(server, path).status == 404


def test_there_is_one_socket(server):
    with pytest.raises(InvalidStatus):
        connect(f"{server.socket}s", proxy=None)


@pytest.mark.parametrize(
    ("first", "code"),
    [
        ('{"type": "hello", "token": "guessed"}', "bad_token"),
        ('{"type": "hello", "token": "tökén"}', "bad_token"),
        ('{"type": "hello", "protocol": 2, "password": "x"}', "update_bridge"),
        ('{"type": "hello"}', "refused"),
        ('{"type": "watch"}', "refused"),
        ("[" * 5000, "refused"),
        (b"\xff", "refused"),
    ],
    ids=range(7),
)
def test_without_a_token_there_is_only_a_refusal(server, first, code):
    client = server.stranger(origin="https://elsewhere.example")
    client.socket.send(first)
    assert json.loads(client.socket.recv(PATIENCE))["code"] == code
    with pytest.raises(ConnectionClosed):
        client.socket.recv(PATIENCE)


def test_a_player_cannot_choose_another_campaign_or_get_the_links(server):
    player = server.join("player", campaign="another")
    assert player.welcome["campaign"]["name"] == "My campaign"
    assert "campaigns" not in player.welcome
    for message in ({"type": "links", "address": server.address}, {"type": "rename", "name": "x"}):
        player.send(**message)
        assert "may not" in player.next("error")["error"]


def test_bad_messages_are_answered_and_the_connection_lives(server):
    client = server.join()
    for text in ["", "nonsense", "[]", '{"type": {}}', '{"type": "sync", "places": 1}', b"x"]:
        client.socket.send(text)
        assert client.next("error")["code"] == "refused"
    assert client.request({"ask": "roll", "expr": "3d1"})["total"] == 3


def test_only_a_referee_may_send_a_large_message(server):
    large = {"type": "ping", "padding": "x" * 9_000}
    for client in (server.stranger(), server.join("player")):
        client.send(**large)
        assert is_closed(client).rcvd.code == 1009
    referee = server.join()
    referee.send(**large)
    referee.next("pong")
    with pytest.raises(ConnectionClosed):
        referee.send(type="ping", padding="x" * 16_000_000)
        referee.next("pong")


def test_the_manuals_client(server):
    [program] = re.findall(r"```python\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    link = re.search(r"Referee.*: (\S+)", server.printed)[1]
    command = [sys.executable, "-c", program, link, "Aldric", "5"]
    env = {**os.environ, "no_proxy": "*"}
    printed = subprocess.check_output(command, text=True, timeout=PATIENCE, env=env)
    assert printed.strip() == "A hit of 5 wears Aldric down to 9/14 HP. [R7]"


def test_a_port_in_use_is_explained(server, data):
    done = bedroll("serve", "--port", server.port, "--no-browser", "--data", data)
    assert done.returncode == 1 and f"Port {server.port} is in use" in done.stderr


def test_it_listens_on_loopback_unless_told(server, serve):
    def hosts(running):
        sockets = psutil.Process(running.process.pid).net_connections()
        return [each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN]

    assert hosts(server) == ["127.0.0.1"] and "#player" not in server.printed
    shared = serve("--lan", "--url", "http://table.test:8765/games")
    assert hosts(shared) == ["0.0.0.0"]
    link = f"http://table.test:8765/games/#player={shared.token('player')}"
    assert link in shared.printed and "█" in shared.printed
    referee = shared.join()
    referee.send(type="links", address=shared.address)
    answer = referee.next("links")
    assert answer["reachable"] and answer["links"]["player"]["url"] == link


def test_https(serve, tmp_path, data):
    authority, cert, key = trustme.CA(), tmp_path / "cert.pem", tmp_path / "key.pem"
    issued = authority.issue_cert("127.0.0.1")
    issued.cert_chain_pems[0].write_to_path(cert)
    issued.private_key_pem.write_to_path(key)
    trusting = ssl.create_default_context()
    authority.configure_trust(trusting)
    server = serve("--cert", cert, "--key", key)

    # The threading client reads and writes its TLS socket from two threads, and sometimes hangs.
    async def visit():
        async with websockets.connect(server.socket, ssl=trusting, proxy=None) as client:
            await client.send(json.dumps({"type": "hello", "token": server.token("viewer")}))
            return json.loads(await client.recv())

    assert asyncio.run(visit())["role"] == "viewer"
    assert "not a certificate" in bedroll("serve", "--cert", key, "--key", cert).stderr


def test_revoking_cuts_off_that_role_alone(serve, data):
    server = serve()
    referee, other, player, viewer = map(server.join, ["referee", "referee", "player", "viewer"])
    referee.request(ALDRIC)
    player.send(type="pick", who="Aldric")
    while not referee.next("seats")["taken"]:
        pass
    tokens = [server.token(role) for role in ("referee", "player", "viewer")]
    assert len(set(tokens)) == 3
    for role, user in [("player", player), ("referee", other)]:
        referee.send(type="links", address=server.address, revoke=role)
        assert referee.next("links")["links"][role]["token"] not in tokens
        assert user.next("error")["code"] == "bad_token"
        is_closed(user)
    assert server.join("player").next("seats")["taken"] == []
    viewer.send(type="ping")
    viewer.next("pong")
    bedroll("links", "--revoke", "viewer", "--data", data)
    assert viewer.next("error")["code"] == "bad_token"
    assert referee.request({"do": "undo"})["ok"]


def test_tokens_stay_private(serve, data):
    server = serve("--no-links", "--url", "https://table.test/")
    server.join().request(ALDRIC)
    tokens = [server.token(role) for role in ("referee", "player", "viewer")]
    if sys.platform != "win32":
        assert [path for path in [data, *data.rglob("*")] if path.stat().st_mode & 0o077] == []
    public = server.printed + server.stop() + bedroll("export", "--data", data).stdout
    public += "".join(path.read_text("latin-1") for path in (data / "backups").iterdir())
    assert "Aldric" in public and not any(token in public for token in tokens)


def test_silent_strangers_are_sent_away(serve):
    server = serve(STRANGER_SECONDS=2)
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as plain:
        plain.sendall(b"GET / HTTP/1.1\r\n")
        is_closed(server.stranger())
        assert plain.recv(1) == b""


def test_a_crowd_cannot_keep_the_referee_out(serve):
    server = serve(STRANGERS=3, STRANGER_SECONDS=600, CONNECTIONS_OF_A_ROLE=2)
    players = [server.join("player") for _ in range(2)]
    oldest, *_ = [server.stranger() for _ in range(4)]
    is_closed(oldest)
    third = server.stranger()
    third.send(type="hello", token=server.token("player"))
    assert third.next("error")["code"] == "busy"
    assert server.join().request(ALDRIC)["ok"]
    players[0].send(type="ping")
    players[0].next("pong")


def test_a_chatty_player_is_slowed_and_a_flood_is_cut_off(serve):
    server = serve(GUEST_RATE=0.001, GUEST_BURST=4)
    chatty, flood, referee = server.join("player"), server.join("player"), server.join()
    for _ in range(50):
        chatty.send(type="ping")
    for _ in range(3):  # `hello` was the first of the burst
        chatty.next("pong")
    for _ in range(20):
        assert referee.request({"ask": "roll", "expr": "1"})["ok"]
    with pytest.raises(TimeoutError):
        chatty.socket.recv(0)
    empty_ping = b"\x89\x80\0\0\0\0"
    flood.socket.socket.sendall(empty_ping * 10_000)
    is_closed(flood)
    assert referee.request(ALDRIC)["ok"]


def test_a_viewer_who_stops_reading_stalls_no_one(serve):
    server = serve(BACKLOG_MESSAGES=10)
    referee = server.join()
    for number in range(60):
        referee.request({**ALDRIC, "name": f"{number} {'🐉' * 190}"})
    asleep = server.stranger(max_queue=1)
    asleep.send(type="hello", token=server.token("viewer"))
    asleep.next("welcome")
    steps = 200  # of 200 KB each, which is more than the sockets' buffers hold
    for _ in range(steps):
        assert referee.request({"do": "wait", "turns": 1})["ok"]
    with pytest.raises(ConnectionClosed):
        for _ in range(steps):
            asleep.next("view")
