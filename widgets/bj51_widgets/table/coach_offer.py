"""Offering the coach, once, to a visitor who has made a few costly choices without it."""

from functools import cache
from pathlib import Path

from bj51 import Rules, Table
from bj51.chart import Chart
from bj51.saving.personal import PersonalRecord, Tell
from bj51.saving.records import Record
from bj51.verdict import Question, choice_name
from bj51.view import View
from bj51_widgets.message import Message
from bj51_widgets.presenter import Presenter
from bj51_widgets.table import marks
from bj51_widgets.table.coach import Coach
from bj51_widgets.table.verdicts import Verdicts

_COSTLY = 0.05  # of a stake, given up by one choice
_ENOUGH = 3
_ROUNDS_ON_SHOW = 3  # an offer that is ignored is withdrawn


def offered_file(folder: Path, tell: Tell) -> PersonalRecord[bool]:
    """One for all of a visitor's tables."""
    path = folder / "coach-preferences.json"
    return PersonalRecord(Record(path, "The coach’s offer", lambda stored: stored["offered"] is True), tell)


class CoachOffer:
    """The solver needs NumPy, so it is asked only once a stored chart has doubted enough choices."""

    def __init__(self, presenter: Presenter, coach: Coach, offered: PersonalRecord[bool]) -> None:
        self._coach, self._offered = coach, offered
        self._verdicts = Verdicts(presenter)
        self._watching = True
        self._watched_round: int | None = None
        self._doubted: list[tuple[Question, str]] = []  # each with what was chosen
        self._offered_in: int | None = None  # the round's number, while the offer is on show

    def do_decline_coach(self, message: Message) -> None:
        self._offered_in = None

    def describe(self, table: Table, view: View) -> str | None:
        if self._coach.on:
            self._stop_watching()
            self._offered_in = None
        elif self._watching:
            self._watch(table, view)
        if self._offered_in is None or view.round_number > self._offered_in + _ROUNDS_ON_SHOW:
            return None
        return "A few of your choices were costly. The coach can help."

    def _watch(self, table: Table, view: View) -> None:
        settled = view.round_number - view.round.open
        before, self._watched_round = self._watched_round, settled
        if before not in (None, settled) and not view.round.open and (latest := table.latest):
            self._coach.book.refresh()
            if self._offered.read() or self._coach.book.rounds:  # they know of the coach
                return self._stop_watching()
            self._doubted += _doubted(marks.choices(latest, view.earlier_cards))
        if len(self._doubted) >= _ENOUGH:
            self._weigh(view)

    def _weigh(self, view: View) -> None:
        questions = [question for question, _ in self._doubted]
        self._verdicts.want(questions)
        if self._verdicts.failure(questions):
            self._stop_watching()
        elif found := self._verdicts.on(questions):
            judged = zip(self._doubted, found, strict=True)
            self._doubted = [made for made, verdict in judged if verdict.choice_gives_up(made[1]) >= _COSTLY]
            if len(self._doubted) >= _ENOUGH:
                self._stop_watching()
                self._offered.write({"offered": True})
                self._offered_in = view.round_number

    def _stop_watching(self) -> None:
        self._watching = False
        self._verdicts.want([])


def _doubted(moves: list[marks.Move]) -> list[tuple[Question, str]]:
    """One chart will do for any rules, since the solver has the last word."""
    return [
        (Question.of(view, recall=True), choice_name(action, ticket))
        for view, action, ticket in moves
        if action != _chart().action(view)
    ]


@cache
def _chart() -> Chart:
    from bj51.figures import best_chart  # not at the table's start, which it would slow

    return best_chart(Rules())
