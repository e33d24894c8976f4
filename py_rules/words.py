"""Small pieces of English that the rules share."""

from __future__ import annotations


def count(number: int, noun: str) -> str:
    """`1 Turn`, `9 Turns`."""
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def listed(items: list[str], last: str = "and", most: int = 12) -> str:
    """`Aldric, Brynn and Corvin`. A long list ends in `and 20 more`."""
    if len(items) > most:
        items = [*items[: most - 1], f"{len(items) - most + 1:,} more"]
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def aside(text: str) -> str:
    """` (text)`, or nothing when there is none."""
    return f" ({text})" if text else ""


def quoted(text: str) -> str:
    """Someone's text inside a message, cut short if it is long."""
    text = f"{text}"  # Brython miscounts emoji in a dict's key until it is formatted
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'


def folded(text: str) -> str:
    """A key that is equal for two spellings of one name.

    Brython's `casefold` misses ß, and its dicts mishandle keys such as `7` and `__proto__`;
    hence upper-then-lower, and the prefix.
    """
    if not text.isascii():
        from unicodedata import normalize

        text = normalize("NFC", text)
    return ":" + " ".join(text.upper().lower().split())


def squeezed(text: str) -> str:
    """Like `folded`, and blind to spaces and hyphens too."""
    key = folded(text)
    for mark in " -_\u2010\u2011\u2013":
        key = key.replace(mark, "")
    return key


def hp_between(least: int, most: int) -> str:
    """`2 HP`, `1–2 HP`."""
    return f"{least} HP" if least == most else f"{least}–{most} HP"
