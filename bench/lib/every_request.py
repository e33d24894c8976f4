"""One of every action and question, in an order that can be played again and again."""

import json
from pathlib import Path

from py_rules.language import ACTIONS, QUESTIONS

REQUESTS = json.loads(Path(__file__).with_name("requests.json").read_text())


def name_of(request):
    return f"do {request['do']}" if "do" in request else f"ask {request['ask']}"


# The chronicle reads a whole campaign, so it is timed with the exports.
_missing = {*(f"do {verb}" for verb in ACTIONS), *(f"ask {name}" for name in QUESTIONS)}
_missing -= {*map(name_of, REQUESTS), "ask chronicle"}
assert not _missing, f"requests.json lacks {_missing}"
