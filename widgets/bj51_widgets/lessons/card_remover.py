"""Take cards out of an ordinary deck, and compare the edge and the chart with the whole deck's."""

from typing import NamedTuple

from bj51.cards import Card
from bj51.chart import UP_CARDS
from bj51.errors import Error
from bj51.figures.charts import chart_and_edge
from bj51.figures.games import ORDINARY
from bj51.jobs import unreported
from bj51.text.reader import TypedCards, read_cards
from bj51_widgets.lessons.short_deck import Plays, plays_in_use
from bj51_widgets.message import Message
from bj51_widgets.panel import Panel, shown_in
from bj51_widgets.plots.chart_grid import USED_ROWS, face, grid_of, in_words, square
from bj51_widgets.plots.units import faces, percent
from bj51_widgets.presenter import Presenter, State
from bj51_widgets.table import scene

MOST_REMOVED = 5


class Deck(NamedTuple):
    removed: tuple[Card, ...]
    edge: float
    plays: Plays
    reversed: Plays  # what the whole deck's chart would do, where that differs


def solve(removed: tuple[Card, ...]) -> Deck:
    chart, edge = chart_and_edge(ORDINARY, " ".join(map(str, removed)))
    before, after = plays_in_use(chart_and_edge(ORDINARY)[0], removed), plays_in_use(chart, removed)
    changed = {cell: play for cell, play in before.items() if play != after[cell] and cell[0] in USED_ROWS}
    return Deck(removed, edge, after, changed)


@shown_in(Panel)
class CardRemover(Presenter):
    """The best charts of a 52-card deck and of that deck `without` up to five cards, side by side."""

    script = "lessons/card_remover.js"
    styles = ("cards.css", "meter.css", "choices.css")

    def __init__(self, without: TypedCards = "2C") -> None:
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
        place = message.number("place", 0, MOST_REMOVED - 1)
        self._change(self._removed[:place] + self._removed[place + 1 :])

    def _change(self, without: TypedCards) -> None:
        self._asked = _read_removed(without)
        self.start_metered_job("Working out the new chart…", unreported(solve, self._asked), self._show)

    def _show(self, deck: Deck) -> None:
        self._deck = deck

    def _reversals(self) -> list[str]:
        return [
            f"{face(row).capitalize()} against {face(up)}: {_reversal(before, self._deck.plays[row, up])}."
            for (row, up), before in self._deck.reversed.items()
        ]

    def _grid(self, title: str, plays: Plays) -> State:
        """Without the rows and columns that the short deck cannot deal, so that the two charts line up."""
        rows = [row for row in USED_ROWS if any((row, up) in self._deck.plays for up in UP_CARDS)]
        ups = [up for up in UP_CARDS if any((row, up) in self._deck.plays for row in rows)]

        def cell(row: str, up: str) -> State | None:
            return square(plays[row, up], (row, up) in self._deck.reversed) if (row, up) in plays else None

        return {"title": title, **grid_of(cell, rows, ups)}

    def describe(self) -> State:
        reversals, solved = self._reversals(), self._deck.removed
        return {
            "removed": [scene.card(card) for card in self._removed],
            "verdict": f"Your edge: {percent(self._deck.edge)}",
            "change": f"With all 52 cards it is {percent(self._whole.edge)}. "
            f"Plays that change: {len(reversals) or 'none'}.",
            "reversals": reversals,
            "grids": [
                self._grid("All 52 cards", self._whole.plays),
                self._grid(f"Without {faces(solved)}" if solved else "Nothing taken out", self._deck.plays),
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
