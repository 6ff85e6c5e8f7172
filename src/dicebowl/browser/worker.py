"""What worker.js calls. This module is in the snapshot of Python's memory, ready to use."""

import random
from pathlib import Path
from typing import Any

from dicebowl.browser.session import Session

session = Session(Path("/game"))


def wake() -> None:
    """Dice use the browser's own randomness, but this generator's state is in every snapshot."""
    random.seed()


def open_saved(language: str, database: Any) -> str:
    return session.open(language, database.to_bytes())
