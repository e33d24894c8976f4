"""Bar charts for a terminal."""

from collections.abc import Sequence

from rich.bar import Bar
from rich.console import Console
from rich.table import Table

_NARROWEST, _WIDEST = 8, 40


def console() -> Console:
    """Names in a rule set are their author's text, and never markup."""
    return Console(markup=False, emoji=False, highlight=False)


def print_bars(headings: Sequence[str], rows: Sequence[tuple[float, Sequence[str]]]) -> None:
    """Each row is the length of its bar, and a cell under each heading."""
    terminal = console()
    table = Table(box=None, pad_edge=False)
    for heading in headings:
        table.add_column(heading, justify="right", overflow="fold")
    columns = zip(headings, *[cells for _, cells in rows], strict=True)
    taken = sum(max(map(len, column)) + 2 for column in columns)
    width = max(_NARROWEST, min(_WIDEST, terminal.width - taken))
    table.add_column(width=width, overflow="crop")
    longest = max(length for length, _ in rows) or 1
    for length, cells in rows:
        table.add_row(*cells, Bar(longest, 0, length, color="cyan"))
    terminal.print(table)
