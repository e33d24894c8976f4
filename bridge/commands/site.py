"""`bedroll site`: the static files, for any web host."""

import shutil
from pathlib import Path

import click

from bridge.assets import built
from py_rules.errors import Refused


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--force", is_flag=True, help="Write into a folder that holds something else.")
def command(folder: Path, force: bool) -> None:
    """Write the app into DIR, and the widget into DIR/widget, for any static host.

    Run it again on the same folder to update them. It deletes nothing.
    """
    site, widget = built("site"), built("widget")
    stamp = folder / ".bedroll-site"
    if folder.exists() and any(folder.iterdir()) and not (force or stamp.exists()):
        raise Refused(f"{folder} is not empty. Choose an empty folder, or overwrite with --force.")
    shutil.copytree(site, folder, dirs_exist_ok=True)
    shutil.copytree(widget, folder / "widget", dirs_exist_ok=True)
    stamp.touch()
    click.echo(f"Wrote the app to {folder} and the widget to {folder / 'widget'}.")
