"""`bedroll play`: the JSON language, a line at a time."""

import json
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import BinaryIO, Protocol

import click

from py_rules import limits
from py_rules.engine import Engine


class Player(Protocol):
    def call(self, text: str) -> str: ...


@click.command()
@click.argument("file", type=click.File("rb"), default="-")
@click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    help="Play the campaign stored in this folder, saving before each reply.",
)
@click.option("--campaign", metavar="NAME", help="Which campaign, if the folder has several.")
def command(file: BinaryIO, data: Path | None, campaign: str | None) -> None:
    """Play JSON actions, one to a line, and print a JSON reply to each.

    Reads FILE, or standard input. It starts from an empty table unless --data is given. It goes
    on after a refusal, and exits with 1 if there was one.

    \b
    Example:
      echo '{"ask": "roll", "expr": "2d6"}' | bedroll play
    """
    if campaign and not data:
        raise click.UsageError("--campaign needs --data, the folder that holds it.")
    refused = False
    with _table(data, campaign) as table:
        for line in _lines(file):
            reply = _reply(table, line)
            refused = refused or not reply.startswith('{"ok": true')
            print(reply, flush=True)
    if refused:
        raise SystemExit(1)


def _table(data: Path | None, campaign: str | None) -> AbstractContextManager[Player]:
    if data is None:
        return nullcontext(Engine())
    from bridge.store import stored_engine

    return stored_engine(data, campaign)


def _lines(file: BinaryIO) -> Iterator[bytes]:
    """Lines with something on them. Of one past the limit, only enough to refuse it is kept."""
    enough = limits.ACTION_BYTES + 16
    while line := file.readline(enough):
        rest = line
        while len(rest) == enough and not rest.endswith(b"\n"):
            rest = file.readline(enough)
        if line.strip() or len(line) == enough:
            yield line.rstrip(b"\r\n")


def _reply(table: Player, line: bytes) -> str:
    try:
        return table.call(line.decode("utf-8-sig"))
    except UnicodeDecodeError:
        too_long = len(line) > limits.ACTION_BYTES
        error = "is over 1 MB" if too_long else "is not UTF-8 text. Save the file as UTF-8"
        return json.dumps({"ok": False, "error": f"This line {error}."})
