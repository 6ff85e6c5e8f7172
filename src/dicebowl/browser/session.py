"""The game that the page has open. Its database is a file in memory, which the page saves."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from dicebowl.commands import Parties
from dicebowl.errors import Problem
from dicebowl.store import Store
from dicebowl.store.database import FILE
from dicebowl.text import explain, reading
from dicebowl.views.one_screen import messages, page

_TABLE = 1


class Session:
    """Holds one game at a time. Requests and replies are JSON text."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._parties: Parties | None = None
        self._code: str | None = None
        self._version: int | None = None

    def open(self, language: str, database: bytes | None) -> str:
        """Take up what the page had saved. The reply is the game's state, if there is a game."""
        with reading(language):
            try:
                parties = self._start_from(database)
                for saved in parties.store.saved()[:1]:
                    party = parties.party(saved.code)
                    self._code, self._version = party.code, party.version
                    return json.dumps({"answer": page.state(party, _TABLE)})
            except Problem as problem:
                self._start_from(None)
                return json.dumps({"error": explain(problem)})
        return "{}"

    def ask(self, language: str, message: str) -> str:
        """`changed` in the reply means that the database must be saved before it is shown."""
        parties, before = self._parties or self._start_from(None), (self._code, self._version)
        reply: dict[str, Any] = {}
        with reading(language):
            try:
                answer = messages.answer(
                    parties, self._code, _TABLE, json.loads(message), served=False
                )
            except Problem as problem:
                reply["error"] = explain(problem)
            else:
                reply["answer"] = answer
                if "state" in answer and answer["state"]["code"] != self._code:
                    if self._code:
                        parties.delete(self._code)
                    self._code = answer["state"]["code"]
        self._version = parties.party(self._code).version if self._code else None
        return json.dumps(reply | {"changed": (self._code, self._version) != before})

    def database(self) -> bytes:
        with closing(sqlite3.connect(self._folder / FILE)) as db:
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        return (self._folder / FILE).read_bytes()

    def close(self) -> None:
        if self._parties:
            self._parties.store.close()
        self._parties = self._code = self._version = None
        shutil.rmtree(self._folder, ignore_errors=True)

    def _start_from(self, database: bytes | None) -> Parties:
        self.close()
        self._folder.mkdir(parents=True)
        if database:
            (self._folder / FILE).write_bytes(database)
        self._parties = Parties(Store(self._folder))
        return self._parties
