"""`bedroll roll`: roll a dice expression."""

import click

from py_rules.dice.roll import roll


# A leading minus, as in -3d6, is part of the dice and not an option.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("dice", nargs=-1, required=True)
def command(dice: tuple[str, ...]) -> None:
    """Roll dice, and print the total and every face.

    \b
    Examples:
      bedroll roll 2d6+1
      bedroll roll 4d6kh3
      bedroll roll "(2d6+6)*5"
    """
    rolled = roll(" ".join(dice))
    faces = ", ".join(map(str, rolled.faces))
    click.echo(f"{rolled.total} ({rolled.amount}: {faces})" if faces else rolled.total)
