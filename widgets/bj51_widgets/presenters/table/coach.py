"""The coach: it has each decision judged in a job, so that no click waits for the solver."""

import logging
from functools import partial

from bj51 import Error, Table
from bj51.jobs import Job, Report
from bj51.verdict import Question, Verdict, judge
from bj51.view import View
from bj51_widgets.presenters.base import Presenter, State
from bj51_widgets.presenters.message import Message
from bj51_widgets.presenters.table import advice

_KEPT_ANSWERS = 200
_log = logging.getLogger(__name__)

Answer = Verdict | str  # text says why there is no verdict


class Coach:
    def __init__(self, presenter: Presenter, on: bool = False) -> None:
        self.on = on
        self._presenter = presenter
        self._answers: dict[Question, Answer] = {}
        self._jobs: dict[Question, Job[Verdict]] = {}
        self._round_number = 0

    def do_coach(self, message: Message) -> None:
        self.on = message.get("on", bool)

    def describe(self, table: Table, view: View) -> State | None:
        """Always about `view` itself, so advice can never outlive its hand."""
        if not self.on or view.round_number != self._round_number:
            self._stop()  # within a round, even a decision that has passed is wanted for the marks
            self._round_number = view.round_number
        if not self.on:
            return None
        if view.phase == "betting":
            return {"headline": "Deal, and I will value each choice."}
        choices = [] if view.actions else advice.choices(table.log[0])
        answers = [self._ask(seen) for seen in ([view] if view.actions else [each.view for each in choices])]
        if failure := next((answer for answer in answers if isinstance(answer, str)), None):
            return {"headline": failure}
        verdicts = [answer for answer in answers if isinstance(answer, Verdict)]
        if len(verdicts) < len(answers):
            return {"headline": "Working it out…", "note": "You need not wait."}
        return advice.before(view, verdicts[0]) if view.actions else advice.afterwards(choices, verdicts)

    def _ask(self, view: View) -> Answer | None:
        question = Question.of(view)
        if question not in self._answers and question not in self._jobs:
            keep = partial(self._keep, question)
            self._jobs[question] = self._presenter.start_job(
                partial(_judge, question), keep, lambda error: keep(_apology(error))
            )
        return self._answers.get(question)

    def _keep(self, question: Question, answer: Answer) -> None:
        del self._jobs[question]
        self._answers[question] = answer
        if len(self._answers) > _KEPT_ANSWERS:
            del self._answers[next(iter(self._answers))]

    def _stop(self) -> None:
        """Drop the work in hand. What failed is forgotten too, so that it is tried again."""
        for job in self._jobs.values():
            job.stop()
        self._jobs = {}
        self._answers = {asked: kept for asked, kept in self._answers.items() if isinstance(kept, Verdict)}


def _judge(question: Question, report: Report) -> Verdict:
    return judge(question)


def _apology(error: Exception) -> str:
    if isinstance(error, Error):
        return error.for_visitor
    _log.error("The coach failed", exc_info=error)
    return "The coach could not work this one out. Play goes on without it."
