"""Exports, made in a worker process that reports how far it has got."""

import gc
from contextlib import closing
from multiprocessing.shared_memory import SharedMemory
from pathlib import Path

from dicebowl.store import Store
from dicebowl.web.app_state import AppState

_running: dict[str, SharedMemory] = {}
"""By party: one byte, in which the worker keeps the percentage done."""


async def make(state: AppState, code: str, format: str) -> bytes:
    done = _running[code] = SharedMemory(create=True, size=1)
    try:
        return await state.workers.run(_export, state.parties.store.path.parent, code, format, done)
    finally:
        if _running.get(code) is done:
            del _running[code]
        done.close()
        done.unlink()


def percent_done(code: str) -> int | None:
    done = _running.get(code)
    return done.buf[0] if done and done.buf else None


def _export(folder: Path, code: str, format: str, done: SharedMemory) -> bytes:
    from dicebowl.export.formats import export

    def report(percent: int) -> None:
        assert done.buf
        done.buf[0] = percent

    # A hall's log is a million objects with no cycles, and looking for some takes a third longer.
    gc.disable()
    try:
        with closing(Store(folder)) as store:
            return export(code, store.records(code), format, report, store.guest_details(code))
    finally:
        gc.enable()
