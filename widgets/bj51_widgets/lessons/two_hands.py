"""Spot 1's decision, valued with and without a look at spot 2."""

from collections.abc import Sequence

import bj51
from bj51.cards import Card, total
from bj51.errors import Error
from bj51.game.rulings import is_natural
from bj51.solver.spots import best_action
from bj51.text.reader import TypedCards, read_cards, read_groups
from bj51_widgets.message import Message
from bj51_widgets.panel import Panel, shown_in
from bj51_widgets.plots.units import faces, signed
from bj51_widgets.presenter import Presenter, State
from bj51_widgets.table import scene

# What a panel needs to draw `Case.describe()`.
CASE_STYLES = ("cards.css", "choices.css", "lessons/case.css")


class Case:
    """An opening deal. `cards` are spot 1's two, spot 2's two, then the up card."""

    def __init__(self, spot1: TypedCards, spot2: TypedCards, up: TypedCards) -> None:
        first, second, ups = read_groups([spot1, spot2, up], bj51.Rules())
        if (len(first), len(second), len(ups)) != (2, 2, 1):
            raise Error("Give two cards for each spot and one up card, as in ('T 6', '5 4', up='T').")
        self.cards: Sequence[Card] = (*first, *second, *ups)
        decides = not is_natural([card.value for card in first])
        self.alone = bj51.action_values(first, ups) if decides else {}
        self.seeing = bj51.action_values(first, ups, seen=second) if decides else {}

    def verdict(self, shown: bool) -> str:
        if not self.alone:
            return "Spot 1 has a natural, so there is nothing to decide."
        alone, seeing = best_action(self.alone), best_action(self.seeing)
        if not shown:
            return f"With spot 2 hidden, the best play is to {alone}."
        if alone == seeing:
            return f"Spot 2 changes the values, but not the play: {alone} either way."
        gain = self.seeing[seeing] - self.seeing[alone]
        amount = f"{gain:.4f}" if gain >= 1e-4 else "less than 0.0001"
        return f"Spot 2 changes the play, from {alone} to {seeing}. That gains {amount} of a stake."

    def describe(self, shown: bool) -> State:
        def cell(values: dict[str, float], action: str) -> State:
            return {"text": signed(values[action], 4), "best": action == best_action(values)}

        return {
            "cards": [scene.card(card) for card in self.cards],
            "shown": shown,
            "totals": [str(total(self.cards[:2])), str(total(self.cards[2:4])) if shown else "?"],
            "rows": [
                {
                    "action": action,
                    "cells": [
                        cell(self.alone, action),
                        cell(self.seeing, action) if shown else {"text": "?"},
                    ],
                }
                for action in self.alone
            ],
            "verdict": self.verdict(shown),
            "changed": bool(shown and self.alone) and best_action(self.alone) != best_action(self.seeing),
        }


@shown_in(Panel)
class TwoHands(Presenter):
    """The reader picks all five cards, and hides or shows spot 2."""

    script = "lessons/two_hands.js"
    styles = CASE_STYLES

    def __init__(self, spot1: TypedCards, spot2: TypedCards, up: TypedCards, *, shown: bool = False) -> None:
        super().__init__()
        self._case, self._shown = Case(spot1, spot2, up), bool(shown)

    def __repr__(self) -> str:
        case, cards = self._case, self._case.cards
        values = [
            f"{action}: {signed(value, 4)} alone, {signed(case.seeing[action], 4)} seeing spot 2"
            for action, value in case.alone.items()
        ]
        deal = f"Spot 1: {faces(cards[:2])}. Spot 2: {faces(cards[2:4])}. Riemann: {cards[4]!r}."
        return "\n".join([deal, *values, case.verdict(shown=True)])

    def do_pick(self, message: Message) -> None:
        wishes: list[Card | int] = list(self._case.cards)
        place = message.number("place", 0, len(wishes) - 1)
        wishes[place] = message.get("value", int)
        cards = read_cards(wishes, bj51.Rules())
        self._case = Case(cards[:2], cards[2:4], cards[4])
        self._shown |= place in (2, 3)  # or the tap would seem to do nothing

    def do_show(self, message: Message) -> None:
        self._shown = message.get("shown", bool)

    def describe(self) -> State:
        return self._case.describe(self._shown)
