"""`bedroll serve`."""

import threading
import webbrowser
from contextlib import closing
from pathlib import Path

import click

from bridge.commands.stored import campaign_option, data_option
from bridge.links import DEFAULT_PORT, checked_address, lan_hosts, link
from bridge.store import Store
from bridge.tokens import Tokens
from py_rules.errors import Refused
from py_rules.sync.hub import PLAYER, REFEREE

_PEM = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command("serve")
@click.option("--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, show_default=True)
@click.option("--lan", is_flag=True, help="Let other devices on this network in, by a QR code.")
@data_option
@campaign_option
@click.option("--cert", type=_PEM, help="Serve https and wss with this certificate.")
@click.option("--key", type=_PEM, help="The certificate's private key.")
@click.option("--url", help="The address that others use, such as a reverse proxy's.")
@click.option("--no-browser", is_flag=True, help="Do not open the referee's page.")
@click.option("--no-links", is_flag=True, help="Print no token, for output that goes to a log.")
def command(
    port: int,
    lan: bool,
    data: Path,
    campaign: str | None,
    cert: Path | None,
    key: Path | None,
    url: str | None,
    no_browser: bool,
    no_links: bool,
) -> None:
    """Serve the app, and keep one campaign on every screen."""
    from bridge.server.app import check_certificate, listen, run
    from bridge.server.tables import Tables

    if cert and key:
        check_certificate(cert, key)
    elif cert or key:
        raise Refused("Give both --cert and --key.")
    url = url and checked_address(url)
    with listen(port, lan=lan) as listener, closing(Store(data)) as store:
        store.verify()
        playing = store.find_or_begin(campaign)
        tokens = Tokens(data)
        hosts = ["127.0.0.1", *(lan_hosts() if lan else [])]
        scheme, port = "https" if cert else "http", listener.getsockname()[1]
        here, *others = [f"{scheme}://{host}:{port}/" for host in hosts]
        shared = url or next(iter(others), None)

        def link_for(role: str, address: str) -> str:
            return link(address, role, tokens.token(role, playing.id), playing.id)

        def welcome() -> None:
            # A certificate is made out to the shared name, not to the loopback address.
            referee = link_for(REFEREE, url if url and cert else here)
            click.echo(f"Bedroll is serving {playing.name} at {here}")
            click.echo(f"Campaigns and backups are in {data}")
            if not no_links:
                click.echo(f"\nReferee (keep it to yourself): {referee}")
            if shared and not no_links:
                _invite(link_for(PLAYER, shared))
            if not shared:
                click.echo("No network was found." if lan else "To let players in, add --lan.")
            elif len(others) > 1 and not url:
                click.echo(f"If phones cannot reach that, try --url {' or '.join(others[1:])}")
            click.echo("Press Ctrl+C to stop.")
            if not no_browser:
                threading.Thread(target=webbrowser.open, args=[referee], daemon=True).start()

        run(Tables(store, tokens, shared), listener, cert, key, welcome)


def _invite(players: str) -> None:
    import io

    import segno

    code = io.StringIO()
    segno.make_qr(players).terminal(code, compact=True, border=2)
    # The blocks are the code's light squares, whatever colours the terminal has.
    rows = [click.style(row, fg="bright_white", bg="black") for row in code.getvalue().splitlines()]
    click.echo(f"Players: {players}\n")
    click.echo("\n".join(rows))
