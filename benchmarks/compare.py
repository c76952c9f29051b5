"""This checkout beside an earlier release, taking turns. Give the virtual environment of that release."""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from harness import server_megabytes  # isort: split

from exhibit import leave, open_page, time_clicks, whole
from playwright.sync_api import Browser, Page, sync_playwright

import chromium
import servers
from bj51.launch.files import EMBED_PAGE

LEAST_TURNS, MOST_TURNS = 3, 15
SECONDS = 6  # a cheap measure takes more turns, for this long
CLICKS = 21

_ROUNDS = """
for _ in range(3000):
    view = table.deal(1, 1)
    while view.active is not None:
        view = table.act("hit" if view.hands[view.active].total.points < 17 else "stand")
"""
_SOLVER = "bj51.action_values"
# What to set up, and what to time, each in a new process. They use only names that every release has.
PROGRAMS = {
    "3,000 rounds": ("table = bj51.Table(seed=51, bank=bj51.Bank(opening_jbits=10**6))", _ROUNDS),
    "values, no pair": (_SOLVER, "bj51.action_values('A 2', up='2')"),
    "values, a split": (_SOLVER, "bj51.action_values('2 2', up='2')"),
    "joint values": (_SOLVER, "bj51.joint_values('T 3', '9 4', up='3', stakes=(1, 8))"),
    "the best chart": (_SOLVER, "bj51.basic_strategy()"),
    "20 million simulated rounds": ("bj51.simulate(10)", "bj51.simulate(2e7, threads=1, progress=False)"),
    "the quick verification": ("from bj51.evidence import verify; bj51.simulate(10)", "verify(quick=True)"),
}


def compare(
    name: str, unit: str, measure: Callable[[Any], float], earlier: Any, now: Any, least: int = LEAST_TURNS
) -> None:
    sides: list[tuple[Any, list[float]]] = [(earlier, []), (now, [])]
    turns, until = 0, time.monotonic() + SECONDS
    while turns < least or (turns < MOST_TURNS and time.monotonic() < until):
        turns += 1
        for side, found in sides if turns % 2 else reversed(sides):
            found.append(measure(side))
    before, after = (statistics.median(found) for _, found in sides)
    print(f"{name:<44}{before:>9.3f}{after:>9.3f} {unit:<3}{after / before:>7.2f}{turns:>7}", flush=True)


def time_program(setup: str, timed: str, bin_: Path) -> float:
    lines = [
        "import time, bj51",
        setup,
        "start = time.perf_counter()",
        timed,
        "print(time.perf_counter() - start)",
    ]
    return float(subprocess.check_output([bin_ / "python", "-P", "-c", "\n".join(lines)]))


def notebooks_of(bin_: Path) -> set[str]:
    program = "from bj51.launch.files import NOTEBOOKS; print(NOTEBOOKS)"
    folder = subprocess.check_output([bin_ / "python", "-P", "-c", program], text=True).strip()
    return {path.name for path in Path(folder).glob("*.ipynb")}


def time_page(browser: Browser, notebook: str, server: Any) -> float:
    page, seconds = open_page(browser, whole(server, notebook))
    leave(page, server)
    return seconds


def time_click(page: Page) -> float:
    milliseconds = time_clicks(page, 1)
    page.wait_for_function("!document.getAnimations().length")  # which would slow the other page's click
    return milliseconds


def main(earlier_bin: Path) -> None:
    print(f"{'medians':<44}{'earlier':>9}{'now':>9}{'ratio':>11}{'turns':>7}")
    for name, (setup, timed) in PROGRAMS.items():
        compare(name, "s", partial(time_program, setup, timed), earlier_bin, servers.BIN)
    with (
        tempfile.TemporaryDirectory() as earlier_folder,
        tempfile.TemporaryDirectory() as folder,
        servers.exhibit(earlier_folder, "--max-visitors", "500", bin=earlier_bin) as earlier,
        servers.exhibit(folder, "--max-visitors", "500") as now,
        sync_playwright() as playwright,
    ):
        browser = chromium.launch(playwright)
        compare("the idle server", "MB", lambda server: server_megabytes(server.process), earlier, now)
        earlier_table, table = (open_page(browser, server.url)[0] for server in (earlier, now))
        compare("a click", "ms", time_click, earlier_table, table, least=CLICKS)
        leave(earlier_table, earlier)
        leave(table, now)
        for notebook in sorted(notebooks_of(earlier_bin) - {EMBED_PAGE}):
            compare(f"{notebook}: usable", "s", partial(time_page, browser, notebook), earlier, now)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]).absolute() / "bin")
