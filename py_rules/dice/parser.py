"""Reads dice as people type and paste them. What has two readings is refused, never guessed."""

from __future__ import annotations

from py_rules import limits
from py_rules.dice.expression import Dice, Negative, Number, Product, Sum, Term
from py_rules.errors import Refused
from py_rules.words import quoted

_DIGITS = "0123456789"
_SPELLINGS = {"w": "d", "x": "*", "×": "*", "−": "-", "–": "-"}
_END = "end"
_EXPLODING = "Exploding dice are not supported: roll them yourself and type the total."
_HINTS = {
    "!": _EXPLODING,
    "/": 'Division is not supported. For half damage, use "half".',
    ".": "Numbers must be whole.",
    ",": "Write numbers without commas, and join dice with +.",
    "r": "Rerolls are not supported.",
    "d": "Leave out words. To drop dice, say how many to keep, as in 4d6kh3.",
}
_EXAMPLE = "Write dice like 2d6+1, (2d6+6)*5 or 4d6kh3."


class _Unreadable(Exception):
    """Carries the hint; `parse` adds the text that it is about."""


def parse(text: str) -> Term:
    """Turn text such as `2d6+1` into a tree. Raises `Refused`, with a hint."""
    try:
        if len(text) > limits.TEXT:
            raise _Unreadable(f"An expression may have up to {limits.TEXT} characters.")
        tokens = _tokens(text)
        term = _sum(tokens, 0)
        if len(tokens) > 1:
            raise _unexpected(tokens[-1])
        if term.dice > limits.DICE:
            raise _Unreadable(f"An expression may roll up to {limits.DICE:,} dice.")
    except _Unreadable as hint:
        raise Refused(f"Cannot roll {quoted(text)}. {hint}") from None
    return term


def _tokens(text: str) -> list[int | str]:
    """Numbers and single marks, last first, so that the next one is popped."""
    text = text.strip().lower()
    if text[:2] == "/r":
        text = text[5:] if text[:5] == "/roll" else text[2:]
    if text[-2:] == "hp":
        text = text[:-2]
    while "[" in text:
        before, _, rest = text.partition("[")
        label, closed, after = rest.partition("]")
        if not closed or not before.strip() or "[" in label:
            raise _Unreadable("A label stands in brackets after its dice, as in 1d6[fire].")
        text = f"{before} {after}"
    tokens: list[int | str] = []
    digits = ""
    for mark in text + " ":
        if mark in _DIGITS:
            digits += mark
            continue
        if digits:
            tokens.append(int(digits))
            digits = ""
        if not mark.isspace():
            tokens.append(_SPELLINGS.get(mark, mark))
    tokens.append(_END)
    tokens.reverse()
    return tokens


def _sum(tokens: list[int | str], depth: int) -> Term:
    term = first = _product(tokens, depth)
    a_range = None
    while tokens[-1] in ("+", "-"):
        subtract = tokens.pop() == "-"
        right = _product(tokens, depth)
        if subtract and term is first and 0 <= first.least < right.least:
            a_range = f"{first.least} to {right.least}"
        term = Sum(term, Negative(right) if subtract else right)
    if a_range and not term.dice:
        raise _Unreadable(f"It could be a subtraction or the range {a_range}. {_EXAMPLE}")
    return term


def _product(tokens: list[int | str], depth: int) -> Term:
    term = _factor(tokens, depth)
    while tokens[-1] == "*":
        tokens.pop()
        if tokens[-1] == _END and term.dice:
            raise _Unreadable(f"Multiply by what? {_EXPLODING}")
        term = Product(term, _factor(tokens, depth))
        if max(term.most, -term.least) > limits.EXACT // limits.TEXT:
            raise _Unreadable("Its total could be too large.")
    return term


def _factor(tokens: list[int | str], depth: int) -> Term:
    negative = False
    while (token := tokens.pop()) in ("+", "-"):
        negative = negative != (token == "-")
    term: Term
    if token == "d":
        term = _dice(1, tokens)
    elif token == "(":
        if depth == limits.BRACKETS:
            raise _Unreadable(f"Brackets may be nested up to {limits.BRACKETS} deep.")
        term = _sum(tokens, depth + 1)
        if (token := tokens.pop()) != ")":
            raise _Unreadable("A bracket is not closed.") if token == _END else _unexpected(token)
    elif isinstance(token, str):
        raise _unexpected(token)
    elif tokens[-1] == "d":
        tokens.pop()
        term = _dice(token, tokens)
    elif token > limits.NUMBER:
        raise _Unreadable(f"Numbers go up to {limits.NUMBER:,}.")
    else:
        term = Number(token)
    return Negative(term) if negative else term


def _dice(count: int, tokens: list[int | str]) -> Dice:
    sides = tokens.pop()
    if sides == "%":
        sides = 100
    if isinstance(sides, str) or not 1 <= sides <= limits.SIDES:
        raise _Unreadable(f"After the d comes the number of sides, from 1 to {limits.SIDES:,}.")
    if sides in (66, 666):
        raise _Unreadable("It could be one die, or d6s read as digits. For two, write 1d6*10+1d6.")
    if not 1 <= count <= limits.DICE:
        raise _Unreadable(f"An expression may roll 1 to {limits.DICE:,} dice.")
    if tokens[-1] != "k":
        return Dice(count, sides, count)
    tokens.pop()
    highest = tokens[-1] != "l"
    if tokens[-1] in ("h", "l"):
        tokens.pop()
    keep = int(tokens.pop()) if isinstance(tokens[-1], int) else 1
    if not 1 <= keep <= count:
        raise _Unreadable(f"Keep 1 to {count} of the dice.")
    return Dice(count, sides, keep, highest)


def _unexpected(token: int | str) -> _Unreadable:
    if token == _END:
        return _Unreadable(f"It ends too soon. {_EXAMPLE}")
    return _Unreadable(f'"{token}" is out of place. {_HINTS.get(str(token), _EXAMPLE)}')
