"""`bedroll links`."""

from contextlib import closing
from pathlib import Path

import click

from bridge.commands.stored import campaign_option, chosen, data_option, existing_store
from bridge.links import DEFAULT_PORT, checked_address, link
from bridge.tokens import Tokens
from py_rules.errors import Refused
from py_rules.sync.hub import REFEREE, ROLES


@click.command("links")
@data_option
@campaign_option
@click.option(
    "--url",
    default=f"http://127.0.0.1:{DEFAULT_PORT}/",
    show_default=True,
    help="The bridge's address.",
)
@click.option(
    "--revoke", type=click.Choice(ROLES), help="Replace this link. Its users are cut off."
)
def command(data: Path, campaign: str | None, url: str, revoke: str | None) -> None:
    """Show or revoke the links that let people into a bridge."""
    address = checked_address(url)
    with existing_store(data) as store:
        if revoke not in (None, REFEREE) and campaign is None and len(store.listings()) > 1:
            raise Refused(f"Each campaign has its own {revoke} link. Say which, with --campaign.")
        campaign = chosen(store, campaign).id
    with closing(Tokens(data)) as tokens:
        if revoke:
            tokens.revoke(revoke, campaign)
        for role in ROLES:
            click.echo(f"{role:8} {link(address, role, tokens.token(role, campaign), campaign)}")
