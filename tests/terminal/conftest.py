import json
import sys
from contextlib import closing

import pexpect
import pytest

from dicebowl.cli.table.replay import replay_document
from dicebowl.commands import Parties
from dicebowl.store import Store


@pytest.fixture
def terminal(environment, tmp_path):
    """Start the real command on a pseudo-terminal."""
    if sys.platform == "win32":
        pytest.skip("Windows has no pseudo-terminals.")
    children = []

    def spawn(*arguments, **variables):
        child = pexpect.spawn(
            sys.executable,
            ["-m", "dicebowl", *map(str, arguments)],
            env=environment | {"TERM": "xterm", "NO_COLOR": ""} | variables,
            cwd=tmp_path,
            encoding="utf-8",
            timeout=120,
        )
        child.delaybeforesend = None
        children.append(child)
        return child

    yield spawn
    for child in children:
        child.close(force=True)


@pytest.fixture
def report(dicebowl):
    """A command's `--json` document."""
    return lambda *arguments: json.loads(dicebowl(*arguments, "--json").stdout)


@pytest.fixture
def saved_table(home):
    """The table of the game played last, as `history ID --json` has it."""

    def read():
        with closing(Store(home)) as store:
            document = replay_document(Parties(store).party(store.saved()[0].code))
        return json.loads(json.dumps(document))["tables"][0]

    return read


@pytest.fixture
def script(tmp_path):
    """Write throws to a dice file."""

    def write(throws):
        path = tmp_path / "dice.txt"
        path.write_text("\n".join(throws.split()), encoding="utf-8")
        return path

    return write
