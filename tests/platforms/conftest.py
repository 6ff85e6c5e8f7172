"""The slow checks with real programs. `./check --platforms` installs those, and runs these."""

from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.platforms.webkit import virtual_screen, webkit
from tests.web.conftest import browser, device, serve, server  # noqa: F401

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def pictures():
    """Where screenshots and printed sheets are left, for a person to look at."""
    folder = ROOT / "dist" / "pictures"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


@pytest.fixture(scope="session")
def display():
    with virtual_screen() as variables:
        yield variables


@pytest.fixture
def safari(display):
    """Open an address in a WebKit of its own, which can reach only the server on `port`."""
    with ExitStack() as running:

        def open(url, port, size=(390, 844)):
            page = running.enter_context(webkit(display, port, size))
            page.open(url)
            return page

        yield open


# Debian's Python runs this one, and only that has GTK.
collect_ignore = ["print_with_webkit.py"]
