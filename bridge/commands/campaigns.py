"""`bedroll campaigns`."""

from contextlib import closing
from datetime import datetime
from pathlib import Path

import click

from bridge.backups import back_up
from bridge.commands.stored import data_option, existing_store
from bridge.store import Store, new_campaign_id
from bridge.tokens import Tokens
from py_rules.kinds import Text
from py_rules.record import Record, field
from py_rules.sync.hub import PLAYER, VIEWER


class Naming(Record):
    name: str = field(Text())


@click.command("campaigns")
@data_option
@click.option("--new", metavar="NAME", help="First begin an empty campaign with this name.")
@click.option("--delete", metavar="NAME", help="First back up, and delete this one and its links.")
def command(data: Path, new: str | None, delete: str | None) -> None:
    """List the stored campaigns, the last played first."""
    if new is not None:
        with closing(Store(data)) as store:
            store.begin(new_campaign_id(), Naming(name=new).name)
    with existing_store(data) as store:
        if delete is not None:
            _delete(store, store.find(delete).id)
        listings, backups = store.listings(), store.backups()
    rows = [("Name", "Entries", "Last played", "Id")] + [
        (c.name, f"{c.length:,}", f"{datetime.fromtimestamp(c.played):%Y-%m-%d %H:%M}", c.id)
        for c in listings
    ]
    width = max(len(row[0]) for row in rows)
    for name, length, played, campaign_id in rows:
        click.echo(f"{name:{width}}  {length:>9}  {played:16}  {campaign_id}")
    if backups:
        click.echo(f"\nLatest backup: {backups[0]}")


def _delete(store: Store, campaign: str) -> None:
    back_up(store)
    with closing(Tokens(store.folder)) as tokens:
        for role in (PLAYER, VIEWER):
            tokens.revoke(role, campaign)
    with store.transaction():
        store.delete(campaign)
