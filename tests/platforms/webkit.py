"""WebKitGTK, Safari's engine, on a virtual screen and driven by Selenium."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import ImageGrab
from selenium import webdriver
from selenium.common.exceptions import TimeoutException, WebDriverException
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE = 60


@contextmanager
def virtual_screen():
    """The variables with which a program draws on it."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "2000x1300x24", "-nolisten", "tcp"]
    with (
        TemporaryDirectory() as home,
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen,
    ):
        try:
            yield {
                "PATH": os.environ["PATH"],
                "HOME": home,
                "LANG": "C.UTF-8",
                "DISPLAY": f":{screen.stdout.readline().strip()}",
                "FONTCONFIG_FILE": str(Path(__file__).parents[1] / "fonts.conf"),
                # There is no desktop session and no graphics card.
                "DBUS_SESSION_BUS_ADDRESS": "disabled:",
                "NO_AT_BRIDGE": "1",
                "GSETTINGS_BACKEND": "memory",
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            }
        finally:
            screen.terminate()


@contextmanager
def webkit(variables, port, size):
    """The test's server is its proxy, so it finds that server under any name, and nothing else."""
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")))
    options.add_argument("--automation")
    proxy = f"127.0.0.1:{port}"
    options.set_capability("proxy", {"proxyType": "manual", "httpProxy": proxy, "sslProxy": proxy})
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=variables)
    with webdriver.WebKitGTK(options, service) as driver:
        driver.command_executor.client_config.timeout = 5 * PATIENCE
        driver.set_window_size(*size)
        yield Page(driver, variables["DISPLAY"])


class Page:
    """Each step waits, and is tried again if the page redraws under it."""

    def __init__(self, driver, display):
        self.driver, self._display = driver, display

    def open(self, url):
        self.driver.get(url)
        if "#key=" in url:
            self.until("performance.getEntriesByType('navigation')[0].type == 'reload'")
            self.until("document.readyState == 'complete'")

    def value(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def until(self, expression):
        return self._retry(lambda: self.value(expression), expression)

    def find(self, selector):
        return self._retry(lambda: self._visible(selector), selector)

    def click(self, selector):
        self._retry(lambda: (found := self._visible(selector)) and not found.click(), selector)

    def type(self, selector, text):
        self.find(selector).send_keys(text)

    def shows(self, selector, text):
        self._retry(lambda: (found := self._visible(selector)) and text in _text(found), text)

    def picture(self, path):
        """From the virtual screen, since the driver's own screenshot can wait for ever."""
        time.sleep(1)  # For whatever is fading in.
        size = self.driver.get_window_size()
        ImageGrab.grab((0, 0, size["width"], size["height"]), xdisplay=self._display).save(path)
        assert self.value("document.documentElement.scrollWidth <= innerWidth"), path

    def _visible(self, selector):
        found = self.driver.find_elements("css selector", selector)
        return next((each for each in found if each.is_displayed()), None)

    def _retry(self, step, wanted):
        wait = WebDriverWait(self.driver, PATIENCE, 0.05, [WebDriverException])
        try:
            return wait.until(lambda _: step())
        except TimeoutException:
            shown = self.value("document.body.innerText")
            raise AssertionError(f"No {wanted} in:\n{shown}") from None


def _text(element):
    return element.get_property("innerText")
