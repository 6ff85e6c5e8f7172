"""Record the release's answers and stored data. README.md says how to run this."""

import json
import os
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import dicebowl.odds
from tests.released import questions
from tests.released.questions import hall_before_final, throw
from tests.serving import Server

HERE = Path(__file__).parent
_MOVES = ("throw", "skip", "arrive", "leave", "restore")
NAMES = [
    *(f"dicebowl:{name}" for name in dicebowl.__all__),
    *(f"dicebowl:Bobing.{name}" for name in (*_MOVES, "prizes", "call_last_round")),
    *(f"dicebowl:Beetle.{name}" for name in (*_MOVES, "parts", "score")),
    *(f"dicebowl.odds:{name}" for name in dicebowl.odds.__all__),
    "dicebowl.rulesets:load_rules",
]


def replaced_finalist(server, latecomer=False):
    """A finalist throws the best hand, and is then replaced. A latecomer sat at no table before."""
    party, finalist = hall_before_final(server), 5 if latecomer else 1
    party.do("/final", rounds=2)
    if latecomer:
        party.join("Late")
        party.do("/guests/1/replace", guest=finalist)
    party.do("/start")
    if party.view()["turn"] != finalist:
        throw(party, "223356")
    throw(party, "444411")
    party.do(f"/guests/{finalist}/replace", guest=2)
    # Unequal throws, so that a play-off ends.
    for faces in ("223356", "422356") * 6:
        if not party.view()["finished"]:
            throw(party, faces)
    assert party.view()["finished"]
    return party


def replaced_latecomer(server):
    return replaced_finalist(server, latecomer=True)


def replaced_on_paper(server):
    party = hall_before_final(server)
    party.do("/final")
    party.do("/tables/1/mode", "PUT", mode="paper")
    party.do("/start")
    party.do("/guests/1/replace", guest=2)
    party.do("/tables/1/winners", "PUT", winners=[{"guest": 1, "dice": [4, 4, 4, 4, 1, 1]}])
    return party


def everyone_left(server):
    party = server.party(mode="real")
    party.join("Ann", "小明")
    party.do("/start")
    throw(party, "444423")
    party.do("/guests/1/remove")
    party.do("/guests/2/remove")
    return party


def _environment(home):
    return os.environ | {"DICEBOWL_HOME": str(home), "LC_ALL": "C.UTF-8", "COLUMNS": "100"}


@contextmanager
def _serving(home):
    server = Server(_environment(home), home.parent).start()
    try:
        yield server
    finally:
        server.kill()


def _write(path, answers):
    lines = (f"{json.dumps(k)}: {json.dumps(v, ensure_ascii=False)}" for k, v in answers.items())
    (HERE / path).write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def _store_awkward_states(home):
    with _serving(home) as server:
        states = (replaced_finalist, replaced_latecomer, replaced_on_paper, everyone_left)
        parties = {state.__name__: state(server) for state in states}
        (HERE / "awkward").mkdir()
        _write("awkward/codes.json", {name: party.code for name, party in parties.items()})
        for name, party in parties.items():
            if name != "replaced_latecomer":
                export = server.host.get(f"{party.path}/export.json").raise_for_status()
                (HERE / f"awkward/{name}.json").write_bytes(export.content)
    with closing(sqlite3.connect(home / "dicebowl.sqlite3")) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    (HERE / "awkward/dicebowl.sqlite3").write_bytes((home / "dicebowl.sqlite3").read_bytes())


def main(folder):
    def run(*words):
        command = [sys.executable, "-m", "dicebowl", *words]
        environment = _environment(folder / "terminal")
        return subprocess.check_output(command, cwd=folder, env=environment, encoding="utf-8")

    with _serving(folder / "served") as server:
        _write("answers/http.json", questions.http(server))
        _write("answers/routes.json", questions.routes(server))
    _write("answers/flags.json", questions.flags(run))
    _write("answers/commands.json", questions.commands(run, folder))
    _write("answers/python.json", questions.python(NAMES))
    if not (HERE / "awkward").exists():
        _store_awkward_states(folder / "awkward")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
