"""Keeps users' text as text in Markdown."""

from __future__ import annotations

_SPECIAL = "\\`*_[]<>&|~#$@"


def escaped(text: str) -> str:
    """Safe anywhere after the start of a line."""
    for mark in _SPECIAL:
        text = text.replace(mark, f"\\{mark}")
    return text


def escaped_line(text: str) -> str:
    """Safe at the start of a line too, where `-`, `+` and `1.` would begin a list."""
    text = escaped(text)
    rest = text.lstrip("0123456789")
    digits = text[: len(text) - len(rest)]
    return f"{digits}\\{rest}" if rest[:1] in (".", ")", "-", "+", "=") else text
