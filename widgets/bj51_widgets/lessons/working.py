"""A widget whose requests may be slow: the simulator's first run has to load, and perhaps compile, Numba."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait

from bj51_widgets.old_panel import Panel, State, T

_SECONDS_BETWEEN_REPORTS = 0.3


class WorkingPanel(Panel):
    """`_progress` is None, or what choices.js's meter draws."""

    _progress: State | None = None

    def _work(self, text: str, work: Callable[[], T]) -> T:
        """Do `work` on another thread, and keep the page informed until it is done."""
        self._progress = {"text": text, "fraction": 0}
        try:
            with ThreadPoolExecutor(1) as pool:
                future = pool.submit(work)
                while not wait([future], _SECONDS_BETWEEN_REPORTS).done:
                    self._publish()
                return future.result()
        finally:
            self._progress = None

    def _report(self, done: int, total: int) -> None:
        self._progress = {"text": f"{done:,} of {total:,} rounds", "fraction": done / total}
