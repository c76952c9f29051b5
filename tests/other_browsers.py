"""Firefox and WebKit, through Selenium. tests/extra/install puts them on a new machine.

with other_browsers.launch("webkit") as browser:
    browser.open(server.url)
    browser.press("Deal")
    browser.wait_for_text(".bj-prompt", "against my")
"""

import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.by import By

import servers

NAMES = ["firefox", "webkit"]
TOOLS = Path(sys.prefix) / "extra"  # where tests/extra/install puts what Debian does not have

_REDRAWN = (ElementClickInterceptedException, ElementNotInteractableException, StaleElementReferenceException)
_BETWEEN_PRESSES_SECONDS = 0.5  # or the second would be taken for half of a double click


class Browser:
    """What a visitor does. `driver` is Selenium's own, for anything else."""

    def __init__(self, driver):
        self.driver = driver

    def open(self, url):
        self.driver.get(url)
        self.wait_until_usable()

    def reload(self):
        self.driver.refresh()
        self.wait_until_usable()

    def become(self, visitor, url):
        """Take a visitor's id. `url` is any file on their server."""
        self.driver.get(url)
        self.driver.execute_script("localStorage.setItem('bj51-visitor', arguments[0])", visitor)

    def wait_until_usable(self):
        self.wait_for(
            "document.querySelector('main') && !document.body.matches('.site-loading')", seconds=120
        )

    def wait_for(self, expression, seconds=60):
        return servers.wait_for(lambda: self.driver.execute_script(f"return {expression}"), seconds)

    def text(self, selector):
        script = (
            "return [...document.querySelectorAll(arguments[0])].map((node) => node.textContent).join(' ')"
        )
        return self.driver.execute_script(script, selector)

    def wait_for_text(self, selector, words):
        try:
            servers.wait_for(lambda: words in self.text(selector), seconds=60)
        except AssertionError:
            raise AssertionError(f"{selector} says {self.text(selector)!r}, not {words!r}") from None

    def click(self, selector, by=By.CSS_SELECTOR):
        """A real click on the first such element to be shown and enabled."""

        def attempt():
            try:
                for found in self.driver.find_elements(by, selector):
                    if found.is_displayed() and found.is_enabled():
                        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", found)
                        found.click()
                        return True
            except _REDRAWN:
                pass
            return False

        servers.wait_for(attempt, seconds=60)

    def press(self, *names):
        """Click each button in turn, and wait for its answer."""
        for name in names:
            named = f"normalize-space() = '{name}' or @aria-label = '{name}'"
            self.click(f"//button[({named}) and not(@aria-disabled = 'true')]", By.XPATH)
            self.wait_for("!document.querySelector('.bj-widget[aria-busy=true]')")
            time.sleep(_BETWEEN_PRESSES_SECONDS)


@contextmanager
def launch(name, width=1280, height=800):
    """A new visitor's browser. If it is not installed the test fails; it never skips."""
    os.environ["SE_OFFLINE"] = "true"
    with ExitStack() as stack:
        driver = _firefox() if name == "firefox" else _webkit(stack.enter_context(_display()))
        stack.callback(driver.quit)
        driver.set_window_size(width, height)
        yield Browser(driver)
        driver.get("about:blank")  # leaving the page is what ends its kernel


def _firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = _find("firefox-esr", "firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(_find("geckodriver")))


def _webkit(display):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = _find(*Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), "MiniBrowser")
    options.add_argument("--automation")
    environment = {**os.environ, "DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(_find("WebKitWebDriver"), env=environment))


@contextmanager
def _display():
    """WebKit has no headless mode."""
    command = [_find("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


def _find(*names):
    path = os.pathsep.join([str(TOOLS / "bin"), os.environ["PATH"]])
    for name in names:
        if found := shutil.which(name, path=path):
            return str(found)
    raise RuntimeError(f"{names[0]} was not found. Run tests/extra/install.")
