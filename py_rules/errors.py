"""The ways in which the core says no. After any of them, nothing has changed."""

from __future__ import annotations


class Refused(Exception):
    """The request cannot be carried out. The message names the cause and what to do."""


class NeedsDice(Exception):
    """The faces given ran out. Ask again with these dice added."""

    def __init__(self, sides: int, count: int, purpose: str, *, total: bool, secret: bool) -> None:
        super().__init__(f"Roll {count}d{sides} for {purpose}.")
        self.sides = sides
        self.count = count
        self.purpose = purpose
        self.total = total  # their total will do in place of the faces
        self.secret = secret  # players must not see them (J4)


class NeedsOlder(Exception):
    """The answer lies in entries that the host has not loaded yet."""
