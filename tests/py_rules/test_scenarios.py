"""Three evenings of play, each action with the reply that it must get."""

import json
from pathlib import Path

import pytest

from py_rules import Engine
from tests.py_rules.referee import within

SCENARIOS = sorted((Path(__file__).parents[1] / "fixtures/scenarios").glob("*.jsonl"))


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: path.stem)
def test_an_evening(path):
    engine = Engine()
    for line in path.read_text().splitlines():
        step = json.loads(line)
        reply = json.loads(engine.call(json.dumps(step["action"])))
        assert within(reply, step["reply"]) == step["reply"], (step["action"], reply)
