"""The choices missed most, one at a time, for a projector. No answer is sent before it is revealed."""

from collections.abc import Sequence

from bj51.classroom.pool import Miss
from bj51.classroom.scenes import RULES
from bj51.errors import Error
from bj51.question import watches_both_hands
from bj51.text.money import signed
from bj51.verdict import TIE
from bj51_widgets.classroom.review import describe_seats, reasons
from bj51_widgets.classroom.teacher.results import MISSES_SHOWN
from bj51_widgets.message import Message
from bj51_widgets.presenter import State
from bj51_widgets.table.notices import lettering


class Discussion:
    def __init__(self) -> None:
        self._misses: Sequence[Miss] = ()
        self._number = 1
        self._revealed: set[int] = set()
        self._names = False

    @property
    def begun(self) -> bool:
        return bool(self._misses)

    def offer(self, misses: Sequence[Miss]) -> None:
        """The first offer sets the order, so that a late student changes the counts and not the deal."""
        fresh = {_identity(miss): miss for miss in misses}
        self._misses = [fresh.get(_identity(miss), miss) for miss in self._misses or misses[:MISSES_SHOWN]]

    def do_turn(self, message: Message) -> None:
        self._number = self._asked_for(message)

    def do_reveal(self, message: Message) -> None:
        self._revealed.add(self._asked_for(message))

    def do_name_choosers(self, message: Message) -> None:
        self._names = message.get("on", bool)

    def describe(self) -> State | None:
        if not self._misses:
            return None
        miss, revealed = self._misses[self._number - 1], self._number in self._revealed
        choice = miss.usual
        return {
            "number": self._number,
            "of": len(self._misses),
            "deal": f"Deal {miss.deal}",
            "question": f"{choice.seat}: {choice.situation}",
            "seats": describe_seats(choice.round),
            "faced": miss.faced,
            "split": [self._row(miss, action, revealed) for action in miss.choosers],
            "names": self._names,
            "rules": "" if choice.round.rules == RULES else " · ".join(lettering(choice.round.rules)),
            "aside": _aside(miss),
            "answer": _answer(miss) if revealed else None,
        }

    def _row(self, miss: Miss, action: str, revealed: bool) -> State:
        verdict, choosers = miss.usual.verdict, miss.choosers[action]
        return {
            "action": action,
            "count": len(choosers),
            "names": choosers if self._names else [],
            "value": signed(verdict.values[action], 3) if revealed else None,
            "best": revealed and action == verdict.action,
        }

    def _asked_for(self, message: Message) -> int:
        if not self._misses:
            raise Error("There is nothing to discuss yet.")
        return message.number("number", 1, len(self._misses))


def _identity(miss: Miss) -> tuple[str, str]:
    return miss.title, miss.usual.verdict.action


def _aside(miss: Miss) -> str:
    others, rules = miss.faced - miss.saw_usual, miss.usual.round.rules
    counted = "both hands of the split together" if watches_both_hands(rules) else "this hand alone"
    notes = [
        f"{others} of the {miss.faced} had drawn other cards by this point." if others else "",
        f"The averages count {counted}." if miss.usual.hand.split else "",
    ]
    return " ".join(filter(None, notes))


def _answer(miss: Miss) -> State:
    choice, verdict = miss.usual, miss.usual.verdict
    wrong = (action for action in miss.choosers if action != verdict.action)
    commonest = max(wrong, key=lambda action: (verdict.given_up(action) > TIE, len(miss.choosers[action])))
    return {"headline": f"Best is to {verdict.action}.", "reasons": reasons(choice, commonest)}
