"""What a page shows of its rules: at once if the figures are stored, and else after a job."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Generic, TypeVar

from bj51.figures.store import if_stored
from bj51.jobs import Job, unreported
from bj51_widgets.presenter import Presenter, State

T = TypeVar("T")

_KEPT = 16


class Awaited(Generic[T]):
    """`work` is a module's function or class, since a job may run in another Python.

    With a `text` for its progress, it also takes a `report` after its arguments.
    """

    def __init__(self, presenter: Presenter, work: Callable[..., T], text: str = "") -> None:
        self._presenter, self._work, self._text = presenter, work, text
        self._found: dict[Hashable, T] = {}
        self._wanted: Hashable = None
        self._job: Job[T] | None = None

    def get(self, *arguments: Hashable) -> T | None:
        """None until it is worked out. A failure is the page's error, and waits for `retry` or others."""
        if arguments != self._wanted:
            if self._job:
                self._job.stop()
            self._wanted, self._job, work = arguments, None, partial(self._work, *arguments)
            if (found := self._found.get(arguments) or if_stored(work)) is not None:
                self._keep(arguments, found)
            else:
                keep, job = partial(self._keep, arguments), work if self._text else unreported(work)
                self._job = self._presenter.start_job(job, keep, text=self._text)
        return self._found.get(arguments)

    @property
    def progress(self) -> State | None:
        return self._job.progress._asdict() if self._job and not self.failed else None

    @property
    def failed(self) -> bool:
        return bool(self._job and self._job.error)

    def retry(self) -> None:
        if self.failed:
            self._wanted = None

    def _keep(self, arguments: Hashable, found: T) -> None:
        self._found[arguments], self._job = found, None
        if len(self._found) > _KEPT:
            del self._found[next(iter(self._found))]
