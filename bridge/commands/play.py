"""`bedroll play`: the JSON language, a line at a time."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import click

from bridge.commands.table_options import Player, open_table, stored_campaign
from py_rules import limits


@click.command()
@click.argument("file", type=click.File("rb"), default="-")
@stored_campaign("Play the campaign stored in this folder, saving before each reply.")
def command(file: BinaryIO, data: Path | None, campaign: str | None) -> None:
    """Play JSON actions, one to a line, and print a JSON reply to each.

    Reads FILE, or standard input. It starts from an empty table unless --data is given. It goes
    on after a refusal, and exits with 1 if there was one.

    \b
    Example:
      echo '{"ask": "roll", "expr": "2d6"}' | bedroll play
    """
    refused = False
    with open_table(data, campaign, to_play=True) as table:
        for line in _lines(file):
            reply = _reply(table, line)
            refused = refused or not reply.startswith('{"ok": true')
            print(reply, flush=True)
    if refused:
        raise SystemExit(1)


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
