"""The counting drill: shoes dealt a run of cards at a time, with the Hi-Lo counts that each run leaves."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from bj51.cards import Card
from bj51.game.shuffle import Seed, shuffled_shoe
from bj51.rules import Rules
from bj51.tags import CARDS_IN_A_DECK, count_for_each_deck, running_count

_SHORTEST_RUN = 8


class Run(NamedTuple):
    cards: tuple[Card, ...]
    fresh_shoe: bool
    before: int  # the running count
    running: int
    cards_left: int

    @property
    def decks_left(self) -> float:
        return self.cards_left / CARDS_IN_A_DECK

    @property
    def true(self) -> int:
        """With no cap: the simulator has one only to keep its tables short."""
        return count_for_each_deck(self.running, self.cards_left)


def cards_in_a_step(rules: Rules) -> int:
    """How finely a counter divides: by quarters of a deck, or halves of a big shoe's."""
    return CARDS_IN_A_DECK // (4 if rules.decks <= 2 else 2)


def runs(rules: Rules, seed: Seed) -> Iterator[Run]:
    """Without end. Each leaves whole steps to divide by."""
    step = cards_in_a_step(rules)
    for number in count():
        shoe = shuffled_shoe(seed, number, rules)
        left = len(shoe)
        while left >= rules.fresh_shoe_below(1) and (after := (left - _SHORTEST_RUN) // step * step):
            before, running = _running(shoe[-left:], rules), _running(shoe[-after:], rules)
            yield Run(shoe[-left:-after], left == len(shoe), before, running, after)
            left = after


def _running(undealt: Sequence[Card], rules: Rules) -> int:
    return running_count(Counter(card.value for card in undealt), rules.decks)
