"""Every hand that one spot can end on, and what it wins: for players who ignore the spot's other hands.

A value here is a result times the chance of drawing the hand's cards in one given order, together with
Riemann's. So a hit is worth the plain sum of what it leads to. Values count the stake in, and a bust is 0.
"""

from collections.abc import Iterator, Sequence
from functools import reduce

import numpy as np
from numpy.typing import NDArray

from bj51.game import rulings
from bj51.game.rulings import Values
from bj51.rules import Rules
from bj51.solver.arrays import Floats, Ints, distinct, falling, product
from bj51.solver.hands import BUST, FINISHED, POINTS, RETURNS, STAND_OF, returned
from bj51.solver.multisets import Tree, multisets, riemanns_orders
from bj51.solver.origins import LONGEST, Origin
from bj51.solver.shoes import played_out

_PARTS = (slice(0, 2), slice(2, 5), slice(5, 10))  # of the values; few hands differ in any one part
_CHUNK = 24_000  # values whose working fits the processor's cache


class ListedHands(Tree):
    """Each hand of each origin that `shoe` allows. Arrays are by [hand, column].

    A column is what Riemann shows: an up card, or that and his hole card. `shoe` still holds all of these.
    """

    def __init__(
        self, shoe: Sequence[float], rules: Rules, origins: Sequence[Origin], shown: Sequence[Values]
    ) -> None:
        self._shoe, self._rules, self._origins = shoe, rules, origins
        self._all = every = multisets()
        self._possible: NDArray[np.bool_] = np.all(shoe > every.counts.T - 1, axis=1)
        held = np.column_stack([self._held(origin) & self._possible for origin in origins])
        self.cards, self.origin = held.nonzero()  # each hand's place among the multisets, and the origins
        self.place = np.full((len(held) + 1, len(origins)), len(self.cards))  # and back again
        self.place[self.cards, self.origin] = np.arange(len(self.cards))
        super().__init__(every.state[self.cards], self.place[every.after[:, self.cards], self.origin])

        # Each is a table, and a code for every multiset. Two hands' entry is at the sum of their codes.
        self._ways_by_part = [self._part_ways(part) for part in _PARTS]
        self._weights_by_origin = [self._origin_weights(origin) for origin in origins]
        self._meet_riemann(shown)
        self.double = -self.at_stake
        for state, rows in enumerate(self.in_state):
            self.double[rows] += 2 * self.with_a_card(self.stand, state)
        self._ask_rulings([cards[0] for cards in shown])

    def dealt(self, origin: int) -> Ints:
        """The hands of this origin's `two_cards`."""
        first, second = np.array(self._origins[origin].two_cards()).T - 1
        hands: Ints = self.place[self._all.dealt[first, second], origin]
        return hands

    def natural(self, rules: Rules) -> Floats:
        """By column, the value of a natural at the payout of these rules."""
        hand = self.place[self._all.dealt[0, 9], 0]
        wins, ties = self.no_blackjack[hand], self.chance[hand] - self.no_blackjack[hand]
        tied = returned(rulings.against_blackjack(natural=True), rules)
        value: Floats = wins * returned("blackjack", rules) + ties * tied
        return value

    def _held(self, origin: Origin) -> NDArray[np.bool_]:
        card, counts = origin.split, self._all.counts
        if not card:
            return np.ones(counts.shape[1], bool)
        seconds = counts[np.array(origin.seconds) - 1].sum(axis=0) - (card in origin.seconds)
        held: NDArray[np.bool_] = (counts[card - 1] > 0) & (seconds > 0)
        if all(rulings.why_not_hit(cards, 2, self._rules) for cards in origin.two_cards()):
            held &= self._all.size == 2
        return held

    def _ask_rulings(self, ups: Sequence[int]) -> None:
        """A hand of more than two cards only hits or stands."""
        self.may_hit = ~FINISHED[np.append(self._all.state[self.cards], BUST), None]
        self.may_double, self.may_surrender = np.zeros_like(self.may_hit), np.zeros(self.stand.shape, bool)
        for place, origin in enumerate(self._origins):
            hands = 2 if origin.split else 1
            for cards, hand in zip(origin.two_cards(), self.dealt(place), strict=True):
                if rulings.is_finished(cards, 1, self._rules):
                    continue
                self.may_hit[hand] = not rulings.why_not_hit(cards, hands, self._rules)
                self.may_double[hand] = not rulings.why_not_double(cards, hands, self._rules)
                self.may_surrender[hand] = [
                    not rulings.why_not_surrender(cards, hands, up, self._rules) for up in ups
                ]

    def _meet_riemann(self, shown: Sequence[Values]) -> None:
        every, (two_cards, no_blackjack, orders) = self._all, riemanns_orders(shown, self._rules)
        both = self._meetings(self._possible, np.hstack([two_cards, no_blackjack]))
        self.chance, self.no_blackjack = map(np.ascontiguousarray, np.hsplit(both, 2))
        self.at_stake = played_out(self.no_blackjack, self.chance, self._rules)
        # He is taken to bust, which has the most draws, and each other ending corrects that.
        self.stand = RETURNS[-1, 0] * self.no_blackjack
        endings = (POINTS[every.state] - 17).clip(0)
        for way in set(STAND_OF[:BUST].tolist()):
            returns = RETURNS[:, STAND_OF.tolist().index(way)]
            alike = self._possible & (STAND_OF[every.state] == way)
            self.stand += self._meetings(alike, orders * (returns - returns[-1])[endings, None])

    def _meetings(self, wanted: NDArray[np.bool_], weights: Floats) -> Floats:
        """For the hands of each `wanted` multiset, the sum over his multisets of a weight times a chance."""
        (mine,), (his,) = wanted.nonzero(), (weights.any(axis=1) & self._possible).nonzero()
        weights, sums = weights[his], np.zeros((len(self.cards) + 1, weights.shape[1]))
        if not len(his):
            return sums
        ways = np.ones((len(mine), len(his)))
        for table in self._ways_by_part:
            for rows, entries in _pairwise(*table, mine, his):
                ways[rows] *= entries
        for origin, table in enumerate(self._weights_by_origin):
            hands = self.place[mine, origin]
            (held,) = (hands < len(self.cards)).nonzero()
            for rows, chances in _pairwise(*table, mine[held], his):
                chances *= ways.take(held[rows], axis=0)
                sums[hands[held[rows]]] = product(chances, weights)
        return sums

    def _part_ways(self, part: slice) -> tuple[Floats, Ints]:
        """In how many orders the shoe can supply the cards that two hands hold of these values."""
        counts = self._all.counts[part]
        lengths = 2 * counts.max(axis=1) + 1
        ways = [falling(held, length - 1) for held, length in zip(self._shoe[part], lengths, strict=True)]
        return reduce(np.multiply.outer, ways).ravel(), np.asarray(np.ravel_multi_index(counts, lengths))

    def _origin_weights(self, origin: Origin) -> tuple[Floats, Ints]:
        of_the_pair = self._all.counts[origin.split - 1] if origin.split else 0
        return origin.weights(self._shoe).ravel(), of_the_pair * LONGEST + self._all.size


def _pairwise(table: Floats, codes: Ints, mine: Ints, his: Ints) -> Iterator[tuple[slice, Floats]]:
    """By [my hand, his hand], the entry of `table` at the sum of their codes, a few rows at a time."""
    different, place = distinct(codes[mine])
    entries, height = table.take(different[:, None] + codes[his]), _CHUNK // len(his)
    for top in range(0, len(mine), height):
        rows = slice(top, top + height)
        yield rows, entries.take(place[rows], axis=0)
