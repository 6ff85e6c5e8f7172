"""A progress bar, for work that turns out to be slow."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from time import monotonic

from dicebowl.cli.output import console

_LONG_RUN = 0.7
"""Seconds before a progress bar is worth drawing."""


@contextmanager
def progress_bar(label: str, total: float) -> Iterator[Callable[[int], None]]:
    """On standard error, and only if that is a terminal."""
    screen, started = console(stderr=True), monotonic()
    with ExitStack() as stack:
        bar = None

        def advance(done: int) -> None:
            nonlocal bar
            if bar is None and screen.is_terminal and monotonic() - started > _LONG_RUN:
                from rich.progress import Progress

                bar = stack.enter_context(Progress(console=screen, transient=True))
                bar.add_task(label, total=total, completed=done)
            if bar:
                bar.update(bar.task_ids[0], completed=done)

        yield advance
