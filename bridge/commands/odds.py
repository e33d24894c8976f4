"""`bedroll odds`: exact odds of dice, of death and of recovery."""

from collections.abc import Sequence
from typing import Any

import click

from bridge.commands.bars import print_bars
from bridge.commands.rules import rule_source
from py_rules.actions.party import Add
from py_rules.actions.rules import Rules
from py_rules.engine import Engine
from py_rules.limits import MISSING_HP
from py_rules.odds.damage import AskFire
from py_rules.odds.dice import AskDiceChart
from py_rules.odds.recovery import AskRecoveryPlan, Price
from py_rules.rule_set import RuleSet
from py_rules.words import count

# Headings, and for each row its figure and its cells.
Chart = tuple[list[str], list[tuple[dict[str, Any], list[str]]]]

_MORE_HITS = 5


# A leading minus, as in -3d6, is part of the dice and not an option.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("dice", nargs=-1)
@click.option("--save", type=click.IntRange(1, 30), help="Chart the risk of death at this save.")
@click.option(
    "--missing",
    type=click.IntRange(0, MISSING_HP),
    multiple=True,
    metavar="HP",
    help="Chart the days of rest until all are well. Give it once for each character.",
)
@click.option(
    "--price",
    type=(str, int),
    multiple=True,
    metavar="LODGING COINS",
    help="With --missing: what each character pays for a night.",
)
@click.option(
    "--rules",
    type=rule_source,
    default="house",
    metavar="RULES",
    help="house, ose or a rule set file.",
)
@click.option("--exact", is_flag=True, help="Print the fractions too.")
def command(
    dice: tuple[str, ...],
    save: int | None,
    missing: tuple[int, ...],
    price: tuple[tuple[str, int], ...],
    rules: RuleSet,
    exact: bool,
) -> None:
    """Chart the exact odds of dice, of death or of recovery.

    \b
    Examples:
      bedroll odds 4d6kh3
      bedroll odds --save 12
      bedroll odds --missing 9 --missing 14 --price lavish 5
    """
    if [bool(dice), bool(save), bool(missing)].count(True) != 1:
        raise click.UsageError("Give one of: DICE such as 4d6kh3, --save or --missing.")
    if price and not missing:
        raise click.UsageError("--price needs --missing, the HP to regain.")
    if dice:
        headings, rows = _dice(" ".join(dice))
    else:
        engine = Engine()
        engine.do(Rules(use=rules))
        headings, rows = _death(engine, save) if save else _recovery(engine, missing, price)
    print_bars(headings, [(figure["value"], cells) for figure, cells in rows])
    if exact:  # one to a line, as they can be far wider than the terminal
        click.echo()
        for figure, cells in rows:
            click.echo(f"{cells[0]}: {figure['exact']}")


def _dice(expression: str) -> Chart:
    chart = Engine().ask(AskDiceChart(expr=expression))
    click.echo(f"{expression}: {chart['summary']}\n")
    return ["Total", "Chance", "Or more"], [
        (bar["chance"], [bar["label"], bar["chance"]["about"], bar["or_more"]])
        for bar in chart["bars"]
    ]


def _death(engine: Engine, save: int) -> Chart:
    engine.do(Add(name="Anyone", max_hp=1, save=save))
    dead = engine.ask(AskFire(who="Anyone", rounds=1 + _MORE_HITS))["dead_after"]
    labels = ["Reaching 0 HP", *[count(hits, "more hit") for hits in range(1, len(dead))]]
    return ["After", "Dead"], [
        (chance, [label, chance["about"]]) for label, chance in zip(labels, dead, strict=True)
    ]


def _recovery(engine: Engine, missing: Sequence[int], prices: Sequence[tuple[str, int]]) -> Chart:
    for seat, hp in enumerate(missing):
        engine.do(Add(name=f"Character {seat + 1}", hp=1, max_hp=hp + 1, save=1))
    nightly = [Price(lodging=lodging, price=price) for lodging, price in prices]
    rows = []
    for rest in engine.ask(AskRecoveryPlan(prices=nightly))["rests"]:
        days = rest["mean"] or {"exact": "never", "about": "never", "value": 0}
        cells = [rest["name"], days["about"], str(rest["nine_in_ten"]) if rest["mean"] else ""]
        if prices:
            cells.append(rest["cost"]["about"] if rest["cost"] else "")
        rows.append((days, cells))
    return ["Rest", "Mean days", "9 in 10", *(["Cost"] if prices else [])], rows
