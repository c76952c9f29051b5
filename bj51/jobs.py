"""Slow work behind a page: its progress, stopping it, and where it runs."""

import contextvars
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Executor

T = TypeVar("T")

Report = Callable[[float | None, str], None]  # the fraction done, if known, and what is being done

OnProgress = Callable[[int, int], object]  # told (rounds done, rounds in all)

_SECONDS_BETWEEN_REPORTS = 0.2
_THREADS = 2  # one page can then never take more than this, however fast it asks


class Stopped(Exception):
    """Raised by `report` inside work that is no longer wanted."""


class HowFar(NamedTuple):
    fraction: float | None
    text: str


class Job(Generic[T]):
    """One run of `work(report)`. `on_change` is called as it progresses, and once when it is done.

    Work that can be pickled, such as a `partial` of a module's function, may be run in another Python.
    """

    result: T  # once it is done with no error

    def __init__(self, work: Callable[[Report], T], on_change: Callable[[], None], text: str = "") -> None:
        self.work, self._on_change = work, on_change
        self.progress = HowFar(None, text)
        self.error: Exception | None = None
        self.done = self.stopped = False
        self.on_stop: Callable[[], None] = lambda: None  # for a place that `report` cannot reach into
        self._reported_at = time.monotonic()

    def start(self) -> None:
        _place(self)

    def stop(self) -> None:
        """Nothing more is heard of it. The work itself ends at its next report."""
        if not self.stopped:  # even if it is done: `on_change` may still be waiting for the caller's lock
            self.stopped = True
            self.on_stop()

    def run(self) -> None:
        """Do the work here and now."""
        if self.stopped:
            return
        try:
            result = self.work(self.report)
        except Exception as error:
            self.fail(error)
        else:
            self.finish(result)

    def report(self, fraction: float | None, text: str) -> None:
        if self.stopped:
            raise Stopped
        self.progress = HowFar(fraction, text)
        if time.monotonic() - self._reported_at >= _SECONDS_BETWEEN_REPORTS:
            self._on_change()
            self._reported_at = time.monotonic()

    def finish(self, result: T) -> None:
        self.result = result
        self._end()

    def fail(self, error: Exception) -> None:
        self.error = error
        self._end()

    def _end(self) -> None:
        if not self.stopped:
            self.done = True
            self._on_change()


def unreported(work: Callable[..., T], *arguments: object) -> Callable[[Report], T]:
    """`work(*arguments)` as the work of a job, where it has no progress to report."""
    return partial(_without_report, work, arguments)


def _without_report(work: Callable[..., T], arguments: tuple[object, ...], report: Report) -> T:
    return work(*arguments)


# A place sees a job through: it calls `run`, or else `report` and then `finish` or `fail`.
Place = Callable[[Job[Any]], None]


def inline(job: Job[Any]) -> None:
    job.run()


def on_a_thread(job: Job[Any]) -> None:
    # Some kernels keep what a widget needs for sending in context variables, which a new thread lacks.
    _threads().submit(contextvars.copy_context().run, job.run)


def use(place: Place) -> Place:
    """Run every later job in `place`. Returns the place that it replaces."""
    global _place
    before, _place = _place, place
    return before


_place: Place = inline if sys.platform == "emscripten" else on_a_thread


@cache
def _threads() -> "Executor":
    from concurrent.futures import ThreadPoolExecutor

    return ThreadPoolExecutor(_THREADS, "bj51-job", initializer=_give_way_to_clicks)


def _give_way_to_clicks() -> None:
    if sys.platform == "linux":  # elsewhere this would slow the whole process, not this thread
        with suppress(OSError):  # a sandbox may forbid it, and the pool would then run no job at all
            os.nice(19)
