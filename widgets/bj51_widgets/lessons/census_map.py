"""The census as a heat map, in which each square opens its cases."""

from collections import defaultdict
from collections.abc import Callable

from bj51.cards import total
from bj51.chart import UP_CARDS
from bj51.classroom.scenes import Opening
from bj51.errors import Error, quote
from bj51.figures import census
from bj51.rules import Rules
from bj51.text.reader import read_cards
from bj51_widgets.lessons.two_hands import CASE_STYLES, Case
from bj51_widgets.message import Message
from bj51_widgets.panel import Panel, shown_in
from bj51_widgets.plots.chart_grid import face
from bj51_widgets.presenter import Presenter, State

_Square = tuple[str, str]  # spot 1's hand, and the up card
Take = Callable[[Opening], str]  # adds a deal to a teacher's own, and says so


@shown_in(Panel)
class CensusMap(Presenter):
    """A row for each hand whose play spot 2 can change, shaded by how often it does against each up card."""

    script = "lessons/census_map.js"
    styles = CASE_STYLES

    def __init__(self, take: Take | None = None) -> None:
        super().__init__()
        self._give = take
        found = census.load()
        chances: dict[_Square, float] = defaultdict(float)
        for row in found.rows:
            chances[row.spot1, row.up] += row.probability
        self._changes: dict[_Square, list[census.Row]] = {}
        for row in found.changes:
            self._changes.setdefault((row.spot1, row.up), []).append(row)
        self._shares = {
            square: sum(row.probability for row in rows) / chances[square]
            for square, rows in self._changes.items()
        }
        self._hands = sorted({hand for hand, _ in self._changes}, key=_chart_order)
        self._opened: State | None = None

    def __repr__(self) -> str:
        lines = [
            f"{face(hand):6}" + "".join(f"{self._percent(hand, up) or '.':>4}" for up in UP_CARDS)
            for hand in self._hands
        ]
        head = " " * 6 + "".join(f"{face(up):>4}" for up in UP_CARDS)
        return "\n".join(["How often spot 2 changes spot 1's play, in %, by hand and up card", head, *lines])

    def _percent(self, hand: str, up: str) -> str | None:
        share = self._shares.get((hand, up))
        return None if share is None else "<1" if share < 0.01 else f"{100 * share:.0f}"

    def do_open(self, message: Message) -> None:
        hand, up = message.text("hand"), message.text("up")
        rows = self._changes.get((hand, up))
        if rows is None:
            raise Error(
                f"The census has no change for {quote(hand)} against {quote(up)}. Pick a shaded square."
            )
        place = message.number("case", 0, len(rows) - 1)
        self._opened = {
            "hand": hand,
            "up": up,
            "title": f"{face(hand)} against {face(up)}",
            "note": f"Hands on spot 2 that change the play: {len(rows)}, listed from the largest gain down.",
            "options": [f"{face(row.spot2)}: {row.best_seeing}" for row in rows],
            "chosen": place,
            "cards": [hand, rows[place].spot2, up],
            "case": Case(hand, rows[place].spot2, up).describe(shown=True),
        }

    def do_take(self, message: Message) -> None:
        if not (self._give and self._opened):
            raise Error("Open a square of the map first.")
        self._opened = {**self._opened, "taken": self._give(Opening(*map(face, self._opened["cards"])))}

    def do_close(self, message: Message) -> None:
        self._opened = None

    def describe(self) -> State:
        rows = [
            {
                "hand": hand,
                "label": face(hand),
                "cells": [
                    {"up": up, "share": self._shares.get((hand, up)), "text": self._percent(hand, up)}
                    for up in UP_CARDS
                ],
            }
            for hand in self._hands
        ]
        return {
            "ups": [face(up) for up in UP_CARDS],
            "rows": rows,
            "opened": self._opened,
            "takes": bool(self._give),
        }


def _chart_order(hand: str) -> tuple[bool, bool, int, int]:
    """Hard hands, soft hands, then pairs, each by total."""
    first, second = cards = read_cards(hand, Rules())
    points, soft = total(cards)
    return first.value == second.value, soft, points, first.value
