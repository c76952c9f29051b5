"""The coach: when it speaks, what it counts, and which rounds it has yet to mark."""

from typing import Literal, NamedTuple

from bj51 import Table
from bj51.history import LoggedRound
from bj51.verdict import Question
from bj51.view import View
from bj51_widgets.message import Message
from bj51_widgets.presenter import Presenter, State
from bj51_widgets.table import advice, marks
from bj51_widgets.table.mark_book import MarkBook, round_key
from bj51_widgets.table.marks import Mark, Move
from bj51_widgets.table.verdicts import Verdicts

Coaching = bool | Literal["after"]  # off, on, or on and speaking only after each choice

_MOST_ROUNDS_BEHIND = 10  # a program can deal faster than the solver marks


class _Made(NamedTuple):
    """A round's choices, each with the question that marks it."""

    choices: list[Move]
    questions: list[Question]


class Coach:
    def __init__(self, presenter: Presenter, coaching: Coaching, book: MarkBook | None = None) -> None:
        self.on = bool(coaching)
        self.waits = coaching == "after"  # whether it speaks only after a choice
        self.recall = True  # whether it counts the shoe's earlier rounds
        self.book = book or MarkBook()
        self._verdicts = Verdicts(presenter)
        self._unmarked: dict[str, _Made] = {}  # settled rounds by `round_key`, oldest first

    def do_coach(self, message: Message) -> None:
        """Sets those of `on`, `waits` and `recall` that the page sent."""
        for name in ("on", "waits", "recall"):
            if name in message:
                setattr(self, name, message.get(name, bool))

    def do_clear_tally(self, message: Message) -> None:
        self.forget_unmarked()
        self.book.clear_tally()

    def forget_unmarked(self) -> None:
        """Rounds from before the tally was cleared or restored must not join it."""
        self._unmarked = {}

    def describe(self, table: Table, view: View) -> State:
        """Its manner shows while it is off too, so that it can be told to wait before it has spoken."""
        return {
            "coach": self._sheet(table, view),
            "coach_manner": {"waits": self.waits, "recall": self._recalls(view)},
        }

    def _sheet(self, table: Table, view: View) -> State | None:
        """Always about `view` itself, so advice can never outlive its hand."""
        if not self.on:
            self._unmarked = {}
            self._verdicts.want([])
            return None
        self.book.refresh()
        latest = table.latest
        if latest is None:
            return {"headline": "Deal, and I will value each choice."}
        return self._in_play(latest, view) if view.actions else self._settled(latest, view)

    def _in_play(self, latest: LoggedRound, view: View) -> State:
        made, at_hand = self._made(latest, view), [self._question(view)]
        self._work_on(made.questions + at_hand)  # even if it waits, so that the mark comes at once
        if self.waits:
            its_marks = self._marks(made)
            return self._no_answer(made.questions) if its_marks is None else marks.so_far(its_marks)
        found = self._verdicts.on(at_hand)
        return advice.before(view, found[0]) if found else self._no_answer(at_hand)

    def _settled(self, latest: LoggedRound, view: View) -> State:
        key, questions = round_key(latest), []
        if key not in self.book.rounds:
            questions = self._unmarked.setdefault(key, self._made(latest, view)).questions
        self._work_on(questions)
        if key in self.book.rounds:
            its_marks = self.book.rounds[key]
            others = [marked for other, marked in self.book.rounds.items() if other != key]
            return {**marks.afterwards(its_marks), "praise": marks.praise(its_marks, others)}
        return self._no_answer(questions)

    def _recalls(self, view: View) -> bool:
        """The open table's felt lists what is left of the shoe, so there nothing can be forgotten."""
        return self.recall or view.rules.open_table

    def _question(self, view: View) -> Question:
        return Question.of(view, self._recalls(view))

    def _made(self, latest: LoggedRound, view: View) -> _Made:
        choices = marks.choices(latest, view.earlier_cards)
        return _Made(choices, [self._question(choice.view) for choice in choices])

    def _work_on(self, questions: list[Question]) -> None:
        """Enter each settled round that can now be marked. Ask about `questions`, then about the others."""
        still_unmarked = {}
        for key, made in list(self._unmarked.items())[-_MOST_ROUNDS_BEHIND:]:
            if (its_marks := self._marks(made)) is not None:
                self.book.add(key, its_marks)
            elif not self._verdicts.failure(made.questions):
                still_unmarked[key] = made
        self._unmarked = still_unmarked
        self._verdicts.want(
            questions + [asked for made in still_unmarked.values() for asked in made.questions]
        )

    def _marks(self, made: _Made) -> list[Mark] | None:
        found = self._verdicts.on(made.questions)
        return None if found is None else list(map(marks.mark_of, made.choices, found))

    def _no_answer(self, questions: list[Question]) -> State:
        if failure := self._verdicts.failure(questions):
            return {"headline": failure}
        return {"headline": "Working it out…", "note": "You need not wait."}
