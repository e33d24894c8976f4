"""Exact odds."""

QUESTIONS: dict[str, str] = {}
