"""The two things that tell a player who copies Riemann from Riemann himself, counted exactly.

Both are for one spot, off the top of the Area 51 deck. The solver is not used, so it can check them.
"""

from collections import Counter
from itertools import permutations
from math import perm
from typing import Any

from bj51.cards import total, total_of_values
from bj51.figures.store import stored
from bj51.game.rulings import riemann_draws
from bj51.rules import Rules

_RULES = Rules()
_DECK = Counter(card.value for card in _RULES.cards)
_Values = tuple[int, ...]  # card values, in order of size


@stored(lambda: [()])
def chance_both_bust() -> float:
    """That you bust by Riemann's rule, and that he would too if he played his hand out."""
    return _chance_of_both(_bust_hands())


@stored(lambda: [()])
def chance_natural_wins() -> float:
    """That you have a natural and Riemann has none."""
    pairs = permutations(_RULES.cards, 2)
    naturals = Counter(
        tuple(sorted(card.value for card in pair)) for pair in pairs if total(pair).points == 21
    )
    return naturals.total() / perm(_DECK.total(), 2) - _chance_of_both(Counter(dict.fromkeys(naturals, 2)))


def _bust_hands() -> Counter[_Values]:
    """Each hand on which Riemann's rule busts, with the number of orders of its values that lead to it."""
    drawing, bust = Counter[_Values]({(): 1}), Counter[_Values]()
    while drawing:
        hands, drawing = drawing, Counter()
        for hand, orders in hands.items():
            if riemann_draws(*total_of_values(hand), _RULES):
                for value, held in _DECK.items():
                    if hand.count(value) < held:
                        drawing[tuple(sorted((*hand, value)))] += orders
            elif total_of_values(hand).points > 21:
                bust[hand] = orders
    return bust


def _chance_of_both(hands: Counter[_Values]) -> float:
    """That two hands out of one deck are both among `hands`."""
    import numpy as np

    def ways_to_draw(held: int, counts: list[int]) -> Any:
        """For each pair of `counts`, the ways to draw that many cards, in order, from `held`."""
        sizes = range(max(counts) + 1)
        ways = np.array([[perm(held, first + second) for first in sizes] for second in sizes], float)
        return ways.take(counts, axis=1).take(counts, axis=0)

    ways = np.outer(*[np.array(list(hands.values()), float)] * 2)
    for value, held in _DECK.items():
        ways *= ways_to_draw(held, [hand.count(value) for hand in hands])
    return float((ways / ways_to_draw(_DECK.total(), [len(hand) for hand in hands])).sum())
