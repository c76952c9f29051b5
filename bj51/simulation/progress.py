"""How a long simulation says how far it has come."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from bj51.errors import Error, quote
from bj51.jobs import OnProgress

# A run shows no bar unless it passes both, so what a small one prints never depends on the machine.
QUIET_ROUNDS = 10**7
QUIET_ENGINE_ROUNDS = 1000
QUIET_SECONDS = 1.0
SECONDS_BETWEEN_REPORTS = 0.1


def check_progress(progress: object) -> None:
    if not isinstance(progress, bool) and not callable(progress):
        raise Error(f"progress must be True, False or a function of (done, total), not {quote(progress)}.")


@contextmanager
def reporter(progress: bool | OnProgress, total: int, compiled: bool) -> Iterator[Callable[[int], None]]:
    """A function to call with the rounds done so far. It passes on the first, the last and a few between."""
    began, reported = time.monotonic(), -math.inf
    is_long = total > (QUIET_ROUNDS if compiled else QUIET_ENGINE_ROUNDS)
    bar = None
    with ExitStack() as stack:

        def report(done: int) -> None:
            nonlocal bar, reported
            now = time.monotonic()
            if done < total and now - reported < SECONDS_BETWEEN_REPORTS:
                return
            reported = now
            if callable(progress):
                progress(done, total)
            elif bar is not None:
                bar.update(done - bar.n)
            elif progress and is_long and now - began >= QUIET_SECONDS:
                bar = stack.enter_context(_bar(done, total))

        yield report


def _bar(done: int, total: int) -> Any:
    from tqdm import tqdm

    class Bar(tqdm):  # type: ignore[type-arg]
        monitor_interval = 0  # or it starts a thread, and a browser has none

    return Bar(total=total, initial=done, unit=" rounds", unit_scale=True, leave=False)
