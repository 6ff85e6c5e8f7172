"""A real Chromium that can reach nothing but this machine."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.serving import NAME
from tools.check import BROWSERS


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=next(filter(None, map(shutil.which, BROWSERS)), None),
            args=[
                f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND",
                "--no-proxy-server",
            ],
        )
        yield browser
        browser.close()
