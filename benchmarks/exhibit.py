"""The exhibit in real Chromium: time to usable and memory for each page, and the time of a click."""

import statistics
import tempfile
import time
from typing import Any

from harness import megabytes, play_rounds, report, server_megabytes  # isort: split

from playwright.sync_api import Browser, Page, sync_playwright

import bj51
import chromium
import servers
from bj51.launch.files import FRONT_PAGE, LESSON_PAGE, NOTEBOOKS, OPENING_PAGE

VISITS = 3
CLICKS = 30
SAVED_ROUNDS = 10_000

BYTES_FETCHED = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"
# Timed inside the page, from the click to the drawing of its answer.
TIME_A_CLICK = """() => new Promise((done) => {
  const enabled = (name) => document.querySelector(`[data-action=${name}][aria-disabled=false]`);
  const widget = document.querySelector(".bj-widget");
  const start = performance.now();
  new MutationObserver(() => widget.ariaBusy === "false" && done(performance.now() - start))
    .observe(widget, { attributeFilter: ["aria-busy"] });
  (enabled("deal") ?? enabled("stand")).click();
})"""


def open_page(browser: Browser, url: str, visitor: str | None = None) -> tuple[Page, float]:
    """A new visitor with an empty browser cache, and the seconds until every widget has answered."""
    page = browser.new_page()
    page.add_init_script(chromium.PAST_THE_OPENING)
    if visitor:
        page.add_init_script(f"localStorage.setItem('bj51-visitor', '{visitor}')")
    start = time.perf_counter()
    page.goto(url, wait_until="commit")
    page.wait_for_function("document.body?.dataset.voila && !document.body.matches('.site-loading')")
    return page, time.perf_counter() - start


def whole(server: Any, notebook: str) -> str:
    """A page's address. A lesson's has nothing covered, so that all of it is timed."""
    return f"{server.page(notebook)}{'?uncover' if LESSON_PAGE.fullmatch(notebook) else ''}"


def leave(page: Page, server: Any) -> None:
    page.goto("about:blank")
    page.close()
    servers.wait_for(lambda: not server.kernels())


def time_clicks(page: Page, count: int) -> float:
    """The median, in milliseconds."""
    clicks = []
    for _ in range(count):
        page.wait_for_timeout(400)
        page.wait_for_function("!document.getAnimations().length")  # a player sees the cards land first
        clicks.append(page.evaluate(TIME_A_CLICK))
    return float(statistics.median(clicks))


def measure_pages(browser: Browser, server: Any) -> None:
    # The opening has no kernel, and opening.py measures it.
    for name in sorted({path.name for path in NOTEBOOKS.glob("*.ipynb")} - {OPENING_PAGE}):
        seconds, memory = [], []
        for _ in range(VISITS):
            page, taken = open_page(browser, server.url if name == FRONT_PAGE else whole(server, name))
            seconds.append(taken)
            memory.append(megabytes(server.kernels()))
            fetched = page.evaluate(BYTES_FETCHED)
            leave(page, server)
        front = name == FRONT_PAGE
        report(f"{name}: request to usable", statistics.median(seconds), "s", most=2 if front else 5)
        report(f"{name}: fetched over HTTP", fetched / 1e6, "MB")
        report(
            f"{name}: its kernel, alone (PSS)", statistics.median(memory), "MB", most=75 if front else None
        )


def measure_visitors(browser: Browser, server: Any, count: int = 5) -> None:
    before = server_megabytes(server.process)
    pages = [open_page(browser, server.url)[0] for _ in range(count)]
    report("server with no visitor (PSS)", before, "MB")
    report("added by each visitor (PSS)", (server_megabytes(server.process) - before) / count, "MB", most=75)
    for page in pages:
        page.goto("about:blank")
        page.close()


def measure_clicks(browser: Browser, server: Any, saved_rounds: int) -> None:
    visitor, bank = server.new_visitor(opening_jbits=10**6)
    with bank, bank._database.transaction(write=True):  # one commit, to fill it quickly
        play_rounds(bj51.Table(seed=51, bank=bank), saved_rounds)
    page, seconds = open_page(browser, server.url, visitor)
    report(f"{saved_rounds:,} saved rounds: request to playable", seconds, "s", most=2)
    report(f"{saved_rounds:,} saved rounds: click to DOM update", time_clicks(page, CLICKS), "ms", most=20)
    leave(page, server)


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        servers.exhibit(folder, "--max-visitors", "500") as exhibit,
        sync_playwright() as playwright,
    ):
        chrome = chromium.launch(playwright)
        measure_pages(chrome, exhibit)
        measure_visitors(chrome, exhibit)
        for saved in (0, SAVED_ROUNDS):
            measure_clicks(chrome, exhibit, saved)
