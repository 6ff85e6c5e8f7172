"""Everything that one running server holds."""

import time
from collections.abc import Callable
from contextlib import suppress

from dicebowl.errors import Problem
from dicebowl.host import Host
from dicebowl.text import explain, reading
from dicebowl.web.group_commit import GroupCommit
from dicebowl.web.hub import Hub
from dicebowl.web.keys import Keys
from dicebowl.web.limits import Guesses
from dicebowl.web.server.doors import Doors
from dicebowl.web.timers import TurnTimers
from dicebowl.web.workers import Workers

_REPEAT_SECONDS = 60


class Venue:
    def __init__(
        self,
        host: Host,
        *,
        host_key: str | None = None,
        public_url: str | None = None,
        find: Callable[[], dict[str, str]] = dict,
        language: str = "en",
        warn: Callable[[str], None] = print,
    ) -> None:
        self.host = host
        self.keys = Keys(host, host_key)
        self.hub = Hub(host)
        self.throws = GroupCommit(host, self.hub)
        self.timers = TurnTimers(host, self.warn)
        self.workers = Workers()
        self.wrong_codes, self.wrong_keys = Guesses(), Guesses()
        self.language = language
        """For the terminal, and for a browser that asks for none of ours."""
        self.doors = Doors(public_url, find, host.store.path.with_name("address.txt"))
        self.root = self.doors.root
        """The sub-path that every link starts with."""
        self._warn, self._warned = warn, ("", 0.0)

    @property
    def address(self) -> str | None:
        """The one that QR codes give. It includes `root`, and has no final slash."""
        return self.doors.address

    def warn(self, problem: Problem) -> None:
        """Tell the terminal, but not once for each phone. It may be a log on a full disk."""
        with reading(self.language):
            message = explain(problem)
        if message != self._warned[0] or time.monotonic() > self._warned[1]:
            self._warned = (message, time.monotonic() + _REPEAT_SECONDS)
            with suppress(OSError):
                self._warn(message)
