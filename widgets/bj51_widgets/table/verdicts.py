"""The solver's verdicts, each worked out in a job, so that no click waits for one."""

import logging
from collections.abc import Sequence
from functools import partial

from bj51 import Error
from bj51.jobs import Job, unreported
from bj51.verdict import Question, Verdict, judge
from bj51_widgets.presenter import Presenter

_KEPT_VERDICTS = 400
_log = logging.getLogger(__name__)


class Verdicts:
    def __init__(self, presenter: Presenter) -> None:
        self._presenter = presenter
        self._found: dict[Question, Verdict] = {}
        self._failures: dict[Question, str] = {}
        self._jobs: dict[Question, Job[Verdict]] = {}

    def want(self, questions: Sequence[Question]) -> None:
        """Work on these, in order, and on no others. One that failed is tried again if it is wanted anew."""
        self._failures = {asked: why for asked, why in self._failures.items() if asked in questions}
        for asked in self._jobs.keys() - questions:
            self._jobs.pop(asked).stop()
        for asked in questions:
            if not (asked in self._found or asked in self._failures or asked in self._jobs):
                keep, fail = partial(self._keep, asked), partial(self._fail, asked)
                self._jobs[asked] = self._presenter.start_job(unreported(judge, asked), keep, fail)

    def on(self, questions: Sequence[Question]) -> list[Verdict] | None:
        """A verdict on each, or None while any is lacking."""
        found = [self._found[asked] for asked in questions if asked in self._found]
        return found if len(found) == len(questions) else None

    def failure(self, questions: Sequence[Question]) -> str | None:
        """Why one of these has no verdict coming."""
        return next((self._failures[asked] for asked in questions if asked in self._failures), None)

    def _keep(self, question: Question, verdict: Verdict) -> None:
        del self._jobs[question]
        self._found[question] = verdict
        if len(self._found) > _KEPT_VERDICTS:
            del self._found[next(iter(self._found))]

    def _fail(self, question: Question, error: Exception) -> None:
        del self._jobs[question]
        self._failures[question] = _apology(error)


def _apology(error: Exception) -> str:
    if isinstance(error, Error):
        return error.for_visitor
    _log.error("The coach failed", exc_info=error)
    return "The coach could not work this one out. Play goes on without it."
