"""`bedroll fate`: one roll on the death table."""

import click

from py_rules.engine import Engine
from py_rules.questions.rolls import AskFate


@click.command()
@click.option("--save", type=int, required=True, help="The Save vs Death target, 1 to 30.")
@click.option("--level", type=int, default=1, show_default=True, help="Sets the HP on waking.")
@click.option("--down", is_flag=True, help="A further hit on someone who is already unconscious.")
@click.option("--save-modifier", type=int, default=0, help="Added to the save, such as 2 or -1.")
def command(save: int, level: int, down: bool, save_modifier: int) -> None:
    """Roll on the death table for a character at 0 HP.

    \b
    Example:
      bedroll fate --save 12
    """
    question = AskFate(save=save, level=level, down=down, save_modifier=save_modifier)
    click.echo("\n".join(Engine().ask(question)["lines"]))
