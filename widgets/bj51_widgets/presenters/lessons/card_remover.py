"""Take cards out of an ordinary deck, and compare the edge and the chart with the whole deck's."""

from functools import partial
from typing import NamedTuple

from bj51.cards import Card
from bj51.chart import Chart
from bj51.errors import Error, whole_number
from bj51.figures import ORDINARY, chart_and_edge
from bj51.jobs import Report
from bj51.reader import TypedCards, read_cards
from bj51_widgets.lessons.chart_grid import USED_ROWS, face, grid, in_words
from bj51_widgets.lessons.units import faces, percent
from bj51_widgets.presenters import scene
from bj51_widgets.presenters.base import Presenter, State
from bj51_widgets.presenters.message import Message

MOST_REMOVED = 5


class Deck(NamedTuple):
    removed: tuple[Card, ...]
    chart: Chart
    edge: float


def solve(removed: tuple[Card, ...], report: Report | None = None) -> Deck:
    return Deck(removed, *chart_and_edge(ORDINARY, " ".join(map(str, removed))))


class CardRemoverPresenter(Presenter):
    script = "lessons/card_remover.js"
    styles = ("cards.css", "meter.css", "lessons/choices.css")

    def __init__(self, without: TypedCards) -> None:
        super().__init__()
        self._whole, self._deck = solve(()), solve(_read_removed(without))
        self._asked = self._deck.removed

    def __repr__(self) -> str:
        edges = f"The edge goes from {percent(self._whole.edge)} to {percent(self._deck.edge)}."
        return "\n".join(
            [f"Taken out: {faces(self._deck.removed) or 'nothing'}. {edges}", *self._reversals()]
        )

    @property
    def _removed(self) -> tuple[Card, ...]:
        """The cards in the tray. They run ahead of the chart, so that quick taps add up."""
        return self._asked if self.progress() else self._deck.removed

    def do_take(self, message: Message) -> None:
        self._change([*self._removed, message.get("value", int)])

    def do_put_back(self, message: Message) -> None:
        place = whole_number(message.get("place", int), "The place", 0, MOST_REMOVED - 1)
        self._change(self._removed[:place] + self._removed[place + 1 :])

    def _change(self, without: TypedCards) -> None:
        self._asked = _read_removed(without)
        self.start_metered_job("Working out the new chart…", partial(solve, self._asked), self._show)

    def _show(self, deck: Deck) -> None:
        self._deck = deck

    def _reversals(self) -> list[str]:
        return [
            f"{face(row).capitalize()} against {face(up)}: {_reversal(before, after)}."
            for row, up, before, after in self._whole.chart.differences(self._deck.chart)
            if row in USED_ROWS
        ]

    def describe(self) -> State:
        reversals, solved = self._reversals(), self._deck.removed
        return {
            "removed": [scene.card(card) for card in self._removed],
            "verdict": f"Your edge: {percent(self._deck.edge)}",
            "change": f"With all 52 cards it is {percent(self._whole.edge)}. "
            f"Plays that change: {len(reversals) or 'none'}.",
            "reversals": reversals,
            "grids": [
                {"title": "All 52 cards", **grid(self._whole.chart, self._deck.chart, USED_ROWS)},
                {
                    "title": f"Without {faces(solved)}" if solved else "Nothing taken out",
                    **grid(self._deck.chart, self._whole.chart, USED_ROWS),
                },
            ],
        }


def _read_removed(without: TypedCards) -> tuple[Card, ...]:
    removed = tuple(read_cards(without, ORDINARY))
    if len(removed) > MOST_REMOVED:
        raise Error(f"Up to {MOST_REMOVED} cards can be out at once. Put one back first.")
    return removed


def _reversal(before: str, after: str) -> str:
    old, new = before.split("/")[0], after.split("/")[0]
    return f"{old} becomes {new}" if old != new else f"“{in_words(before)}” becomes “{in_words(after)}”"
