"""The turn timer, which throws the app's dice for whoever is absent."""

import asyncio
import time
from contextlib import suppress

from dicebowl.errors import Problem
from dicebowl.host import Host, play
from dicebowl.party.state import Party

_TICK = 0.25


class TurnTimers:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._since: dict[str, float] = {}
        host.listeners.append(self._changed)

    def watch(self, party: Party) -> None:
        """A timer runs from when its party is next visited, so a restart costs nobody a turn."""
        if party.settings.turn_seconds and party.stage.phase == "playing":
            self._since.setdefault(party.code, time.time())
        else:
            self._since.pop(party.code, None)

    async def run(self) -> None:
        while True:
            await asyncio.sleep(_TICK)
            for code in list(self._since):
                # If the disk is full, the next tick tries again.
                with suppress(Problem):
                    self._throw_for_the_late(code)

    def _changed(self, before: Party, after: Party | None) -> None:
        if after:
            self.watch(after)
        else:
            self._since.pop(before.code, None)

    def _throw_for_the_late(self, code: str) -> None:
        party = self._host.party(code)
        due = time.time() - (party.settings.turn_seconds or 0)
        if party.settings.paused or party.stage.secret or self._since[code] > due:
            return
        with self._host.change(code) as draft:
            for table in party.stage.tables.values():
                if table.played_at <= due and table.mode == "app" and draft.party.stage.turn(table):
                    play.throw(draft, table.number)
