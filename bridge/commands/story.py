"""`bedroll story`: a campaign's chronicle, party or rules, as text to keep."""

from contextlib import nullcontext
from pathlib import Path

import click

from bridge.commands.table_options import ask, campaign_in, open_table, stored_campaign
from py_rules.engine import Engine

_QUESTIONS = {"chronicle": "chronicle", "party": "party_csv", "rules": "rules_text"}


@click.command()
@click.argument("what", type=click.Choice(list(_QUESTIONS)))
@click.argument(
    "file", type=click.Path(exists=True, dir_okay=False, path_type=Path), required=False
)
@stored_campaign("Read the campaign stored in this folder, in place of FILE.")
@click.option(
    "--secrets/--no-secrets",
    default=None,
    help="Whether to give wake times. By default the party has them and the chronicle does not.",
)
def command(
    what: str, file: Path | None, data: Path | None, campaign: str | None, secrets: bool | None
) -> None:
    """Print a campaign's chronicle or rules as Markdown, or its party as CSV.

    FILE is a campaign that the app or `bedroll export` wrote.

    \b
    Examples:
      bedroll story chronicle campaign.json > chronicle.md
      bedroll story party --data my-campaign > party.csv
      bedroll story rules
    """
    if (file and data) or not (file or data or what == "rules"):
        raise click.UsageError("Give either a campaign FILE or --data DIR.")
    fields = {} if secrets is None or what == "rules" else {"secrets": secrets}
    with nullcontext(Engine(campaign_in(file)[2])) if file else open_table(data, campaign) as table:
        # Bytes, so that the text is UTF-8 and keeps its line ends whatever the console's habits.
        click.echo(ask(table, _QUESTIONS[what], **fields)["text"].encode(), nl=False)
