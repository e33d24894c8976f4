"""Fractions as text, from two integers. Importing `fractions` would cost Brython 0.8 s."""

from __future__ import annotations

from math import gcd

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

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
    whole = digits(top // shared)
    return whole if shared == bottom else f"{whole}/{digits(bottom // shared)}"


def fractions(tops: Sequence[int], bottom: int) -> list[str]:
    """Many over one denominator. Most dice are symmetrical, so each is written only once."""
    half = len(tops) // 2
    mirrored = tops[:half] == tops[: -half - 1 : -1]
    endings = {bottom: ""}
    written: Callable[[int], str] = str if bottom < _PIECE else digits
    texts = []
    for top in tops[: len(tops) - half] if mirrored else tops:
        shared = gcd(top, bottom)
        if shared not in endings:
            endings[shared] = "/" + written(bottom // shared)
        texts.append(written(top // shared) + endings[shared])
    return texts + texts[:half][::-1] if mirrored else texts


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
