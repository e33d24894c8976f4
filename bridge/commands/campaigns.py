"""`bedroll campaigns`."""

from datetime import datetime
from pathlib import Path

import click

from bridge.commands.stored import data_option, existing_store


@click.command("campaigns")
@data_option
def command(data: Path) -> None:
    """List the stored campaigns, the last played first."""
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
