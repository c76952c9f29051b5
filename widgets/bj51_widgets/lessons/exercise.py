"""Exercises that check themselves. A starter holds `...` where the student's work goes."""

import pickle
import pkgutil
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from functools import cache, cached_property
from html import escape
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any, Literal

from bj51.errors import Error, either, quote
from bj51_widgets.lessons import exercises
from bj51_widgets.lessons.marking import (
    Crashed,
    Unfinished,
    Wrong,
    call,
    difference,
    is_number,
    plain,
    same,
    written,
)

Function = Callable[..., Any]
Case = tuple[Any, ...]
Results = Function | list[Any]  # a function of a case, or what it gave in each
Status = Literal["right", "wrong", "not attempted"]

_FORMAT_VERSION = 1
_HEADINGS = {"right": "✓ Right.", "wrong": "✗ Not yet.", "not attempted": "Not attempted yet."}
# Feedback is plain HTML, which Lab shows without the widgets' styles. These read on white and on black.
_COLOURS = {"right": "#2a84c9", "wrong": "#d2691e", "not attempted": "#999"}

# Slips that any function could make, each as what it does to the right result.
_NUMBER_SLIPS: dict[str, Function] = {
    "Every result is 100 times too large. Check the unit.": lambda right: 100 * right,
    "Every result is 100 times too small. Check the unit.": lambda right: right / 100,
    "Every result has the wrong sign.": lambda right: -right,
}
_TRUTH_SLIPS: dict[str, Function] = {
    "Every result is the opposite of the right one, so your test is inverted.": lambda right: not right
}


@dataclass(frozen=True, repr=False)
class Feedback:
    """True only if the answer is right. `assert feedback, feedback` also says why it is not."""

    status: Status
    message: str

    def __bool__(self) -> bool:
        return self.status == "right"

    def __repr__(self) -> str:
        return f"{_HEADINGS[self.status]} {self.message}".strip()

    def _repr_html_(self) -> str:
        style = f"margin:4px 0;padding:6px 12px;border-left:4px solid {_COLOURS[self.status]}"
        return f'<p style="{style}"><b>{_HEADINGS[self.status]}</b> {escape(self.message)}</p>'


class Puzzle:
    """An exercise with many right answers. `judge(answer)` returns a sentence of praise, or raises `Wrong`.

    >>> @Puzzle
    ... def sixteen(hand):
    ...     if sum(hand) != 16:
    ...         raise Wrong(f"That makes {sum(hand)}.")
    ...     return "That is the worst total."
    >>> sixteen.check([10, 5])
    ✗ Not yet. That makes 15.
    """

    def __init__(self, judge: Callable[[Any], str]) -> None:
        self._judge = judge

    def check(self, answer: object) -> Feedback:
        try:
            if answer is ...:
                raise Unfinished
            return Feedback("right", self._judge(plain(answer)))
        except Unfinished as unfinished:
            return Feedback("not attempted", str(unfinished))
        except (Wrong, Error) as wrong:  # an Error is the engine's refusal of the answer
            return Feedback("wrong", str(wrong))


