"""What the coach says after a choice: whether it was best, and what it gave up."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from bj51.cards import Card
from bj51.history import LoggedRound
from bj51.text import display
from bj51.text.money import in_100
from bj51.verdict import TIE, Verdict, choice_name
from bj51.view import View
from bj51_widgets.presenter import State
from bj51_widgets.table import advice
from bj51_widgets.table.notices import value_name


class Move(NamedTuple):
    view: View  # as the player saw it
    action: str
    ticket: str | None


class Mark(NamedTuple):
    """One choice, such as a hit with its ticket, beside all that might have been chosen."""

    situation: str
    chosen: str
    values: dict[str, float]
    remembered: int  # how many cards of earlier rounds the values count

    @property
    def best(self) -> str:
        return max(self.values, key=self.values.__getitem__) if self.given_up else self.chosen

    @property
    def given_up(self) -> float:
        lost = max(self.values.values()) - self.values[self.chosen]
        return lost if lost > TIE else 0.0


def choices(logged: LoggedRound, earlier_cards: tuple[Card, ...] = ()) -> list[Move]:
    """`earlier_cards` are those of the shoe's earlier rounds, which the log does not hold."""
    return [
        Move(replace(view, earlier_cards=earlier_cards), action, ticket)
        for view, action, ticket in logged.decisions()
    ]


def mark_of(choice: Move, verdict: Verdict) -> Mark:
    chosen = choice_name(choice.action, choice.ticket)
    return Mark(_situation(choice.view), chosen, verdict.choices, verdict.remembered)


def so_far(marks: Sequence[Mark]) -> State:
    """For a round that is still open. It says nothing of the choice at hand."""
    return {
        "headline": "Your move. I will mark it once you have chosen.",
        "summary": _sentence(marks[-1]) if marks else None,
        "review": [_describe(mark) for mark in marks],
    }


def afterwards(marks: Sequence[Mark]) -> State:
    if not marks:
        return {"headline": _score(marks)}
    worst = max(marks, key=lambda mark: mark.given_up)
    return {
        "headline": _score(marks),
        "summary": _sentence(worst) if worst.given_up else _score(marks),
        "review": [_describe(mark) for mark in marks],
        "note": f"This marks the choices, not the luck. {advice.what_is_counted(worst.remembered)}",
    }


def praise(last: Sequence[Mark], earlier: Iterable[Sequence[Mark]]) -> str | None:
    """For a round whose every choice was the best. What it won or lost plays no part."""
    if not last or any(mark.given_up for mark in last):
        return None
    newest_first = reversed([mark for marks in (*earlier, last) for mark in marks])
    run = len(list(takewhile(lambda mark: not mark.given_up, newest_first)))
    return f"Well played: {run} best choices in a row." if run > 2 else "Well played."


def in_the_log(marks: Sequence[Mark]) -> State:
    return {
        "score": f"Coach: {_score(marks)}",
        "missed": [_describe(mark) for mark in marks if mark.given_up],
    }


def _score(marks: Sequence[Mark]) -> str:
    missed = sum(bool(mark.given_up) for mark in marks)
    if not missed:
        return "Every choice was the best." if marks else "There was no choice to make in that round."
    return f"{missed} of {len(marks)} choices gave up value." if marks[1:] else "Your choice gave up value."


def _describe(mark: Mark) -> State:
    return {
        "situation": mark.situation,
        "verdict": _verdict(mark),
        "best": not mark.given_up,
        "bars": advice.bars(mark.values, mark.best),
    }


def _sentence(mark: Mark) -> str:
    return f"{mark.situation} {_verdict(mark)}"


def _verdict(mark: Mark) -> str:
    best = f"{mark.best} was best."
    return f"{mark.chosen} gave up {in_100(mark.given_up)}; {best}" if mark.given_up else best


def _situation(view: View) -> str:
    assert view.active is not None
    hand = view.hands[view.active]
    held = f"a pair of {value_name(hand.cards[0].value)}s" if "split" in view.actions else hand.total
    shown = " and ".join(value_name(card.value) for card in view.round.dealer_cards)
    return f"{display.seat(view.round, view.active)}, {held} against {shown}:"
