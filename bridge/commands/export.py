"""`bedroll export`."""

from pathlib import Path

import click

from bridge.commands.stored import campaign_option, chosen, data_option, existing_store
from py_rules.campaign_file import write_campaign
from py_rules.errors import Refused


@click.command("export")
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True), default="-")
@data_option
@campaign_option
@click.option("--replace", is_flag=True, help="Write over FILE if it exists.")
def command(file: str, data: Path, campaign: str | None, replace: bool) -> None:
    """Write a campaign to FILE, or to standard output, as the app's backup file."""
    if file != "-" and Path(file).exists() and not replace:
        raise Refused(f"{file} exists. Choose another name, or add --replace.")
    if not Path(file).parent.is_dir():
        raise Refused(f"There is no folder {Path(file).parent}.")
    with existing_store(data) as store, store.transaction("DEFERRED"):
        found = chosen(store, campaign)
        text = write_campaign(found.id, found.name, store.entries(found))
    with click.open_file(file, "wb", atomic=file != "-") as output:
        output.write(text.encode())