class Exercise(Puzzle):
    """Write a function that gives what `solution` does in every case, with numbers to `within`.

    A case is a tuple of arguments, or the only argument. `cases` lists them, easy ones first, or is a
    function that makes them from a seeded `random.Random`. `mistakes` maps a hint to a function that makes
    that mistake, and the hint is given only to an answer that equals it in every case. `describe(*case)` puts
    a case into words, where its call would be unreadable. Where cases hold NumPy arrays, an answer may be
    written for those or for lists.

    >>> odds = Exercise(
    ...     lambda chance: (1 - chance) / chance,
    ...     lambda random: [0.2, *(random.uniform(0.01, 1) for _ in range(100))],
    ...     mistakes={"Those are the odds in favour.": lambda chance: chance / (1 - chance)},
    ... )
    >>> def against(chance):
    ...     return chance / (1 - chance)
    >>> odds.check(against)
    ✗ Not yet. against(0.2) gave 0.25 in place of 4. Those are the odds in favour.
    >>> assert odds.check(lambda chance: 1 / chance - 1)
    """

    def __init__(
        self,
        solution: Results,
        cases: Iterable[object] | Callable[[Random], Iterable[object]],
        *,
        mistakes: Mapping[str, Results] | None = None,
        praise: str | Callable[[], str] = "",
        within: float = 1e-9,
        describe: Results | None = None,
    ) -> None:
        super().__init__(self._mark)
        self._solution, self._given = solution, cases if callable(cases) else list(cases)
        self._mistakes, self._praise, self._within, self._describe = mistakes or {}, praise, within, describe
        self._worked: dict[tuple[Function, int], object] = {}

    def save(self, path: str | Path) -> None:
        """Write it for students: its cases and their results, with none of your code.

        >>> Exercise(lambda total: total > 21, range(4, 31)).save("busts.exercise")
        >>> Exercise.load("busts.exercise").check(lambda total: total >= 21)
        ✗ Not yet. function(21) gave True in place of False. That is case 18 of 27.
        """

        def listed(results: Results) -> list[Any]:
            return [self._at(results, place) for place in range(len(self._cases))]

        saved = {
            "solution": listed(self._solution),
            "cases": self._cases,
            "mistakes": {hint: listed(mistake) for hint, mistake in self._mistakes.items()},
            "praise": self._praise() if callable(self._praise) else self._praise,
            "within": self._within,
            "describe": self._describe and listed(self._describe),
        }
        try:
            Path(path).write_bytes(pickle.dumps((_FORMAT_VERSION, saved), protocol=5))
        except (AttributeError, TypeError, pickle.PicklingError) as error:
            raise Error(f"Only cases and results that are data can be saved ({error}).") from None

    @classmethod
    def load(cls, path: str | Path) -> "Exercise":
        """What `save` wrote. It is a pickle, so trust it only as you would its author's notebook."""
        data = Path(path).read_bytes()
        try:
            version, saved = pickle.loads(data)
        except Exception as error:  # a damaged pickle can raise nearly anything
            raise Error(f"{path} is not a whole exercise ({error}). Ask its author for it again.") from None
        if version != _FORMAT_VERSION:
            raise Error(f"{path} was saved by a later version of Blackjack 51. Upgrade this one.")
        return cls(**saved)

    def ask(self, question: str) -> object:
        """A widget that asks for each case's result, to be worked by hand. Each {} takes an argument.

        >>> Exercise(lambda total: total > 21, [22, 21]).ask("Is {} bust?")
        Is 22 bust?
        """
        # Late, so that a grader need not load the widgets.
        from bj51_widgets.lessons.by_hand import Asked, ByHand
        from bj51_widgets.panel import Panel

        def asked(place: int) -> Asked:
            mistakes = {}
            for hint, mistake in self._mistakes.items():
                with suppress(Exception):  # it may break on this case
                    mistakes[hint] = self._at(mistake, place)
            return Asked(question.format(*plain(self._cases[place])), self._expected(place), mistakes)

        return Panel(ByHand(len(self._cases), asked, self._within))

    @cached_property
    def _cases(self) -> list[Case]:
        given = self._given(Random(51)) if callable(self._given) else self._given
        if not (cases := [case if isinstance(case, tuple) else (case,) for case in given]):
            raise ValueError("An exercise needs at least one case.")
        return cases

    def _at(self, results: Results, place: int) -> Any:
        """Worked out once, and only as far as an answer gets, so that a starter is told at once."""
        if not callable(results):
            return results[place]
        if (results, place) not in self._worked:
            self._worked[results, place] = plain(results(*deepcopy(self._cases[place])))
        return self._worked[results, place]

    def _expected(self, place: int) -> Any:
        return self._at(self._solution, place)

    def _mark(self, function: object) -> str:
        try:
            self._compare(function, plain(self._cases))
        except Wrong as on_lists:
            if not any(hasattr(argument, "tolist") for case in self._cases for argument in case):
                raise
            try:
                self._compare(function, self._cases)
            except Wrong as on_arrays:
                raise (on_arrays if isinstance(on_lists, Crashed) else on_lists) from None
        praise = self._praise() if callable(self._praise) else self._praise
        return praise or f"It agrees with the solution in all {len(self._cases):,} cases."

    def _compare(self, function: object, cases: list[Case]) -> None:
        result_of = cache(lambda place: call(function, *cases[place]))
        places = range(len(cases))
        for place, case in enumerate(cases):
            result, right = result_of(place), self._expected(place)
            if not same(result, right, self._within):
                asked = (
                    f"{self._at(self._describe, place)}, it" if self._describe else written(function, *case)
                )
                hints = (
                    hint for hint, made in self._known(right) if self._alike(map(result_of, places), made)
                )
                hint = next(hints, f"That is case {place + 1:,} of {len(cases):,}.")
                raise Wrong(f"{asked} {difference(result, right)}. {hint}")

    def _known(self, right: object) -> Iterator[tuple[str, Iterable[object]]]:
        """Each mistake's hint, and its results."""
        for hint, mistake in self._mistakes.items():
            yield hint, (self._at(mistake, place) for place in range(len(self._cases)))
        slips = _TRUTH_SLIPS if isinstance(right, bool) else _NUMBER_SLIPS if is_number(right) else {}
        for hint, slip in slips.items():
            yield hint, map(slip, map(self._expected, range(len(self._cases))))

    def _alike(self, results: Iterable[object], others: Iterable[object]) -> bool:
        try:
            return all(same(*pair, self._within) for pair in zip(results, others, strict=True))
        except Exception:  # one of the two breaks on a later case
            return False


def check(name: str, answer: object) -> Feedback:
    """Check the answer to one of the lessons' own exercises.

    >>> check("rules.total", lambda values: 21)
    ✗ Not yet. function([2, 2]) gave 21 in place of 4. That is case 1 of 2,180.
    """
    lessons = [module.name for module in pkgutil.iter_modules(exercises.__path__)]
    lesson = str(name).partition(".")[0]
    if lesson not in lessons:
        raise Error(f"There is no exercise {quote(name)}. A name starts with {either(lessons)}, then a dot.")
    members = vars(import_module(f"{exercises.__name__}.{lesson}"))
    known = {f"{lesson}.{key}": member for key, member in members.items() if isinstance(member, Puzzle)}
    if name not in known:
        raise Error(f"There is no exercise {quote(name)}. Choose {either(known)}.")
    return known[name].check(answer)
