"""An amount: a whole number or a dice expression, wherever a field takes either."""

from __future__ import annotations

from py_rules import limits
from py_rules.dice.expression import Number, Term
from py_rules.dice.parser import parse
from py_rules.errors import Refused
from py_rules.kinds import Either, Misfit, Text, Whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def term_of(amount: int | str) -> Term:
    return Number(amount) if isinstance(amount, int) else parse(amount)


class Amount(Either):
    """With `least`, the dice too must stay between it and the largest number."""

    def __init__(self, least: int | None = None) -> None:
        super().__init__(Whole(least or 0), Text())
        self.least = least

    def check(self, value: Any) -> Any:
        amount = super().check(value)
        try:
            term = term_of(amount)
        except Refused as refusal:
            raise Misfit(f"has bad dice. {refusal}") from None
        least = self.least or 0
        bounded = self.least is not None or not term.dice
        if bounded and (term.least < least or term.most > limits.NUMBER):
            raise Misfit(f'must always come to {least} to {limits.NUMBER:,}; "{amount}" does not.')
        return amount

    def wanted(self) -> str:
        return 'a whole number or dice such as "1d6+1"'
