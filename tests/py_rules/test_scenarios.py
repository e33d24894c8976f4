"""Three evenings of play, each action with the reply that it must get."""

import json
from pathlib import Path

import pytest

from py_rules import Engine

SCENARIOS = sorted((Path(__file__).parents[1] / "fixtures/scenarios").glob("*.jsonl"))


def within(reply, expected):
    """The reply, cut down to the fields that the scenario speaks of."""
    if isinstance(expected, dict) and isinstance(reply, dict):
        return {key: within(reply.get(key), value) for key, value in expected.items()}
    if isinstance(expected, list) and isinstance(reply, list) and len(reply) == len(expected):
        return [within(*pair) for pair in zip(reply, expected, strict=True)]
    return reply


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: path.stem)
def test_an_evening(path):
    engine = Engine()
    for line in path.read_text().splitlines():
        step = json.loads(line)
        reply = json.loads(engine.call(json.dumps(step["action"])))
        assert within(reply, step["reply"]) == step["reply"], (step["action"], reply)
