"""Everything that one running server holds."""

from urllib.parse import urlsplit

from dicebowl.host import Host
from dicebowl.web.hub import Hub
from dicebowl.web.keys import Keys
from dicebowl.web.limits import Guesses
from dicebowl.web.timers import TurnTimers
from dicebowl.web.workers import Workers


class Venue:
    def __init__(
        self,
        host: Host,
        *,
        host_key: str | None = None,
        public_url: str | None = None,
        addresses: dict[str, str] | None = None,
        language: str = "en",
    ) -> None:
        self.host = host
        self.keys = Keys(host, host_key)
        self.hub = Hub(host)
        self.timers = TurnTimers(host)
        self.workers = Workers()
        self.wrong_codes, self.wrong_keys = Guesses(), Guesses()
        self.language = language
        """For a browser that asks for none of ours."""
        self.root = urlsplit(public_url or "").path.rstrip("/")
        """The sub-path that every link starts with."""
        self.addresses = addresses or {}
        """Where guests might reach this server, likeliest first: each URL and its interface."""
        self.address = public_url or next(iter(self.addresses), None)
        """The one that QR codes give. It includes `root`, and has no final slash."""
        self.checked: set[str] = set()
        """The addresses at which a guest's phone has passed the venue check."""
