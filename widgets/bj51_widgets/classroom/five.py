"""The page of Today's five: the day's table, its review, a line to share, and the days before."""

import datetime
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from bj51 import Error, StaleError
from bj51.classroom.five import DEALS, Diary, Entry
from bj51.classroom.progress import Progress
from bj51.classroom.review import DealReview, review_deals
from bj51.errors import quote
from bj51_widgets.classroom import desk
from bj51_widgets.classroom.review import cost, describe_review
from bj51_widgets.classroom.thousand_shoes import ThousandShoes
from bj51_widgets.message import Message
from bj51_widgets.panel import Panel, shown_in
from bj51_widgets.plots import settling
from bj51_widgets.presenter import State
from bj51_widgets.table import surface
from bj51_widgets.table.calendar import read_date
from bj51_widgets.visitors import VisitorsPresenter

_SCORING = "You are scored on your choices, not on what you win. There is one try, and then a review."


@shown_in(Panel)
class TodaysFive(VisitorsPresenter):
    """Five deals for the date on the visitor's own device, scored by the value given up.

    A tab stays on a day that it has begun, past midnight too, until the visitor opens another.
    """

    script = "classroom/five.js"
    styles = (
        *surface.STYLES,
        *settling.STYLES,
        "meter.css",
        "classroom/seats.css",
        "classroom/student.css",
        "classroom/five.css",
    )

    diary: Diary
    _today: datetime.date
    _replay: ThousandShoes | None

    def __init__(self) -> None:
        super().__init__()
        self._trouble: str | None = None  # with the record
        self._open(datetime.date.min)

    def begin_visit(self, folder: Path, hello: Message) -> None:
        self.diary = Diary(folder, self._tell)
        self._open(self.diary.day_to_open(self._today))

    def handle(self, message: Message) -> None:
        self._today = read_date(message.text("today"))
        if self.folder and message.text("do") != "hello":
            self._catch_up()
        super().handle(message)
        self._value_if_finished()

    def do_hello(self, message: Message) -> None:
        super().do_hello(message)
        self._catch_up()

    def do_deal(self, message: Message) -> None:
        self._keep(Entry(self._current(message).deal().run))

    def do_act(self, message: Message) -> None:
        self._keep(Entry(self._current(message).act(message.text("action")).run))

    def do_review(self, message: Message) -> None:
        if not self._progress.finished:
            raise Error("The review opens after the last deal. Play on.")

    def do_replay(self, message: Message) -> None:
        if not self._reviews:
            raise Error("Choices are replayed from the review, after the last deal.")
        number = message.number("deal", 0, DEALS - 1)
        choices = self._reviews[number].choices
        step = message.number("step", 0, len(choices) - 1)
        action = message.text("action") if "action" in message else choices[step].action
        if action not in choices[step].verdict.values:
            raise Error(f"{quote(action)} was not offered at that choice.")
        deal, before = self._progress.activity.deals[number], self._entry.run[number][:step]
        self._replay = ThousandShoes(
            self, f"{number} {step}", deal, before, choices[step]._replace(action=action)
        )

    def do_stop(self, message: Message) -> None:
        if self.progress():  # else the figure came first, and stays
            self._replay = None
        super().do_stop(message)

    def do_open(self, message: Message) -> None:
        day = read_date(message.text("day"))
        if day != self._today and day not in self.diary.days:
            raise Error("Only today’s five can be begun.")
        self._open(day)
        self._catch_up()

    def describe(self) -> State:
        saved = self.describe_saving() | ({"saved": False} if self._trouble else {})
        if self.folder is None:
            return {**desk.describe_empty(), "scores": [{"label": "Today’s five", "value": "…"}], **saved}
        progress, is_today = self._progress, self._day == self._today
        number = len(progress.run)
        return {
            **desk.describe_table(progress, f"{self._day} {number}"),
            **saved,
            "version": self._version,
            "scores": [
                {"label": "Today’s five" if is_today else "The five of", "value": _name(self._day)},
                {"label": "Deal", "value": f"{number} of {DEALS}" if number else f"{DEALS} to play"},
            ],
            "notice": " ".join(filter(None, [self._trouble, self._score_notice()])) or None,
            "about": None if progress.finished else f"{progress.activity.details.about} {_SCORING}",
            "review": self._review if progress.finished else None,
            "share": _share_line(self._day, self._reviews) if self._reviews else None,
            "replay": self._replay and self._replay.describe(),
            "to_today": None if is_today else str(self._today),
            "days": self._describe_days(),
        }

    def __repr__(self) -> str:
        return "Today’s five. Run this notebook to play them."

    @property
    def _progress(self) -> Progress:
        return self._entry.progress(self._day)

    @property
    def _version(self) -> str:
        return f"{self._day} {self._entry.presses}"

    def _tell(self, trouble: str) -> None:
        self._trouble = trouble

    def _open(self, day: datetime.date) -> None:
        self.stop_metered_job()
        self._day, self._entry = day, Entry()
        self._reviews: list[DealReview] = []
        self._review: State = {}
        self._replay = None

    def _catch_up(self) -> None:
        """Another tab may have played on. Where the record is behind, it could not be saved."""
        kept = self.diary.read(self._day)
        if not (kept.run or self._entry.run) and self._day != self._today:
            self._open(self._today)
            self._catch_up()
        elif kept.presses >= self._entry.presses:
            if kept.run != self._entry.run:
                self._open(self._day)
            self._entry = kept

    def _current(self, message: Message) -> Progress:
        if message.text("version") != self._version:
            raise StaleError(desk.MOVED_ON)
        return self._progress

    def _keep(self, entry: Entry) -> None:
        self._entry = entry
        self.diary.write(self._day, entry)

    def _value_if_finished(self) -> None:
        if self._progress.finished and not (self._reviews or self.progress()):
            work = partial(review_deals, self._progress.activity.deals, self._entry.run)
            self.start_metered_job("Valuing your choices…", work, self._reviewed)

    def _reviewed(self, reviews: list[DealReview]) -> None:
        self._reviews, self._review = reviews, describe_review(reviews, None)
        if self._entry.given_up is None:
            self._keep(self._entry._replace(given_up=round(sum(deal.given_up for deal in reviews), 9)))

    def _score_notice(self) -> str | None:
        if self._entry.given_up is None:
            return None
        more = " There are five more tomorrow." if self._day == self._today else ""
        return f"Your choices gave up {cost(self._entry.given_up)} jbits.{more}"

    def _describe_days(self) -> list[State]:
        return [
            {
                "day": str(day),
                "name": _name(day),
                "score": "not finished" if entry.given_up is None else cost(entry.given_up),
                "way": None if day == self._day else "Finish" if entry.given_up is None else "Review",
            }
            for day, entry in sorted(self.diary.days.items(), reverse=True)
        ]


def _name(day: datetime.date) -> str:
    return f"{day.day} {day:%b %Y}"


def _share_line(day: datetime.date, reviews: Sequence[DealReview]) -> str:
    """It names no card, play or winnings, nor which deals were missed."""
    best = sum(not any(choice.missed for choice in deal.choices) for deal in reviews)
    given_up = cost(sum(deal.given_up for deal in reviews))
    marks = "●" * best + "○" * (DEALS - best)
    score = f"{best} of {DEALS} played best, {given_up} jbits given up"
    return f"Blackjack 51, the five of {_name(day)}: {marks} {score}."
