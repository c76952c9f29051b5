"""One spot played by a chart, off the top of a shoe. Values are as in `listed_hands`."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike

from bj51.chart import PAIR_PLAYS, PAIR_ROWS, TOTAL_PLAYS, VALUE_NAMES, Chart
from bj51.chart.cells import total_row
from bj51.rules import Rules
from bj51.solver.arrays import Floats, Ints
from bj51.solver.hands import FINISHED, TOTALS, returned
from bj51.solver.listed_hands import ListedHands
from bj51.solver.multisets import multisets
from bj51.solver.origins import Origin, split_origins
from bj51.solver.spots import ROUNDING, most_hands

T = TypeVar("T")

PLAYS = TOTAL_PLAYS + PAIR_PLAYS
_SPLIT, _SURRENDER_OR_SPLIT, _NO_SPLIT = map(PLAYS.index, PAIR_PLAYS)
_ROWS = {state: total_row(*total) for state, total in enumerate(TOTALS) if not FINISHED[state]}
_UPS = np.arange(10)
_STRAY = 1e-7


@lru_cache(maxsize=4)
def _listed(shoe: tuple[float, ...], rules: Rules) -> tuple[ListedHands, Ints, Ints]:
    """The hands; then those that splits deal, and from which pair. Origin 0 is the deal itself."""
    splittable = {card: most for card in VALUE_NAMES if (most := most_hands(card, rules)) > 1}
    origins = [Origin(), *(each for split in splittable.items() for each in split_origins(*split))]
    hands = ListedHands(shoe, rules, origins, [(up,) for up in VALUE_NAMES])
    dealt = [(hand, each.split - 1) for i, each in enumerate(origins) if i for hand in hands.dealt(i)]
    from_split, pairs = np.array(dealt, np.intp).reshape(-1, 2).T
    return hands, from_split, pairs


class ChartGame:
    """Arrays are by [hand, up card], and a play is its place in PLAYS."""

    def __init__(self, shoe: tuple[float, ...], chart: Chart, rules: Rules) -> None:
        self._rules = rules
        self._hands, self._from_split, self._split_from = _listed(shoe, rules.shaping("chart"))
        self._dealt = self._hands.place[multisets().dealt, 0]  # by [first card - 1, second card - 1]
        self._pairs = self._dealt.diagonal()
        self._may_split = np.bincount(self._split_from, minlength=10)[:, None] > 0
        self._values, self._hit = self._hands.stand.copy(), np.zeros_like(self._hands.stand)
        self._surrender = returned("surrender", rules) * self._hands.at_stake

        def plays(row: str) -> list[int]:
            return [PLAYS.index(chart[row, up]) for up in VALUE_NAMES.values()]

        self._plays = {state: np.array(plays(row)) for state, row in _ROWS.items()}
        self._pair_plays = np.array([plays(row) for row in PAIR_ROWS])

    def work_back(self, improve: bool) -> bool:
        """Value every hand, highest first, perhaps giving each cell its best play. Says if a cell changed."""
        hands, changed = self._hands, False
        orders = self._orders(_STRAY) if improve else None
        for state, plays in reversed(self._plays.items()):
            rows = hands.in_state[state]
            self._hit[rows] = hands.with_a_card(self._values, state)
            by_play = self._play_values(rows)
            if orders is not None:
                met = np.einsum("hu,hu->u", hands.chance[rows], orders[rows])
                changed |= _improve(plays, np.einsum("phu,hu->pu", by_play, orders[rows]), met)
            self._values[rows] = by_play[plays, :, _UPS].T
        if improve:
            scores = self._pair_play_values()
            scores[:_SPLIT] = -np.inf  # the best chart is by totals, so it gives no pair a play of its own
            scores[_SPLIT:_NO_SPLIT, ~self._may_split[:, 0]] = -np.inf
            changed |= _improve(self._pair_plays, scores, hands.chance[self._pairs])
        return changed

    def net(self) -> float:
        returns = self._values[self._dealt]
        returns[_UPS, _UPS] = np.take_along_axis(self._pair_play_values(), self._pair_plays[None], 0)[0]
        returns[0, 9] = returns[9, 0] = self._hands.natural(self._rules)
        return float(returns.sum()) - 1

    def chart(self) -> Chart:
        chart = Chart(self._rules)
        for row, plays in _by_row(self._plays, self._pair_plays).items():
            for up, play in zip(VALUE_NAMES.values(), plays.tolist(), strict=True):
                chart[row, up] = PLAYS[play]
        return chart

    def first_values(self) -> dict[str, Floats]:
        """By [first card - 1, second card - 1, up card], the net of each action, when the chart plays on."""
        hands, dealt = self._hands, self._dealt
        returns = {
            "hit": self._hit,
            "stand": hands.stand,
            "double": hands.double,
            "surrender": self._surrender,
        }
        by_deal = {action: values[dealt] for action, values in returns.items()}
        by_deal["split"] = self._split_values()[:, None]
        staked = np.where(hands.at_stake[dealt], hands.at_stake[dealt], np.nan)
        return {action: values / staked - 1 for action, values in by_deal.items()}

    def later_values(self) -> tuple[Ints, Floats, dict[str, Floats]]:
        """The unsplit hands of three cards or more that have a choice, and their cards by [value - 1, hand].

        Then by [hand, up card], how often the chart meets each, and the net of a hit and of standing.
        """
        hands, every = self._hands, multisets()
        (rows,) = ((hands.origin == 0) & (every.size[hands.cards] > 2) & hands.may_hit[:-1, 0]).nonzero()
        staked = np.where(hands.at_stake[rows], hands.at_stake[rows], np.nan)
        nets = {"hit": self._hit[rows] / staked - 1, "stand": hands.stand[rows] / staked - 1}
        return every.counts[:, hands.cards[rows]], (self._orders() * hands.at_stake)[rows], nets

    def play_worths(self) -> dict[str, Floats]:
        """For each row, by [play, up card]: a cell's part of `net`, were it alone given that play.

        A hand meets a cell once at most, so how often it does so does not depend on that cell's play.
        """
        orders, rows = self._orders(), self._hands.in_state
        worths = {s: np.einsum("phu,hu->pu", self._play_values(rows[s]), orders[rows[s]]) for s in _ROWS}
        return _by_row(worths, self._pair_play_values().swapaxes(0, 1))

    def cards_held(self) -> dict[str, tuple[Floats, Floats]]:
        """For each row: how often a round meets it, by up card; its mean cards, by [value - 1, up card]."""
        hands, counts = self._hands, multisets().counts[:, self._hands.cards]
        met, held = self._orders() * hands.at_stake, {}
        for state in _ROWS:
            rows = hands.in_state[state]
            chance = met[rows].sum(axis=0)
            held[state] = chance, counts[:, rows] @ met[rows] / np.where(chance, chance, 1)
        return _by_row(
            held, ((hands.at_stake[pair], counts[:, [pair]] * np.ones(10)) for pair in self._pairs)
        )

    def _by_play(
        self, rows: slice | Ints, hit: ArrayLike, stand: ArrayLike, double: ArrayLike, surrender: ArrayLike
    ) -> Floats:
        """By [play, hand, up card]: of these four, that of the action which each of TOTAL_PLAYS comes to."""
        hands = self._hands
        by_play = np.empty((len(TOTAL_PLAYS), *hands.may_surrender[rows].shape))
        by_play[0::2], by_play[1::2] = np.where(hands.may_hit[rows], hit, stand), stand
        np.copyto(by_play[2:4], double, where=hands.may_double[rows])
        np.copyto(by_play[4:6], surrender, where=hands.may_surrender[rows])
        return by_play

    def _play_values(self, rows: slice | Ints) -> Floats:
        hands = self._hands
        return self._by_play(
            rows, self._hit[rows], hands.stand[rows], hands.double[rows], self._surrender[rows]
        )

    def _hitting(self, rows: slice | Ints) -> Floats:
        return self._by_play(rows, hit=1, stand=0, double=0, surrender=0)

    def _split_values(self) -> Floats:
        """By [pair, up card]."""
        hands = self._hands
        values: Floats = hands.at_stake[self._pairs]
        np.add.at(values, self._split_from, self._values[self._from_split] - hands.at_stake[self._from_split])
        return values

    def _pair_play_values(self) -> Floats:
        """By [play, pair, up card]."""
        pairs, by_total = self._pairs, self._values[self._pairs]
        split = np.where(self._may_split, self._split_values(), by_total)
        surrender = np.where(self._hands.may_surrender[pairs], self._surrender[pairs], split)
        return np.concatenate([self._play_values(pairs), [split, surrender, by_total]])

    def _orders(self, stray: float = 0.0) -> Floats:
        """In how many orders the chart meets each hand. A trace of straying settles cells that it avoids."""
        hands, pairs, plays = self._hands, self._pairs, self._pair_plays
        surrenders = (plays == _SURRENDER_OR_SPLIT) & hands.may_surrender[pairs]
        splits = ((plays == _SPLIT) | (plays == _SURRENDER_OR_SPLIT)) & self._may_split & ~surrenders
        own_play = plays < _SPLIT
        orders: Floats = np.zeros_like(self._values)
        orders[self._dealt] = 2  # either card may come first; pairs are set below
        orders[self._from_split] = splits[self._split_from] + stray
        # A pair with a play of its own passes by its total's row.
        hits = own_play * np.take_along_axis(self._hitting(pairs), (plays * own_play)[None], 0)[0]
        for children in hands.after[:, pairs]:
            orders[children] += hits
        orders[pairs] = ~(own_play | splits | surrenders) + stray
        for state, plays in self._plays.items():
            hands.draw(orders, state, self._hitting(hands.in_state[state])[plays, :, _UPS].T + stray)
        return orders


def played(shoe: tuple[float, ...], chart: Chart, rules: Rules) -> ChartGame:
    game = ChartGame(shoe, chart, rules)
    game.work_back(improve=False)
    return game


def _by_row(by_state: Mapping[int, T], by_pair: Iterable[T]) -> dict[str, T]:
    totals = {row: by_state[state] for state, row in _ROWS.items()}
    return totals | dict(zip(PAIR_ROWS, by_pair, strict=True))


def _improve(plays: Ints, scores: Floats, chance: Floats) -> bool:
    """Give each cell that has a chance the first of its best plays, in place. Says if any gained by it."""
    best, met, rounding = scores.max(axis=0), chance > 0, ROUNDING * chance
    gained = met & (np.take_along_axis(scores, plays[None], 0)[0] < best - 2 * rounding)
    plays[met] = (scores >= best - rounding).argmax(axis=0)[met]
    return bool(gained.any())
