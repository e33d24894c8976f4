"""What the text of one cell means."""

from __future__ import annotations

from py_rules.character import DEAD, DOWN, UP
from py_rules.words import quoted

_BLANKS = ("", "-", "--", "–", "\u2014", "n/a", "none", "null")
_YES = ("yes", "y", "true", "x", "1", "\u2713", "\u2714")
_NO = ("no", "n", "false", "0")
_STATUSES = {
    UP: ("up", "alive", "awake", "ok", "active", "healthy"),
    DOWN: ("down", "unconscious", "ko"),
    DEAD: ("dead", "deceased", "died", "killed", "slain", "kia", "rip"),
}
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
# The day numbers that spreadsheets give the years 2000 to 2099.
_DATE_SERIALS = range(36_526, 73_051)


class Unclear(Exception):
    """A cell, or the lack of one, that only the referee can settle."""

    def __init__(self, field: str, problem: str) -> None:
        super().__init__(problem)
        self.field = field


def is_blank(text: str | None) -> bool:
    return text is None or text.strip().lower() in _BLANKS


def is_unset(text: str) -> bool:
    """Blank, or what an unticked box or a formula leaves in an empty row."""
    return is_blank(text) or text.strip().lower() in _NO


def number(field: str, text: str) -> int:
    """`14`, `14.0`, `+1`, `12+`, `14 HP`, `3rd`, `Level 3`. Never the ambiguous `1.000`."""
    digits = text.strip().lower().replace("−", "-").lstrip("'")
    for prefix in ("level", "lvl", "lv", "l"):
        digits = digits.removeprefix(prefix).strip()
    for suffix in ("hp", "level", "st", "nd", "rd", "th", "+", ".00", ",00", ".0", ",0"):
        digits = digits.removesuffix(suffix).strip()
    unsigned = digits[1:] if digits[:1] in ("+", "-") else digits
    if not (unsigned.isascii() and unsigned.isdigit() and len(unsigned) < 10):
        raise Unclear(field, f"{quoted(text)} is not a plain whole number.")
    return int(digits)


def hit_points(field: str, text: str, *, alone: bool) -> list[int]:
    """One number, or the two of `9/14`. `alone` says that there is no other HP column."""
    lowered = text.lower()
    parts = lowered.replace(" of ", "/").split("/")
    is_serial = (
        alone
        and len(text) == 5
        and text.isascii()
        and text.isdigit()
        and int(text) in _DATE_SERIALS
    )
    has_three_parts = any(lowered.count(mark) > 1 for mark in "/-.")
    if is_serial or has_three_parts or any(month in lowered for month in _MONTHS):
        raise Unclear(
            field,
            f"{quoted(text)} looks like HP such as 9/14 that a spreadsheet turned into a date. "
            "Format the column as text and type it again, or use Current HP and Max HP columns.",
        )
    return [number(field, part) for part in parts]


def yes_or_no(field: str, text: str) -> bool:
    answer = text.strip().lower()
    if answer not in (*_YES, *_NO):
        raise Unclear(field, f"{quoted(text)} is neither yes nor no.")
    return answer in _YES


def kit_die(text: str, new_kit: int) -> int:
    """`d6`, `6`, or `yes` for a new kit."""
    answer = text.strip().lower()
    if answer in (*_YES, *_NO):
        return new_kit if answer in _YES else 0
    return number("kit", answer.removeprefix("1d").removeprefix("d"))


def status(text: str) -> str | None:
    """By its first word, as in `Dead (goblin)`. None for one such as `poisoned`."""
    spaced = "".join([letter if letter.isalpha() else " " for letter in text.replace(".", "")])
    first = "".join(spaced.lower().split()[:1])
    return next((name for name, words in _STATUSES.items() if first in words), None)


def class_and_level(text: str) -> tuple[str, int | None]:
    """`Fighter 3` and `Fighter (3)` hold both."""
    name = text.rstrip("0123456789)")
    digits = text[len(name) :].rstrip(")")
    name = name.rstrip(" (/,")
    return (name, number("class", digits)) if name and digits else (text, None)
