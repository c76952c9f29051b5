"""Many shoes at once. A shoe is one integer, which packs how many cards of each value have been drawn."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from bj51.cards import Card
from bj51.rules import Rules
from bj51.solver.arrays import Floats, Ints

VALUES = np.arange(1, 11, dtype=np.int64)
TAG = 0b1111  # the lowest bits are free for a caller to note one card's value in
_WIDTHS = np.array([6, 6, 5, 5, 5, 5, 5, 5, 5, 5], np.int64)  # in a browser the default has 32 bits
_SHIFTS = TAG.bit_length() + np.cumsum(_WIDTHS) - _WIDTHS
_MASKS = (1 << _WIDTHS) - 1
ONE: Ints = 1 << _SHIFTS  # add ONE[value - 1] to draw a card
NONE_DRAWN: Ints = np.zeros(1, np.int64)


def drawn(shoes: Ints) -> Ints:
    """How many cards of each value (rows) have left each shoe (columns)."""
    counts: Ints = (shoes >> _SHIFTS[:, None]) & _MASKS[:, None]
    return counts


def how_many_drawn(shoes: Ints) -> Ints:
    if len(shoes) > 4096:  # a row at a time spares memory
        return sum(((shoes >> shift) & mask for shift, mask in zip(_SHIFTS, _MASKS, strict=True)), NONE_DRAWN)
    sizes: Ints = drawn(shoes).sum(axis=0)
    return sizes


def counts_without(cards: Iterable[Card], rules: Rules) -> tuple[int, ...]:
    """How many cards of each value, from ace to ten, the whole shoe holds besides `cards`."""
    counts = [0] * 10
    for card in rules.cards:
        counts[card.value - 1] += 1
    for card in cards:
        counts[card.value - 1] -= 1
    return tuple(counts)


@dataclass(frozen=True)
class Situation:
    """What a question starts from. Every shoe in its working is `unseen` less some drawn cards."""

    unseen: tuple[int, ...]  # by value, with the hole card among them
    up: int
    rules: Rules

    @property
    def points(self) -> int:
        return int(VALUES @ self.unseen)

    def left(self, shoes: Ints) -> Ints:
        left: Ints = np.array(self.unseen)[:, None] - drawn(shoes)
        return left

    def chances(self, shoes: Ints) -> Floats:
        """The chance of each value (rows) being the next card of each shoe (columns), the peek aside."""
        left = self.left(shoes)
        chances: Floats = left / np.maximum(left.sum(axis=0), 1)
        return chances

    def no_blackjack(self, shoes: Ints) -> Floats:
        """The chance in each shoe that the hole card does not give Riemann blackjack."""
        if self.up not in (1, 10):
            return np.ones(len(shoes))
        hole = 10 - self.up
        fatal = self.unseen[hole] - ((shoes >> _SHIFTS[hole]) & _MASKS[hole])
        chance: Floats = 1 - fatal / np.maximum(sum(self.unseen) - how_many_drawn(shoes), 1)
        return chance
