"""The slow checks with real programs. `./check --platforms` installs those, and runs these."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def pictures():
    """Where screenshots and printed sheets are left, for a person to look at."""
    folder = Path(os.environ.get("PICTURES") or ROOT / "dist" / "pictures")
    folder.mkdir(parents=True, exist_ok=True)
    return folder
