"""The `bedroll` command."""

import sys
from importlib import import_module
from io import TextIOWrapper
from typing import Any, cast

import click

from py_rules import __version__
from py_rules.errors import Refused

# Each name's module in `bridge.commands`. It is imported on use, so a roll never loads the server.
COMMANDS = {
    "serve": "serve",
    "fate": "fate",
    "roll": "roll",
    "odds": "odds",
    "rules": "rules",
    "play": "play",
    "import": "import_party",
    "story": "story",
    "campaigns": "campaigns",
    "links": "links",
    "export": "export",
    "restore": "restore",
    "site": "site",
    "foundry": "foundry",
}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"bridge.commands.{COMMANDS[cmd_name]}").command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """With no command, or only the options of `serve`, serve."""
        own = ("-h", "--help", "--version")
        serving = not args or (args[0].startswith("-") and args[0] not in own)
        return super().parse_args(ctx, ["serve", *args] if serving else args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly on this one, as `bedroll play | head` expects
        except (Refused, OSError) as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="bedroll", message="%(prog)s %(version)s")
def main() -> None:
    """Death, first aid and rest at the game table.

    With no command, Bedroll serves the app and opens it in your browser.
    """
    # Windows writes to files and pipes in a code page that lacks most letters.
    cast(TextIOWrapper, sys.stdout).reconfigure(encoding="utf-8", errors="replace")
