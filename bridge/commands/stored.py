"""What the commands on stored campaigns share."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import click

from bridge.backups import back_up_if_due
from bridge.database import data_folder
from bridge.store import Listing, Store
from py_rules.errors import Refused
from py_rules.sync.ledger import Ledger
from py_rules.words import quoted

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


def chosen(store: Store, campaign: str | None) -> Listing:
    """The campaign asked for. If one had to be picked from several, say which."""
    found = store.find(campaign)
    if campaign is None and len(store.listings()) > 1:
        click.echo(f"Using {quoted(found.name)}, the last played. See --campaign.", err=True)
    return found


@contextmanager
def stored_table(data: Path, campaign: str | None, *, to_play: bool) -> Iterator[Ledger]:
    """Only playing makes the folder and its first campaign, and a backup when one is due."""
    with closing(Store(data)) if to_play else existing_store(data) as store:
        if to_play:
            store.find_or_begin(campaign)
        found = chosen(store, campaign)
        yield store.ledger(found.id, found.name)
    if to_play:
        back_up_if_due(data)
