"""`bedroll campaigns`."""

from contextlib import closing
from datetime import datetime
from pathlib import Path

import click

from bridge.commands.stored import data_option, existing_store
from bridge.store import Store, new_campaign_id
from py_rules.kinds import Text
from py_rules.record import Record, field


class Naming(Record):
    name: str = field(Text())


@click.command("campaigns")
@data_option
@click.option("--new", metavar="NAME", help="First begin an empty campaign with this name.")
def command(data: Path, new: str | None) -> None:
    """List the stored campaigns, the last played first."""
    if new is not None:
        with closing(Store(data)) as store:
            store.begin(new_campaign_id(), Naming(name=new).name)
    with existing_store(data) as store:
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
