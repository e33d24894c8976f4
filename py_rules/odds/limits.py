"""The limits of exact odds. The work is estimated first, so a refusal comes at once."""

from __future__ import annotations

from py_rules.errors import Refused

TOTALS = 10_000  # different totals of one expression
DIGITS = 10_000_000  # in all the denominators of one answer
LONGEST = 20_000  # digits in one denominator
WORK = 4_000_000  # additions and multiplications


def length(number: int) -> int:
    """About how many digits it has, and never fewer."""
    return number.bit_length() * 302 // 1_000 + 1


def afford(what: str, *, work: int, digits: int, figures: int = 1, totals: int = 0) -> None:
    """Refuse `work` steps that would end in so many `figures`, each of so many `digits`."""
    if totals > TOTALS:
        why = f"could have over {TOTALS:,} different totals"
    elif digits > LONGEST or digits * figures > DIGITS:
        why = f"would need fractions of over {LONGEST:,} digits, or {DIGITS:,} in all"
    elif work * (1 + digits // 1_000) > WORK:
        why = f"would take over {WORK:,} steps"
    else:
        return
    raise Refused(f"{what} is too large for exact odds: it {why}. Ask about something smaller.")
