"""How a command finds the table that it works on."""

import gc
import json
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any, Protocol, TypeVar

import click

from py_rules.campaign import Campaign
from py_rules.campaign_file import check_file_size, read_campaign
from py_rules.engine import Engine
from py_rules.errors import Refused

Command = TypeVar("Command", bound=Callable[..., None])


class Player(Protocol):
    @property
    def campaign(self) -> Campaign: ...

    def call(self, text: str) -> str: ...


def stored_campaign(purpose: str) -> Callable[[Command], Command]:
    """Add the options `--data` and `--campaign`."""
    folder = click.Path(file_okay=False, path_type=Path)
    data = click.option("--data", type=folder, help=purpose)
    campaign = click.option("--campaign", metavar="NAME", help="Which one, if it holds several.")
    return lambda command: data(campaign(command))


def open_table(
    data: Path | None, campaign: str | None, *, to_play: bool = False
) -> AbstractContextManager[Player]:
    """The campaign stored in `data`, or else an empty table."""
    if data is None:
        if campaign:
            raise click.UsageError("--campaign needs --data, the folder that holds it.")
        return nullcontext(Engine())
    from bridge.commands.stored import stored_table

    return stored_table(data, campaign, to_play=to_play)


def ask(table: Player, question: str, **fields: object) -> dict[str, Any]:
    reply: dict[str, Any] = json.loads(table.call(json.dumps({"ask": question, **fields})))
    if not reply["ok"]:
        raise Refused(reply["error"])
    return reply


def campaign_in(file: Path) -> tuple[str, str, Campaign]:
    """The id, name and campaign in a campaign file."""
    check_file_size(file.stat().st_size)
    gc.disable()  # entries hold no cycles, and searching millions of them for some is slow
    try:
        return read_campaign(file.read_text("utf-8"))
    except UnicodeDecodeError:
        raise Refused(f"{file} is not a Bedroll campaign file: it is not UTF-8 text.") from None
