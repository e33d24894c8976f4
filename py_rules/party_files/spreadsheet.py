"""Reads and writes a party as CSV or TSV."""

from __future__ import annotations

import csv
import io

from py_rules import limits
from py_rules.clock import TURN
from py_rules.errors import Refused
from py_rules.party_files.candidate import Candidate, Cells
from py_rules.party_files.cells import is_unset
from py_rules.party_files.headings import columns_of, is_header, recognised, unread_hp
from py_rules.words import listed, quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from py_rules.table import Table

    Row = tuple[int, list[str]]

_SEPARATORS = ("\t", ";", ",")
_MOST_LINES_ABOVE_HEADER = 200
# What people write in the name column for a sum, or over a group.
_LABELS = ("total", "totals", "sum", "party", "retainers", "henchmen", "hirelings", "npcs", "pcs")
_FORMULA_STARTS = ("=", "+", "-", "@")


def read_spreadsheet(text: str, file: str) -> Iterator[Candidate]:
    separator = _separator(text, file)
    header: list[str] = []
    for number, row in _without_titles(_rows(text, separator, file)):
        where = f"{file}, row {number}"
        if is_header(row):  # a later table, such as the retainers', brings its own header
            header, columns = row, columns_of(row, where)
            headings = Cells.from_json({name: header[at] for name, at in columns.items()})
            notes = _notes(where, unread_hp(header, columns))
        elif header:
            row += [""] * (len(header) - len(row))
            if any(row[len(header) :]):
                raise Refused(
                    f"{where} has more cells than the header. Give every column a heading, and "
                    f"put quotes around text that holds a {separator!r}."
                )
            cells = {name: _as_typed(row[at]) for name, at in columns.items()}
            if _is_a_character(row, cells):
                found = Cells.from_json(cells)
                yield Candidate.of(where=where, cells=found, columns=headings, notes=notes)
                notes = ()


def _notes(where: str, unread: list[str]) -> tuple[str, ...]:
    names = listed([quoted(heading) for heading in unread], most=4)
    advice = 'If it holds HP, head it "Current HP" or "Max HP".'
    return (f"{where}: {names} is passed over. {advice}",) if unread else ()


def _is_a_character(row: list[str], cells: dict[str, str]) -> bool:
    if not cells["name"] and all(is_unset(cell) for cell in cells.values()):
        return False
    label = next((cell for cell in row if cell), "").lower().rstrip(":")
    return label not in _LABELS or bool(cells.get("class") or cells.get("status"))


def _without_titles(rows: Iterator[Row]) -> Iterator[Row]:
    """A lone cell just above a header is that table's title."""
    lone: list[Row] = []
    for numbered in rows:
        if lone and not is_header(numbered[1]):
            yield from lone
        lone = [numbered] if sum(map(bool, numbered[1])) == 1 else []
        if not lone:
            yield numbered
    yield from lone


def _rows(text: str, separator: str, file: str) -> Iterator[Row]:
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
    top = text[:1_000_000]
    # A quoted heading may be on two lines, but a title may have a stray quote.
    parts = top.split('"')
    parts[1::2] = [" ".join(part.splitlines()) for part in parts[1::2]]
    most = _MOST_LINES_ABOVE_HEADER
    for line in "".join(parts).splitlines()[:most] + top.splitlines()[:most]:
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
