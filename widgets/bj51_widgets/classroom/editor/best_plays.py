"""What the editor tells a teacher of each deal: its best plays, and how close they are."""

from collections.abc import Sequence
from functools import partial

from bj51.classroom.review import JudgedChoice
from bj51.jobs import Job, Report
from bj51.question import Question
from bj51.verdict import Verdict, judge
from bj51.view import View
from bj51_widgets.classroom.review import reasons
from bj51_widgets.presenter import Presenter, State


class BestPlays:
    """One deal is valued at a time, so each appears as soon as it is known."""

    def __init__(self, presenter: Presenter) -> None:
        self._presenter = presenter
        self._verdicts: dict[Question, Verdict] = {}
        self._asked: list[Question] = []
        self._job: Job[dict[Question, Verdict]] | None = None

    def follow(self, deals: Sequence[Sequence[View]]) -> None:
        """Each deal comes as its first choices."""
        unknown = ([Question.of(view) for view in views] for views in deals if self.describe(views) is None)
        wanted = next(unknown, [])
        if wanted == self._asked:
            return
        if self._job:
            self._job.stop()
        self._asked = wanted
        self._job = (
            self._presenter.start_job(partial(_judge, wanted), self._verdicts.update) if wanted else None
        )

    def describe(self, views: Sequence[View]) -> list[State] | None:
        """None until they are worked out."""
        try:
            return [_words(view, self._verdicts[Question.of(view)]) for view in views]
        except KeyError:
            return None


def _judge(questions: Sequence[Question], report: Report) -> dict[Question, Verdict]:
    verdicts = {}
    for question in questions:
        report(None, "")
        verdicts[question] = judge(question)
    return verdicts


def _words(view: View, verdict: Verdict) -> State:
    choice = JudgedChoice(view.round, verdict.action, verdict)
    next_best = min((action for action in verdict.values if action != verdict.action), key=verdict.given_up)
    return {
        "situation": f"{choice.seat}, {choice.situation}:",
        "best": verdict.action,
        "closeness": " ".join(reasons(choice, next_best)),
    }
