"""`bedroll import`: a party from spreadsheets and Foundry exports, as `add` actions."""

import json
from pathlib import Path
from typing import BinaryIO

import click

from bridge.commands.table_options import open_table, stored_campaign
from py_rules import limits
from py_rules.campaign_file import check_file_size
from py_rules.party_files.candidate import Candidate
from py_rules.party_files.questions import read_party
from py_rules.party_files.vetting import vet
from py_rules.rule_set import RuleSet


@click.command()
@click.argument("files", metavar="FILE...", type=click.File("rb"), nargs=-1, required=True)
@stored_campaign("Check names and classes against the campaign in this folder. It is not changed.")
def command(files: tuple[BinaryIO, ...], data: Path | None, campaign: str | None) -> None:
    """Read a party from CSV, TSV or Foundry OSE actor exports, and print `add` actions.

    If anything is unclear it prints none, names each row and column, and exits with 1.

    \b
    Example:
      bedroll import party.csv | bedroll play --data my-campaign
    """
    with open_table(data, campaign) as opened:
        table = opened.campaign.table
    # Not by the questions, because a file may be larger than a request.
    vetted = vet(table, [each for file in files for each in _candidates(file, table.rules)])
    if problems := [each["problem"]["message"] for each in vetted if each["problem"]]:
        raise click.ClickException("Nothing was imported.\n" + "\n".join(problems))
    for each in vetted:
        click.echo(json.dumps(each["action"]))
        for note in each["notes"]:
            click.echo(note, err=True)


def _candidates(file: BinaryIO, rules: RuleSet) -> list[Candidate]:
    content = file.read(limits.FILE_BYTES + 1)
    check_file_size(len(content))
    return read_party(content.decode(errors="replace"), Path(file.name).name, rules)
