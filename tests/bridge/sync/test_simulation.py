from collections import Counter

import pytest

from tests.bridge.sync.simulation import simulate

# The simulation proves nothing unless its evenings really meet these.
HAZARDS = [
    *("drop", "repeat", "reorder", "partition", "device crash", "bridge crash", "not_stored"),
    *("restore", "place lost", "update_bridge", "update_device", "undo", "redo", "note"),
    *("decided again", "conflict", "dismiss", "proposal", "roll", "player's step"),
]


@pytest.mark.parametrize("first", range(0, 200, 50))
def test_fifty_evenings_on_a_bad_network(first):
    met = Counter()
    for seed in range(first, first + 50):
        print(f"Seed {seed}")
        met += simulate(seed)
    assert [hazard for hazard in HAZARDS if not met[hazard]] == []


def test_one_held_hit_applied_on_two_devices_as_a_fall_and_as_a_further_hit():
    assert simulate(5825)["two outcomes"]
