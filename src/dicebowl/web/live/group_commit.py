"""Throws that arrive together share one write to disk.

The largest hall throws 108 times a second, and many laptops take 10 ms or more to make a write
safe. One write for each throw would need more than all their time.
"""

import asyncio
import time
from collections.abc import Callable
from typing import NamedTuple

from dicebowl.commands import Draft, Parties
from dicebowl.errors import Problem
from dicebowl.party.state import Party
from dicebowl.web.live.hub import Hub

_MAX_REST = 0.1
_REST_PER_PHONE = 8e-6
"""A full hall writes every 43 ms, since throws cost less a few at a time. One table never waits."""

Command = Callable[[Draft], object]
"""If it is refused, it must have recorded nothing, since others share its draft."""


class _Waiting(NamedTuple):
    command: Command
    answer: asyncio.Future[Party]


class GroupCommit:
    def __init__(self, parties: Parties, hub: Hub) -> None:
        self._parties, self._hub = parties, hub
        self._groups: dict[str, list[_Waiting]] = {}
        self._rested = 0.0

    async def change(self, code: str, command: Command) -> Party:
        """The party, once the command and the rest of its group are on disk."""
        loop = asyncio.get_running_loop()
        if not self._groups:
            loop.call_later(self._rested - time.perf_counter(), self._commit_all)
        answer: asyncio.Future[Party] = loop.create_future()
        self._groups.setdefault(code, []).append(_Waiting(command, answer))
        return await answer

    def _commit_all(self) -> None:
        began, groups, self._groups = time.perf_counter(), self._groups, {}
        for code, group in groups.items():
            self._commit(code, [each for each in group if not each.answer.cancelled()])
        # The server stands still while it writes, so it then gets as long for everything else.
        now, phones = time.perf_counter(), sum(map(self._hub.streams, groups))
        self._rested = max(now + min(now - began, _MAX_REST), began + phones * _REST_PER_PHONE)

    def _commit(self, code: str, group: list[_Waiting]) -> None:
        failures: dict[asyncio.Future[Party], Exception] = {}
        try:
            with self._parties.change(code) as draft:
                for command, answer in group:
                    try:
                        command(draft)
                    except Problem as refusal:
                        failures[answer] = refusal
        except Exception as fault:
            # Even a refusal may rest on a throw that has now not happened.
            failures = {each.answer: fault for each in group}
        for _, answer in group:
            if answer in failures:
                answer.set_exception(failures[answer])
            else:
                answer.set_result(draft.party)
