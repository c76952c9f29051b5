"""Real Chromium against real servers. With no browser these tests fail; they never skip."""

import gc
import os
import subprocess
import sys
import uuid
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import nbval.kernel
import pytest
from jupyter_client import KernelManager
from playwright.sync_api import expect, sync_playwright

import chromium
import servers
from bj51.launch import forking

expect.set_options(timeout=30_000)
gc.set_threshold(50_000)  # at the default, collecting garbage took 7% of the time
os.environ["PYTHONPATH"] = str(Path(__file__).with_name("unused"))  # for each process that we start


class LessonKernel(KernelManager):
    """The exhibit's own kernel, which starts with its imports done."""

    def start_kernel(self, **options):
        from bj51.launch.internals import ForkingProvisioner  # slow, and most runs need no kernel

        forking.start_fork_server()
        self.kernel_id = str(uuid.uuid4())
        self.provisioner = ForkingProvisioner(
            kernel_id=self.kernel_id, kernel_spec=self.kernel_spec, parent=self
        )
        super().start_kernel(**options)


if forking.CAN_FORK:
    nbval.kernel.KernelManager = LessonKernel


def pytest_collection_finish():
    gc.freeze()  # or every full collection would go through all the tests and libraries again


def pytest_sessionstart(session):
    """Compile the simulator once while the workers collect, or the first server of each would."""
    if session.config.pluginmanager.hasplugin("dsession"):
        warming = subprocess.Popen([sys.executable, "-c", "from bj51.simulation import warm; warm()"])
        session.config.add_cleanup(warming.wait)


_driver = ExitStack()


@cache
def _launched():
    _driver.callback(_launched.cache_clear)
    return chromium.launch(_driver.enter_context(sync_playwright()))


@pytest.fixture
def browser():
    return _launched()


@pytest.hookimpl(trylast=True)
def pytest_runtest_teardown(nextitem):
    """A browser lasts while tests in a row need it. Until it ends, no other can start an event loop."""
    if "browser" not in getattr(nextitem, "fixturenames", ()):
        _driver.close()


@pytest.fixture(scope="session")
def exhibit(tmp_path_factory):
    with servers.exhibit(tmp_path_factory.mktemp("exhibit"), "--max-visitors", "500") as server:
        yield server


@pytest.fixture
def host(exhibit):
    """Where a test's pages are: `url`, and `page(notebook)`. A module may run the same tests on another."""
    return exhibit


@pytest.fixture
def visit(browser):
    """Opens a URL as a new visitor. Afterwards, no request may have left loopback and no error been logged.

    Only a `newcomer` gets the guided opening at the front address.
    The page gains `frames_seen`, each websocket frame received, and `errors`, which a test may clear.
    """
    pages, outside = [], []

    def open_page(url, width=1280, visitor=None, newcomer=False, **context_options):
        options = {"reduced_motion": "reduce", "has_touch": width < 600, **context_options}
        context = browser.new_context(viewport={"width": width, "height": 800}, **options)
        context.set_default_timeout(60_000)
        if visitor:
            context.add_init_script(f"try {{ localStorage['bj51-visitor'] = '{visitor}' }} catch {{}}")
        elif not newcomer:
            context.add_init_script(chromium.PAST_THE_OPENING)
        context.on("request", lambda request: note_address(request.url))
        page = context.new_page()
        page.frames_seen, page.errors = [], []
        page.on("websocket", lambda socket: watch(page, socket))
        page.on("console", lambda message: message.type == "error" and page.errors.append(message.text))
        page.on("pageerror", lambda error: page.errors.append(str(error)))
        pages.append(page)
        if url:
            page.goto(url)
        return page

    def watch(page, socket):
        note_address(socket.url)
        socket.on("framereceived", lambda frame: page.frames_seen.append(frame))

    def note_address(url):
        if urlsplit(url).hostname not in ("127.0.0.1", None):
            outside.append(url)

    yield open_page
    errors = [error for page in pages for error in page.errors]
    for page in pages:
        if not page.is_closed():
            page.goto("about:blank")  # leaving the page is what ends its kernel
        page.context.close()
    assert outside == []
    assert errors == []
