"""The static site in real Chromium, from loopback."""

import argparse
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import Any

from harness import play_rounds, report  # isort: split

from exhibit import time_clicks
from playwright.sync_api import Page, Playwright, sync_playwright

import bj51
import chromium
import sites
from bj51.launch.files import FRONT_PAGE, LESSON_PAGE, NOTEBOOKS
from bj51.replay import backup
from bj51.site.build import build
from driving import press

VISITS = 3
TURNS = 7
CLICKS = 30
SAVED_ROUNDS = 10_000
SIMULATED_ROUNDS = 20_000_000

# Notes, by the page's own clock, when its prose and first chart or widget are drawn, and when all is live.
STOPWATCH = """
  window.times = {};
  new MutationObserver(() => {
    if (document.querySelector("bj-chart svg, .bj-widget")) times.read ??= performance.now() / 1000;
    if (document.body?.matches(":not(.site-loading)")) times.live ??= performance.now() / 1000;
  }).observe(document, { childList: true, subtree: true, attributeFilter: ["class"] });
"""
SIMULATE = f"""
import time, bj51
bj51.simulate(1_000_000, seed=0, progress=False)
start = time.perf_counter()
bj51.simulate({SIMULATED_ROUNDS}, seed=51, stakes=STAKES, progress=False)
time.perf_counter() - start
"""


@contextmanager
def visitor_of(playwright: Playwright, profile: str | Path) -> Iterator[Page]:
    """A browser whose storage is on disk, in the folder `profile`."""
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=chromium.find(playwright), args=chromium.QUIET
    ) as context:
        context.add_init_script(STOPWATCH)
        context.add_init_script(chromium.PAST_THE_OPENING)
        time.sleep(1)  # for the browser to finish starting
        yield context.pages[0]


@contextmanager
def new_visitor(playwright: Playwright) -> Iterator[Page]:
    with tempfile.TemporaryDirectory() as profile, visitor_of(playwright, profile) as page:
        yield page


def open_page(page: Page, url: str) -> dict[str, float]:
    page.goto(url, wait_until="commit")
    page.wait_for_function("window.times?.live", polling=100, timeout=120_000)
    times: dict[str, float] = page.evaluate("times")
    return times


def measure_table(playwright: Playwright, site: Any) -> None:
    cold, warm = [], []
    for _ in range(VISITS):
        with new_visitor(playwright) as page:
            site.sent.clear()
            cold.append(open_page(page, site.url)["live"])
            first = list(site.sent)
            page.get_by_text("Works offline.").wait_for(timeout=120_000)
            everything = set(site.sent)
            warm.append(open_page(page, site.url)["live"])
    report("table: fetched until playable, gzipped", sites.gzipped_size(first) / 1e6, "MB", most=6.5)
    report("whole site, kept afterwards for offline, gzipped", sites.gzipped_size(everything) / 1e6, "MB")
    report("table: playable, cold", statistics.median(cold), "s", most=3)
    report("table: playable, warm", statistics.median(warm), "s", most=1.5)


def compare_returns(playwright: Playwright, ours: Any, other: Any) -> None:
    """A visitor with saved play and the offline copy comes back to each site's table in turn."""
    times: dict[Any, list[float]] = {ours: [], other: []}
    for site in times:
        with visitor_of(playwright, site.root / "profile") as page:
            open_page(page, site.page(FRONT_PAGE))
            press(page, "Deal")
            page.get_by_text("Works offline.").wait_for(timeout=120_000)
    for _ in range(TURNS):
        for site, seconds in times.items():
            with visitor_of(playwright, site.root / "profile") as page:  # only the disk remembers
                seconds.append(open_page(page, site.page(FRONT_PAGE))["live"])
    report("table: playable on a return", statistics.median(times[ours]), "s")
    report("table: playable on a return, the other site", statistics.median(times[other]), "s")
    shares = [mine / theirs for mine, theirs in zip(times[ours], times[other], strict=True)]
    report("table: share of the other's time, median of turns", statistics.median(shares), "", most=0.7)


def measure_clicks(playwright: Playwright, site: Any, saved_rounds: int) -> None:
    played = bj51.Bank(opening_jbits=10**6)
    play_rounds(bj51.Table(seed=51, bank=played), saved_rounds)
    visitor, bank = site.new_visitor()
    with bank:
        backup.restore(bank, backup.unpack(backup.pack(played)))
    with new_visitor(playwright) as page:
        site.plant(page, visitor)
        seconds = open_page(page, site.url)["live"]
        page.get_by_text("Works offline.").wait_for(timeout=120_000)
        click = time_clicks(page, CLICKS)  # an answer is drawn only once it has been saved
    report(f"{saved_rounds:,} saved rounds: playable, cold", seconds, "s")
    report(f"{saved_rounds:,} saved rounds: a saved click, median", click, "ms", most=20)


def measure_lesson(playwright: Playwright, site: Any, notebook: str) -> None:
    def medians(query: str) -> dict[str, float]:
        visits = []
        for _ in range(VISITS):
            with new_visitor(playwright) as page:
                visits.append(open_page(page, site.page(notebook) + query))
        return {moment: statistics.median(each[moment] for each in visits) for moment in ("read", "live")}

    as_opened = medians("")
    report(f"{notebook}: reads, cold", as_opened["read"], "s", most=1)
    report(f"{notebook}: live to its first question, cold", as_opened["live"], "s", most=4)
    report(f"{notebook}: all live, cold", medians("?uncover")["live"], "s", most=4)


def measure_simulator(playwright: Playwright, site: Any) -> None:
    with new_visitor(playwright) as page:
        open_page(page, site.url)
        page.get_by_text("Works offline.").wait_for(timeout=120_000)
        for stakes in ((1,), (1, 1)):
            seconds = [sites.run_python(page, f"STAKES = {stakes}{SIMULATE}") for _ in range(VISITS)]
            rate = SIMULATED_ROUNDS / statistics.median(seconds)
            report(f"simulator, stakes {stakes}", rate / 1e6, "million/s", least=10)


def measure_everything(playwright: Playwright, site: Any) -> None:
    measure_table(playwright, site)
    for saved in (0, SAVED_ROUNDS):
        measure_clicks(playwright, site, saved)
    for lesson in sorted(NOTEBOOKS.iterdir()):
        if LESSON_PAGE.fullmatch(lesson.name):
            measure_lesson(playwright, site, lesson.name)
    measure_simulator(playwright, site)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", nargs="?", type=Path, help="a built site (default: build this checkout's)")
    parser.add_argument("--against", type=Path, help="another built site: only time a return to each")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as driver:
        built = args.site or Path(scratch, "built")
        if not args.site:
            with redirect_stdout(None):
                build(built)
        with sites.Site(built, f"{scratch}/www") as served:
            if args.against:
                with sites.Site(args.against, f"{scratch}/other") as other_served:
                    compare_returns(driver, served, other_served)
            else:
                measure_everything(driver, served)
