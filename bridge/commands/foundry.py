"""`bedroll foundry`: the module for Foundry VTT."""

import tempfile
from pathlib import Path
from zipfile import ZipFile

import click

from bridge.assets import built
from py_rules import __version__
from py_rules.errors import Refused


def modules_folder(given: Path) -> Path:
    """Foundry's user data holds `Data/modules`. People point at any of the three."""
    for data in (given / "Data", given, given.parent):
        if (data / "worlds").is_dir() and (data != given.parent or given.name == "modules"):
            return data / "modules"
    raise Refused(
        f"{given} is not Foundry's user data folder, as it has no Data/worlds. "
        "Foundry shows the right one as User Data Path, under Configure on its setup screen."
    )


@click.group()
def command() -> None:
    """The module for Foundry VTT."""


@command.command()
@click.argument("data_dir", type=click.Path(exists=True, file_okay=False, path_type=Path))
def install(data_dir: Path) -> None:
    """Install or update the module in Foundry's user data folder.

    Return Foundry to its setup screen first. Campaigns are kept in their worlds, and stay.
    """
    archive = built("bedroll-foundry.zip")
    target = modules_folder(data_dir.resolve()) / "bedroll"
    if target.exists() and not (target / "module.json").is_file():
        raise Refused(f"{target} is in the way, and is not a module. Move it and try again.")
    target.parent.mkdir(exist_ok=True)
    # Unpacked beside the old one and then swapped, so a failure leaves the old one as it was.
    with tempfile.TemporaryDirectory(prefix=".bedroll-", dir=target.parent) as staging:
        with ZipFile(archive) as module:
            module.extractall(Path(staging, "new"))
        if target.exists():
            target.rename(Path(staging, "old"))
        Path(staging, "new").rename(target)
    click.echo(f"Installed Bedroll {__version__} in {target}.")
    click.echo("Restart Foundry, open an OSE world, and enable Bedroll under Manage Modules.")
