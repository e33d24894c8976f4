"""What the commands on stored campaigns share."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import click

from bridge.database import data_folder
from bridge.store import Store
from py_rules.errors import Refused

data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    callback=lambda _context, _option, given: data_folder(given),
    metavar="DIR",
    help="Where campaigns are kept.  [default: your user data folder]",
)
campaign_option = click.option(
    "--campaign", metavar="NAME", help="A campaign's name or id.  [default: the last played]"
)


@contextmanager
def existing_store(data: Path) -> Iterator[Store]:
    """For commands that only read, so that a mistyped folder is not made."""
    if not data.is_dir():
        raise Refused(f"There are no campaigns in {data}. `bedroll serve` begins one.")
    with closing(Store(data)) as store:
        yield store
