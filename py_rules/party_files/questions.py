"""The questions that bring a party in and take it out."""

from __future__ import annotations

from py_rules import limits
from py_rules.errors import Refused
from py_rules.kinds import Flag, ListOf, Prose, Text
from py_rules.language import Question
from py_rules.party_files.actors import read_actors
from py_rules.party_files.candidate import Candidate
from py_rules.party_files.spreadsheet import read_spreadsheet, write_spreadsheet
from py_rules.party_files.vetting import vet
from py_rules.record import Nested, field

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from py_rules.kinds import Json
    from py_rules.rule_set import RuleSet
    from py_rules.step import Step


def read_party(text: str, file: str, rules: RuleSet) -> list[Candidate]:
    """The characters in a spreadsheet or a Foundry export, told apart by how it starts.

    Hosts decode bytes as UTF-8 and let bad ones become U+FFFD, which is refused here.
    """
    if "\ufffd" in text or "\0" in text:
        raise Refused(
            f"{file} is not UTF-8 text. In Excel, use Save As and choose CSV UTF-8; in "
            "LibreOffice or a text editor, save it with the character set UTF-8."
        )
    text = text.removeprefix("\ufeff")
    if not text.strip():
        raise Refused(f"{file} is empty.")
    is_json = "".join(text[:1_000].split())[:2] in ('{"', "[{", "{}", "[]")
    candidates = []
    for candidate in read_actors(text, file, rules) if is_json else read_spreadsheet(text, file):
        candidates.append(candidate)
        if len(candidates) > limits.PARTY:
            raise Refused(f"{file} has more than the {limits.PARTY:,} characters a party may have.")
    if not candidates:
        raise Refused(f"{file} has no characters in it.")
    return candidates


class AskReadParty(Question):
    """The candidates in one file's text."""

    text: str = field(Prose())
    file: str = field(Text(), default="The pasted text")

    def answer(self, step: Step) -> Json:
        return {
            "candidates": [each.to_json() for each in read_party(self.text, self.file, step.rules)]
        }


class AskVetParty(Question):
    """For each candidate, the `add` action or the problem."""

    candidates: Sequence[Candidate] = field(ListOf(Nested(Candidate), 0, limits.PARTY))

    def answer(self, step: Step) -> Json:
        return {"vetted": vet(step.table, self.candidates)}


class AskPartyCsv(Question):
    """The party as CSV that imports back."""

    secrets: bool = field(Flag(), default=True)

    def answer(self, step: Step) -> Json:
        return {"text": write_spreadsheet(step.table, secrets=self.secrets)}
