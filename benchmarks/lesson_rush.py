"""Thirty visitors open Luck and edge at once and each simulate 10 million rounds, while another plays on."""

import asyncio
import random
import statistics
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from harness import report, server_megabytes  # isort: split

import servers
from socket_visitor import SocketVisitor

VISITORS = 30
ARRIVAL_SECONDS = 10
THINKING_SECONDS = (0.1, 0.3)  # the bystander's
LESSON = "05-luck-and-edge.ipynb"
STATIC = "voila/templates/bj51/static/"


@dataclass
class Visit:
    load_seconds: float
    simulation_seconds: float


async def files_of_lesson(server: Any) -> list[str]:
    """What a browser with an empty cache fetches for it."""
    visitor = SocketVisitor(server)
    await visitor.open(LESSON)
    await visitor.leave()
    scripts = {f"widgets/{widget['script']}" for widget in visitor.widgets}
    return ["site.css", "table-page.css", "course.css", "vega.js", "widgets/client/voila.js", *scripts]


async def study(visitor: Any, delay: float, files: list[str]) -> Visit:
    await asyncio.sleep(delay)
    start = time.perf_counter()
    packed = {"decompress_response": False, "headers": {"Accept-Encoding": "gzip"}}
    await asyncio.gather(visitor.open(LESSON), *(visitor.fetch(STATIC + file, **packed) for file in files))
    for widget in visitor.widgets:
        visitor.widget = widget
        await visitor.ask("look")
    loaded = time.perf_counter()

    (visitor.widget,) = (widget for widget in visitor.widgets if "chart_editor" in widget["script"])
    options = (await visitor.ask("look"))["rounds"]
    await visitor.ask("simulate", option=options.index("10 million"))
    state = await visitor.next_state(lambda state: state["runs"] or state["error"])
    assert state["error"] is None, state["error"]
    return Visit(loaded - start, time.perf_counter() - loaded)


async def rush(server: Any, files: list[str]) -> tuple[list[Visit], float]:
    """Each visit, and the peak of memory. Every page stays open to the end."""
    chance = random.Random(51)
    visitors = [SocketVisitor(server) for _ in range(VISITORS)]
    visits = asyncio.gather(*(study(each, chance.uniform(0, ARRIVAL_SECONDS), files) for each in visitors))
    peak = 0.0
    while not visits.done():
        await asyncio.wait([visits], timeout=5)
        peak = max(peak, await asyncio.to_thread(server_megabytes, server.process))
    return await visits, peak


def stand_by(url: str, playing: Path) -> list[float]:
    """The seconds that each click took. In a process of its own, which the thirty clients cannot hold up."""

    async def play() -> list[float]:
        visitor, chance, clicks = SocketVisitor(SimpleNamespace(url=url)), random.Random(51), []
        await visitor.arrive()
        playing.touch()
        while playing.exists():
            await asyncio.sleep(chance.uniform(*THINKING_SECONDS))
            start = time.perf_counter()
            state = await visitor.click(chance)
            clicks.append(time.perf_counter() - start)
            assert state["error"] is None, state["error"]
        return clicks

    return asyncio.run(play())


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        servers.exhibit(folder) as server,
        ProcessPoolExecutor(1, get_context("spawn")) as apart,
    ):
        files = asyncio.run(files_of_lesson(server))
        playing = Path(folder) / "playing"
        bystander = apart.submit(stand_by, server.url, playing)
        servers.wait_for(playing.exists)
        try:
            visits, peak = asyncio.run(rush(server, files))
        finally:
            playing.unlink()
        clicks = bystander.result()
    loads = [visit.load_seconds for visit in visits]
    report("lesson load, median", statistics.median(loads), "s")
    report("lesson load, slowest", max(loads), "s", most=5)
    report("10 million rounds, slowest", max(visit.simulation_seconds for visit in visits), "s")
    report(f"bystander's click, median of {len(clicks):,}", 1000 * statistics.median(clicks), "ms")
    slow = statistics.quantiles(clicks, n=20)[-1]
    report("bystander's click, 95th percentile", 1000 * slow, "ms", most=150)
    report("peak memory in all (PSS)", peak, "MB", most=2000)


if __name__ == "__main__":
    main()
