"""Reads and writes a party as CSV or TSV."""

from __future__ import annotations

import csv
import io

from py_rules import limits
from py_rules.clock import TURN
from py_rules.errors import Refused
from py_rules.party_files.candidate import Candidate, Cells
from py_rules.party_files.headings import columns_of, is_header, recognised

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from py_rules.table import Table

_SEPARATORS = ("\t", ";", ",")
_MOST_LINES_ABOVE_HEADER = 200
_FORMULA_STARTS = ("=", "+", "-", "@")


def read_spreadsheet(text: str, file: str) -> Iterator[Candidate]:
    separator = _separator(text, file)
    header: list[str] = []
    for number, row in _rows(text, separator, file):
        where = f"{file}, row {number}"
        if is_header(row):  # a later table, such as the retainers', brings its own header
            header, columns = row, columns_of(row, where)
            headings = Cells.from_json({name: header[at] for name, at in columns.items()})
        elif header:
            row += [""] * (len(header) - len(row))
            if any(row[len(header) :]):
                raise Refused(
                    f"{where} has more cells than the header. Give every column a heading, and "
                    f"put quotes around text that holds a {separator!r}."
                )
            cells = {name: _as_typed(row[at]) for name, at in columns.items()}
            if any(cells.values()) and not _is_totals(row, cells):
                yield Candidate.of(where=where, cells=Cells.from_json(cells), columns=headings)


def _is_totals(row: list[str], cells: dict[str, str]) -> bool:
    label = next((cell for cell in row if cell), "")
    return label.lower().rstrip(":") in ("total", "totals", "sum") and not cells.get("class")


def _rows(text: str, separator: str, file: str) -> Iterator[tuple[int, list[str]]]:
    """Numbered as a spreadsheet shows them. Strict, as a stray quote would swallow rows."""
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    number = 0
    try:
        for number, row in enumerate(reader, 1):
            if any(row):
                yield number, [cell.strip() for cell in row]
    except csv.Error:
        raise Refused(
            f"{file}, row {number + 1} has a quote out of place, or a cell that is far too long. "
            'Put quotes around the whole cell, and double those inside it: """Red"" Hild".'
        ) from None


def _separator(text: str, file: str) -> str:
    """The separator under which the first line that reads as a header has the most headings."""
    for line in text[:1_000_000].splitlines()[:_MOST_LINES_ABOVE_HEADER]:
        rows = [(mark, line.split(mark)) for mark in _SEPARATORS]
        if headers := [(len(recognised(row)), mark) for mark, row in rows if is_header(row)]:
            return max(headers)[1]
    raise Refused(
        f"{file} has no header row with a name column and an HP column. "
        "Start the table with a row such as: Name, Class, Level, Current HP, Max HP."
    )


def _looks_like_formula(text: str) -> bool:
    return text.lstrip("'").startswith(_FORMULA_STARTS)


def _as_text(text: str) -> str:
    """A leading apostrophe makes a spreadsheet show what it would otherwise run."""
    return f"'{text}" if _looks_like_formula(text) else text


def _as_typed(cell: str) -> str:
    """Without that apostrophe, and on one line."""
    if "\n" in cell or "\r" in cell or "\t" in cell:
        cell = " ".join(cell.split())
    return (cell[1:] if cell[:1] == "'" and _looks_like_formula(cell) else cell)[: 2 * limits.TEXT]


def write_spreadsheet(table: Table, *, secrets: bool) -> str:
    """CSV that imports back. The byte-order mark tells Excel that it is UTF-8."""
    out = io.StringIO(newline="")
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    headings = "Name,Class,Level,Current HP,Max HP,Save vs Death,Save Bonus,Kit,Status"
    out.write(f"\ufeff{headings},Wakes In (Turns),Away,Unrested\r\n")
    for c in table.party:
        wakes_in = (
            -((table.clock - c.wakes_at) // TURN) if secrets and c.wakes_at is not None else ""
        )
        who = [_as_text(c.name), _as_text(c.class_ or ""), c.level, c.hp, c.max_hp]
        saves = [c.save or "", c.save_bonus]
        state = [c.status, wakes_in, "yes" if c.away else "", c.unrested]
        writer.writerow([*who, *saves, f"d{c.kit}" if c.kit else "", *state])
    return out.getvalue()
