"""`bedroll restore`."""

from contextlib import closing
from pathlib import Path

import click

from bridge import backups
from bridge.commands.stored import data_option
from bridge.commands.table_options import campaign_in
from bridge.store import Store, new_campaign_id
from py_rules.errors import Refused
from py_rules.limits import TEXT
from py_rules.words import count, quoted

_SQLITE = b"SQLite format 3\0"


@click.command("restore")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@data_option
@click.option("--replace", is_flag=True, help="Replace what is stored, after backing it up.")
@click.option("--copy", is_flag=True, help="Keep what is stored, and add the file as a copy.")
def command(file: Path, data: Path, replace: bool, copy: bool) -> None:
    """Restore a campaign file, or one of the bridge's automatic backups."""
    with file.open("rb") as opened:
        is_backup = opened.read(len(_SQLITE)) == _SQLITE
    if copy and (replace or is_backup):
        raise Refused("--copy is for a campaign file, and cannot go with --replace.")
    if is_backup:
        old = backups.restore(data, file, replace=replace)
        click.echo(f"Restored every campaign in {file.name}.")
    else:
        old = _restore_campaign(file, data, replace=replace, copy=copy)
    if old:
        click.echo(f"What was there before is kept in {old}")


def _restore_campaign(file: Path, data: Path, *, replace: bool, copy: bool) -> Path | None:
    campaign_id, name, campaign = campaign_in(file)
    if copy:
        campaign_id, name = new_campaign_id(), f"{name[: TEXT - 7]} (copy)"
    with closing(Store(data)) as store:
        stored = store.name_of(campaign_id)
        if stored is not None and not replace:
            raise Refused(f"{quoted(stored)} is stored already. Add --replace or --copy.")
        old = backups.back_up(store) if stored is not None else None
        store.put(campaign_id, name, campaign)
    click.echo(f"Restored {quoted(name)}, with {count(campaign.table.length, 'step')}.")
    return old
