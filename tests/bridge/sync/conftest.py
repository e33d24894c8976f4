import random

import pytest

from tests.bridge.sync.rig import Referee, new_hub


@pytest.fixture
def hub():
    return new_hub(random.Random(1).randrange)


@pytest.fixture
def laptop(hub):
    """A device that has put Aldric and Brynn on the bridge."""
    device = Referee(hub, random.Random(2).randrange)
    device.do("add", name="Aldric", max_hp=14, save=12, level=3)
    device.do("add", name="Brynn", max_hp=9, save=11, kit=6)
    device.sync()
    return device


@pytest.fixture
def phone(hub, laptop):
    device = Referee(hub, random.Random(3).randrange)
    device.sync()
    return device
