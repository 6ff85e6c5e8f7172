"""Pauses for suspense, and holding Ctrl-C back until what is saved has been shown."""

import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager

from dicebowl.cli.output import console


class Pauses:
    def __init__(self) -> None:
        self._interrupted = False

    def pause(self, seconds: float) -> None:
        """Only where someone is watching, and has not asked to stop."""
        if console().is_interactive and console().file.isatty() and not self._interrupted:
            time.sleep(seconds)

    @contextmanager
    def delay_ctrl_c(self) -> Iterator[None]:
        """Ctrl-C takes effect after the block. A second one does not wait."""
        usual = signal.signal(signal.SIGINT, self._interrupt)
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, usual)
        if self._interrupted:
            raise KeyboardInterrupt

    def _interrupt(self, *_: object) -> None:
        if self._interrupted:
            raise KeyboardInterrupt
        self._interrupted = True
