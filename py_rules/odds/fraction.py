"""Fractions as text, from two integers. Importing `fractions` would cost Brython 0.8 s."""

from __future__ import annotations

from math import gcd

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from py_rules.odds.shapes import Figure

# CPython refuses to write an integer of over 4,300 digits, so longer ones go in pieces.
_PIECE_DIGITS = 4_000
_PIECE: int = 10**_PIECE_DIGITS
_DRAWN = 10**9


def digits(number: int) -> str:
    if number < _PIECE:
        return str(number)
    high, low = divmod(number, _PIECE)
    return digits(high) + str(low).zfill(_PIECE_DIGITS)


def fraction(top: int, bottom: int) -> str:
    """In lowest terms: `7/2`, `7`."""
    shared = gcd(top, bottom)
    top, bottom = top // shared, bottom // shared
    if bottom == 1:
        return digits(top)
    return f"{top}/{bottom}" if top < bottom < _PIECE else f"{digits(top)}/{digits(bottom)}"


def fractions(keys: Sequence[int], tops: Sequence[int], bottom: int) -> dict[int, str]:
    """Many over one denominator. Most dice are symmetrical, so each is written only once."""
    written: dict[int, str] = {}
    odds = {}
    for index, top in enumerate(tops):
        if top not in written:
            written[top] = fraction(top, bottom)
        odds[keys[index]] = written[top]
    return odds


def decimal(top: int, bottom: int, places: int) -> str:
    """Rounded half away from zero, without trailing zeros: `12.24`, `3.5`, `1,200`."""
    scale = 10**places
    rounded = (2 * abs(top) * scale + bottom) // (2 * bottom)
    whole, part = divmod(rounded, scale)
    sign = "-" if top < 0 and rounded else ""
    return f"{sign}{whole:,}.{str(part).zfill(places)}".rstrip("0").rstrip(".")


def percent(top: int, bottom: int) -> str:
    """Only what cannot happen is 0%, and only what must is 100%."""
    if 0 < top * 1_000 < bottom:
        return "<0.1%"
    if 0 < (bottom - top) * 1_000 < bottom:
        return ">99.9%"
    return f"{decimal(top * 100, bottom, 1)}%"


def chance(top: int, bottom: int) -> Figure:
    return _figure(top, bottom, percent(top, bottom))


def average(top: int, bottom: int, places: int = 1) -> Figure:
    return _figure(top, bottom, decimal(top, bottom, places))


def _figure(top: int, bottom: int, about: str) -> Figure:
    # Brython turns both sides of `/` into floats first, which long integers overflow.
    whole, part = divmod(top, bottom)
    value = whole + part * _DRAWN // bottom / _DRAWN
    return {"exact": fraction(top, bottom), "about": about, "value": value}
