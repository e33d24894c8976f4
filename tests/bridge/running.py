"""A real `bedroll serve`, and clients of it."""

import json
import re
import secrets
import subprocess
import sys
from contextlib import closing

from websockets.sync.client import connect

from bridge.store import Store
from bridge.tokens import Tokens

PATIENCE = 60
ALDRIC = {"do": "add", "name": "Aldric", "max_hp": 14, "save": 12}


def bedroll(*args, stdin=""):
    command = [sys.executable, "-m", "bridge", *map(str, args)]
    done = subprocess.run(command, input=stdin, capture_output=True, text=True, timeout=120)
    assert "Traceback" not in done.stderr
    return done


class Server:
    """`limits` replaces some of the server's, so that a test need not wait or crowd for real."""

    def __init__(self, data, *args, **limits):
        self.data = data
        start = f"from bridge.server import limits; vars(limits).update({limits!r})\n"
        start += "from bridge.cli import main; main()"
        command = ["serve", "--port", "0", "--no-browser", "--data", data, *args]
        self.process = subprocess.Popen(
            [sys.executable, "-X", "utf8", "-c", start, *map(str, command)],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        self.printed = ""
        while "Ctrl+C" not in self.printed:
            line = self.process.stdout.readline()
            assert line, self.process.stderr.read()
            self.printed += line
        self.address = re.search(r" at (http\S+)", self.printed)[1]
        self.socket = f"ws{self.address[4:]}socket"
        self.port = int(self.address.split(":")[2][:-1])
        self.clients = []

    def token(self, role):
        with closing(Store(self.data)) as store, closing(Tokens(self.data)) as tokens:
            return tokens.token(role, store.find(None).id)

    def stranger(self, **options):
        socket = connect(self.socket, proxy=None, max_size=None, legacy=True, **options)
        self.clients.append(Client(socket))
        return self.clients[-1]

    def join(self, role="referee", **hello):
        client = self.stranger()
        client.send(type="hello", token=self.token(role), **hello)
        client.welcome = client.next("welcome")
        return client

    def stop(self):
        """Returns what it logged."""
        self.process.terminate()
        log = self.process.communicate(timeout=PATIENCE)[1]
        for client in self.clients:
            client.socket.close_socket()
        assert "Traceback" not in log, log
        return log


class Client:
    def __init__(self, socket):
        self.socket = socket

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def next(self, *kinds):
        """The next message of one of these types."""
        while (message := json.loads(self.socket.recv(PATIENCE)))["type"] not in kinds:
            assert message["type"] != "error", message
        return message

    def request(self, action):
        self.send(type="request", id=secrets.token_hex(8), action=action)
        return self.next("reply", "error")
