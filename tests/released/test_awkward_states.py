"""Unusual evenings that the release stored still open, export and verify."""

import json
import shutil
from pathlib import Path

import pytest

FILES = Path(__file__).parent / "awkward"
CODES = json.loads((FILES / "codes.json").read_bytes())


def test_a_champion_whom_the_release_replaced_has_the_prize_everywhere(dicebowl, home, tmp_path):
    home.mkdir()
    shutil.copy(FILES / "dicebowl.sqlite3", home)
    for name in ("replaced_finalist", "replaced_latecomer"):
        for format in ("xlsx", "csv", "json"):
            dicebowl("export", CODES[name], "--out", f"{name}.{format}")
        dicebowl("verify", f"{name}.json")
        document = json.loads((tmp_path / f"{name}.json").read_bytes())
        champions = [each["id"] for each in document["results"][0]["guests"] if each["champion"]]
        assert champions == document["stages"][-1]["tables"][0]["winners"] != []


@pytest.mark.parametrize("name", ["replaced_finalist", "replaced_on_paper", "everyone_left"])
def test_an_awkward_state_verifies_as_stored_and_as_exported_today(name, dicebowl, home, tmp_path):
    home.mkdir()
    shutil.copy(FILES / "dicebowl.sqlite3", home)
    dicebowl("verify", FILES / f"{name}.json")
    dicebowl("export", CODES[name], "--out", "today.json")
    dicebowl("verify", "today.json")
    then, now = (
        [entry["seq"] for entry in json.loads(path.read_bytes())["log"]]
        for path in (FILES / f"{name}.json", tmp_path / "today.json")
    )
    assert now == then
