"""`bedroll rules`: show, check and compare rule sets."""

import json
from pathlib import Path

import click
from rich.table import Table

from bridge.commands.bars import console
from bridge.commands.table_options import ask, open_table, stored_campaign
from py_rules.engine import Engine
from py_rules.errors import Refused
from py_rules.house_rules import SHIPPED, resolved
from py_rules.limits import ACTION_BYTES
from py_rules.odds.compare import AskCompare
from py_rules.odds.rule_file import read_rules, rules_schema
from py_rules.rule_set import RuleSet


def rule_source(value: str) -> RuleSet:
    """Read the name of a shipped rule set, or the path of a file."""
    if value in SHIPPED:
        return resolved(value)
    path = Path(value)
    if not path.exists():
        raise Refused(f"There is no file {value}. Give {', '.join(SHIPPED)} or a JSON file.")
    with path.open("rb") as file:
        content = file.read(ACTION_BYTES + 1)
    try:
        if len(content) > ACTION_BYTES:
            raise Refused("A rule set may be up to 1 MB.")
        return read_rules(content.decode(errors="replace"))
    except Refused as refusal:
        raise Refused(f"{value}: {refusal}") from None


@click.group()
def command() -> None:
    """Show, check and compare rule sets.

    RULES is house (the default), ose (OSE as written) or the path of a JSON file.

    \b
    Example:
      bedroll rules show > mine.json
      bedroll rules compare house mine.json
      bedroll rules use mine.json --data my-campaign
    """


@command.command()
@click.argument("rules", type=rule_source, required=False)
@stored_campaign("Show the rules of the campaign stored in this folder.")
def show(rules: RuleSet | None, data: Path | None, campaign: str | None) -> None:
    """Print a rule set as JSON, to edit or pass on."""
    if rules and data:
        raise click.UsageError("Give either RULES or --data DIR.")
    with open_table(data, campaign) as table:
        text = ask(table, "rule_set", rules=rules and rules.to_json())["text"]
    click.echo(text.encode(), nl=False)  # bytes, so that it is UTF-8 on any console


@command.command()
@click.argument("rules", type=rule_source)
def check(rules: RuleSet) -> None:
    """Check a rule set file for gaps, overlaps and bad dice."""
    click.echo(f"{rules.name} is a sound rule set.")


@command.command()
@click.argument("rules", type=rule_source)
@stored_campaign("Change the campaign stored in this folder.")
def use(rules: RuleSet, data: Path | None, campaign: str | None) -> None:
    """Play by a rule set from now on. Without --data, print the action for `bedroll play`."""
    action = json.dumps({"do": "rules", "use": rules.to_json()})
    with open_table(data, campaign, to_play=True) as table:
        reply = json.loads(table.call(action))
    if not reply["ok"]:
        raise Refused(reply["error"])
    click.echo("\n".join(reply["lines"]) if data else action)


@command.command()
@click.argument("rules", type=rule_source, default="house")
@click.argument("other", type=rule_source, default="ose")
@click.option("--save", default=12, show_default=True, help="The Save vs Death to compare at.")
@click.option("--missing", default=10, show_default=True, help="The HP to regain.")
def compare(rules: RuleSet, other: RuleSet, save: int, missing: int) -> None:
    """Compare two rule sets for deadliness and recovery time."""
    odds = Engine().ask(AskCompare(rules=rules, other=other, save=save, missing=missing))
    table = Table("", box=None, pad_edge=False)
    for name in odds["names"]:
        table.add_column(name, justify="right", overflow="fold")
    for group in odds["groups"]:
        table.add_row(group["heading"], style="bold")
        for measure in group["measures"]:
            figures = [f if isinstance(f, str) else f["about"] for f in measure["figures"]]
            table.add_row(f"  {measure['label']}", *figures)
    console().print(table)


@command.command()
def schema() -> None:
    """Print the JSON Schema of a rule set file."""
    click.echo(json.dumps(rules_schema(), indent=2))
