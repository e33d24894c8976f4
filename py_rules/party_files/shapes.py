"""The shapes of an import's replies. Only mypy and the TypeScript generator import this file."""

from typing import Any, TypedDict


class ImportProblem(TypedDict):
    field: str  # the cell that would settle it
    text: str
    message: str  # the text, after its file, row and column


class Vetted(TypedDict):
    action: dict[str, Any] | None  # an `add`, unless there is a problem
    problem: ImportProblem | None
    notes: list[str]
