"""Keeps a board's results up with its plays, one job at a time."""

import time
from collections.abc import Sequence
from functools import partial

from bj51.classroom.hand_in import HandIn
from bj51.jobs import Job
from bj51_widgets.classroom.teacher.results import Results, work_out
from bj51_widgets.presenter import Presenter

_REST_SECONDS = 3  # or a class in play would keep a core busy, and the charts would never hold still


class Valuing:
    def __init__(self, presenter: Presenter) -> None:
        self._presenter = presenter
        self.results = Results()
        self.of: Sequence[HandIn] = ()  # what the results are of
        self._asked: Sequence[HandIn] = ()
        self._job: Job[Results] | None = None
        self._rest_until = 0.0

    @property
    def doing(self) -> str | None:
        return self._job.progress.text if self._job else None

    def follow(self, hand_ins: Sequence[HandIn], live: bool) -> None:
        """Only a `live` board rests between jobs, since only its page asks again by itself."""
        if hand_ins and self._asked and hand_ins[0].activity != self._asked[0].activity:
            self.forget()  # a class must not wait behind a stray code
        if not any(hand_in.deals for hand_in in hand_ins):
            self.forget()
        elif not (self._job or hand_ins == self._asked or (live and time.monotonic() < self._rest_until)):
            self._asked = hand_ins
            work = partial(work_out, hand_ins)
            self._job = self._presenter.start_job(work, self._keep, self._failed, "Working it out…")

    def hurry(self) -> None:
        """The teacher has done something: end the rest, and try again whatever failed."""
        self._rest_until = 0.0
        if self._job is None:
            self._asked = self.of

    def forget(self) -> None:
        if self._job:
            self._job.stop()
        self.results, self.of, self._asked, self._job = Results(), (), (), None

    def _keep(self, results: Results) -> None:
        self.results, self.of, self._job = results, self._asked, None
        self._rest_until = time.monotonic() + _REST_SECONDS

    def _failed(self, error: Exception) -> None:
        self._job = None
        raise error
