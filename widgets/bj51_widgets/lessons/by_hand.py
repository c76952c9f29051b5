"""An exercise's cases, worked by hand. A page takes no code, so this is how its reader tries one."""

import ast
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from fractions import Fraction
from typing import Any, NamedTuple

from bj51.errors import Error, quote
from bj51_widgets.lessons.marking import is_number, same, shown
from bj51_widgets.message import Message
from bj51_widgets.presenter import Presenter, State

_TRUTHS = {"yes": True, "y": True, "true": True, "no": False, "n": False, "false": False}
_NUMBER = re.compile(r"(?P<figure>[-+]?(\d+/0*[1-9]\d*|\d+\.?|\d*\.(?P<places>\d+)))(?P<percent>%?)")
_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?")
_ROUGHEST = 0.05  # of the right value: what rounding to two figures may cost


class Asked(NamedTuple):
    question: str
    right: Any
    mistakes: Mapping[str, Any]  # what each would give, by its hint


class ByHand(Presenter):
    script = "lessons/by_hand.js"
    styles = ("lessons/quiz.css",)

    def __init__(self, count: int, ask: Callable[[int], Asked], within: float) -> None:
        super().__init__()
        self._count, self._ask, self._within = count, ask, within
        self._place, self._asked, self._verdict, self._settled = 0, ask(0), "", False

    def __repr__(self) -> str:
        return self._asked.question

    def do_answer(self, message: Message) -> None:
        typed, right = message.text("typed", 100).strip(), self._asked.right
        answer, rounding = _read(typed, right)

        def fits(result: Any) -> bool:
            rounded = is_number(result) and rounding <= _ROUGHEST * abs(result)
            return same(answer, result, max(self._within, rounding if rounded else 0))

        self._settled = fits(right)
        if self._settled:
            self._verdict = "✓ Right."
        elif answer and rounding and same(answer, right, rounding):
            self._verdict = "✗ Not yet. That is close, so give more digits."
        else:
            hints = (hint for hint, result in self._asked.mistakes.items() if fits(result))
            self._verdict = f"✗ Not yet. {next(hints, f'It is not {typed}.')}"

    def do_show(self, message: Message) -> None:
        right = self._asked.right
        words = ("no", "yes")[right] if isinstance(right, bool) else shown(right)
        self._verdict = f"The answer is {f'{right:.6g}' if isinstance(right, float) else words}."
        self._settled = True

    def do_next(self, message: Message) -> None:
        place = (self._place + 1) % self._count
        self._place, self._asked, self._verdict, self._settled = place, self._ask(place), "", False

    def describe(self) -> State:
        return {
            "case": f"Case {self._place + 1:,} of {self._count:,}",
            "question": self._asked.question,
            "verdict": self._verdict,
            "settled": self._settled,
        }


def _read(typed: str, right: object) -> tuple[object, float]:
    """An answer of the same kind as `right`, and how far it may have been rounded."""
    if isinstance(right, bool):
        if typed.lower() not in _TRUTHS:
            raise Error(f"Type yes or no, not {quote(typed)}.")
        return _TRUTHS[typed.lower()], 0
    if isinstance(right, str):
        return right if typed.strip("'\"").casefold() == right.casefold() else typed, 0
    if is_number(right):
        text = "".join(typed.replace("−", "-").split())
        if not (number := _NUMBER.fullmatch(text.replace(",", "" if _THOUSANDS.fullmatch(text) else "."))):
            raise Error(f"Type a number, such as 0.31, 4/13 or 31%, not {quote(typed)}.")
        unit = Fraction(1, 100 if number["percent"] else 1)
        exact = "/" in text or isinstance(right, int)
        rounding = 0 if exact else 0.500001 * unit / 10 ** len(number["places"] or "")
        return Fraction(number["figure"]) * unit, rounding
    with suppress(SyntaxError, TypeError, ValueError):
        return ast.literal_eval(typed), 0
    raise Error(f"Type a {type(right).__name__} as Python writes one, not {quote(typed)}.")
