"""The manual is enough to write a checker, and names everything in the file."""

import hashlib
import hmac
import json
import re
import subprocess
import sys
from dataclasses import fields
from pathlib import Path

import pytest

from dicebowl.commands import stages
from dicebowl.dice.sources import seal_of, sealed_dice
from dicebowl.games import BeetleRules
from dicebowl.party.events import Event
from tests.results.parties import Evening, check, events

DOCS = Path(__file__).parents[2] / "docs"
SEALED = (DOCS / "sealed-dice.md").read_text("utf-8")
RESULTS = (DOCS / "results.md").read_text("utf-8")
VECTOR = dict(re.findall(r"^(secret|terms|seal) +(.+)$", SEALED, re.M))


def run_checker(document, folder):
    """The manual's own program, which cannot import dicebowl."""
    (folder / "party.json").write_text(json.dumps(document))
    [program] = re.findall(r"```python\n(.*?)```", SEALED, re.S)
    command = [sys.executable, "-I", "-S", "-c", program, folder / "party.json"]
    return subprocess.run(command, capture_output=True, text=True)


def test_the_vector_holds_by_hand_and_in_the_product(tmp_path):
    secret, terms = bytes.fromhex(VECTOR["secret"]), VECTOR["terms"]
    assert hashlib.sha256(secret + terms.encode()).hexdigest() == VECTOR["seal"]
    assert seal_of(secret, terms) == VECTOR["seal"]
    rules = BeetleRules.model_validate(json.loads(terms)["rules"])
    assert Evening(tmp_path, rules, ["Ann", "小明"]).do(stages.seal).party.stage.terms == terms

    rows = re.findall(r"\| `(\d*):(\d):(\d):0` \| `(\w+)` \| ([1-6 ]+) \|", SEALED)
    assert len(rows) == 3
    for cut, guest, throw, begins, faces in rows:
        digest = hmac.digest(secret, f"{cut}:{guest}:{throw}:0".encode(), "sha256")
        due = [*map(int, faces.split())]
        assert digest.hex().startswith(begins)
        assert [byte % 6 + 1 for byte in digest if byte < 252][:6] == due
        assert [*sealed_dice(6, secret, cut or None, int(guest), int(throw))] == due


@pytest.mark.parametrize("name", ["hall", "drive", "eventful"])
def test_the_manuals_checker_agrees_with_verify(name, request, tmp_path):
    document = request.getfixturevalue(name).document()
    count = sum(check(document).checked.values())
    assert run_checker(document, tmp_path).stdout.endswith(f"\n{count} throws match\n")
    events(document, "thrown")[-1]["dice"][0] += 1
    assert "AssertionError" in run_checker(document, tmp_path).stderr


@pytest.mark.parametrize("event", Event.__subclasses__(), ids=lambda event: event.__name__)
def test_each_kind_of_event_is_in_the_manual_with_its_keys(event):
    kind = re.sub(r"\B(?=[A-Z])", "_", event.__name__).lower()
    [keys] = re.findall(rf"^\| `{kind}` \|(.*?)\|", RESULTS.partition("### `log`")[2], re.M)
    named = re.findall(r"\w+", keys.replace("faces", "dice"))
    assert named == [field.name for field in fields(event)]
