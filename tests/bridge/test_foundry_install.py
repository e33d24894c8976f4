import json
from zipfile import ZipFile

import pytest
from click.testing import CliRunner

from bridge.cli import main
from py_rules import __version__


@pytest.fixture
def user_data(tmp_path):
    (tmp_path / "Data" / "worlds").mkdir(parents=True)
    (tmp_path / "Data" / "modules").mkdir()
    return tmp_path


def install(folder):
    return CliRunner().invoke(main, ["foundry", "install", str(folder)])


@pytest.mark.parametrize("given", [".", "Data", "Data/modules"])
def test_installs_a_whole_module(user_data, given):
    assert install(user_data / given).exit_code == 0
    [module] = (user_data / "Data" / "modules").iterdir()
    manifest = json.loads((module / "module.json").read_text())
    assert (manifest["id"], manifest["version"]) == (module.name, __version__)
    assert manifest["compatibility"] == {"minimum": "13"}
    parts = manifest["languages"] + manifest["packs"]
    for path in manifest["esmodules"] + manifest["styles"] + [part["path"] for part in parts]:
        assert (module / path).exists()


def test_an_update_leaves_no_old_file(user_data):
    install(user_data)
    stale = user_data / "Data/modules/bedroll/old.js"
    stale.touch()
    assert install(user_data).exit_code == 0
    assert not stale.exists()


def test_a_failed_update_keeps_the_old_module(user_data, monkeypatch):
    def full_disk(*_):
        raise OSError("No space left on device")

    install(user_data)
    before = sorted(user_data.rglob("*"))
    monkeypatch.setattr(ZipFile, "extractall", full_disk)
    assert "No space left" in install(user_data).output
    assert sorted(user_data.rglob("*")) == before


def test_refuses_a_folder_that_is_not_foundrys(tmp_path):
    result = install(tmp_path)
    assert (result.exit_code, list(tmp_path.iterdir())) == (1, [])
    assert "User Data Path" in result.output


def test_refuses_to_replace_what_is_not_a_module(user_data):
    notes = user_data / "Data/modules/bedroll/notes.txt"
    notes.parent.mkdir()
    notes.touch()
    assert "in the way" in install(user_data).output
    assert notes.exists()
