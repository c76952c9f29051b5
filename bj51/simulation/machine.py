"""The rulings, a chart and its index plays as tables, in which a card is one step from state to state."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from itertools import combinations_with_replacement, product
from typing import NamedTuple

import numpy as np

from bj51.cards import Total, total_of_values
from bj51.chart import Cell, Chart
from bj51.chart.cells import VALUE_NAMES
from bj51.errors import Error
from bj51.game import rulings
from bj51.game.rulings import Values
from bj51.indices import LARGEST_INDEX, IndexPlay, chart_at, insures_at
from bj51.rules import CENTS_PER_JBIT, Rules, check_taught
from bj51.simulation import kernel
from bj51.simulation.kernel import WIDTH, Array, Batch

_DEALT_BY = ("decks", "marker", "penetration", "hole_card", "open_table")
_RULED = ("hits_soft_17", "blackjack_pays", "insurance", "split_hands", "resplit_aces", "hit_split_aces")
_TAUGHT = (*_DEALT_BY, *_RULED, "marker_peek", "market")  # a chart uses neither of the last two
_VALUES = range(1, 11)


class _Finished(NamedTuple):
    how: str
    points: int = 0
    stakes: int = 1


class _Drawing(NamedTuple):
    """Once it has drawn, a hand is known by its total alone."""

    how: str  # "hit", "double", or "Riemann" for his own hand
    total: Total
    up: int = 0


_NATURAL, _SURRENDERED = _Finished("blackjack"), _Finished("surrender")
# In the order that the kernel expects. Every total below 17 fares alike, so 16 stands for them all.
_FINISHED = (
    _NATURAL,
    _SURRENDERED,
    *(_Finished("bust", 22, stakes) for stakes in (1, 2)),
    *(_Finished("stand", points, stakes) for stakes in (1, 2) for points in range(16, 22)),
)


@lru_cache(maxsize=32)
def build_machine(rules: Rules, cells: tuple[Cell, ...], plays: tuple[IndexPlay, ...]) -> Batch:
    """A batch with only its tables filled in. Cells, unlike a chart, cannot be edited behind the cache."""
    chart = Chart()
    for row, column, play in cells:
        chart[row, column] = play
    states = _States(check_taught(rules, _TAUGHT, "The compiled simulator"), chart, plays)

    batch = np.zeros((), kernel.BATCH)
    openings = batch["openings"]
    for pair in combinations_with_replacement(_VALUES, 2):
        natural = rulings.is_natural(pair)
        openings[kernel.DEALER_PAGE, *pair] = kernel.NATURAL if natural else states.of_riemann(pair)
        openings[kernel.PEEKED_BLACKJACK_PAGE, *pair] = kernel.NATURAL if natural else states.stopped(pair)
        for up in _VALUES:
            openings[up, *pair] = kernel.NATURAL if natural else states.of_hand(pair, 1, up)
        openings[:, pair[1], pair[0]] = openings[:, *pair]
    for hands in range(2, rules.split_hands + 1):
        for up, value in product(_VALUES, _VALUES):
            page = (hands - 1) * kernel.PAGES_FOR_A_HAND + up
            if (value, up) in states.splits:
                openings[page, value, 1:11] = [states.of_hand((value, two), hands, up) for two in _VALUES]
    batch["insurance"][1:11] = [states.of_insurance(up) for up in _VALUES]
    cost = rulings.insurance_cost(CENTS_PER_JBIT)
    batch["insurance_nets"][1] = -cost, rulings.insurance_payout(cost) - cost
    states.write(batch["steps"], batch["indices"])
    batch["payouts"] = [[_net_cents(hand, dealer, rules) for dealer in _FINISHED] for hand in _FINISHED]
    return batch


class _States:
    """Numbers each state as it is reached."""

    def __init__(self, rules: Rules, chart: Chart, plays: tuple[IndexPlay, ...]) -> None:
        self._rules, self._plays = rules, plays
        self._indices = {up: sorted({p.index for p in plays if p.up == VALUE_NAMES[up]}) for up in _VALUES}
        self._chart_at = cache(partial(chart_at, chart, plays))
        self._numbers: dict[_Finished | _Drawing, int] = {end: WIDTH * n for n, end in enumerate(_FINISHED)}
        self._drawing: list[tuple[_Drawing, Values]] = []  # each with the first cards that reached it
        self._after_a_hit: dict[tuple[Total, int], int] = {}  # by the up card too
        self._asking: dict[tuple[int, int, int], int] = {}  # by its index, and the states below and from it
        self.splits: set[tuple[int, int]] = set()  # each value that is ever split, with the up card

    def of_hand(self, values: Values, hands: int, up: int) -> int:
        offered = rulings.plays(values, hands, up, self._rules)
        if not offered:
            return self.stopped(values)
        return self._by_count(
            up, lambda count: self._taking(self._chart_at(count).choose(values, up, offered), values, up)
        )

    def of_insurance(self, up: int) -> int:
        offered = rulings.offers_insurance(up, self._rules)
        return self._by_count(up, lambda count: int(offered and insures_at(self._plays, count)))

    def of_riemann(self, values: Values) -> int:
        draws = rulings.riemann_draws(*total_of_values(values), self._rules)
        return self._draws("Riemann", values) if draws else self.stopped(values)

    def stopped(self, values: Values, stakes: int = 1) -> int:
        points = min(max(total_of_values(values).points, 16), 22)
        return self._numbers[_Finished("bust" if points > 21 else "stand", points, stakes)]

    def write(self, steps: Array, indices: Array) -> None:
        """What each card makes of each state. A hand that is not drawing ignores cards."""
        steps[:] = np.arange(len(steps)) // WIDTH * WIDTH
        for state, values in self._drawing:  # which grows as states are reached
            row = self._numbers[state]
            steps[row + 1 : row + 11] = [self._after(state, (*values, value)) for value in _VALUES]
        for (index, below, reached), row in self._asking.items():
            indices[row // WIDTH] = index
            steps[row + kernel.BELOW], steps[row + kernel.REACHED] = below, reached

    def _by_count(self, up: int, state_at: Callable[[int], int]) -> int:
        """The state at any count, or else one that asks the count at each index where the state changes."""
        state = last = state_at(-LARGEST_INDEX - 1)
        for index in self._indices[up]:
            if (reached := state_at(index)) != last:
                new = kernel.FIRST_ASKING + WIDTH * len(self._asking)
                if new == kernel.FIRST_DRAWING:
                    raise Error("These indices change a chart in too many ways to simulate. Give fewer.")
                state, last = self._asking.setdefault((index, state, reached), new), reached
        return state

    def _taking(self, action: str, values: Values, up: int) -> int:
        match action:
            case "hit":
                return self._draws("hit", values, up)
            case "double":
                return self._draws("double", values)
            case "split":
                self.splits.add((values[0], up))
                return kernel.SPLIT
            case "surrender":
                return self._numbers[_SURRENDERED]
            case _:
                return self.stopped(values)

    def _after(self, state: _Drawing, values: Values) -> int:
        if state.how == "hit":
            if (held := (total_of_values(values), state.up)) not in self._after_a_hit:
                self._after_a_hit[held] = self.of_hand(values, 1, state.up)
            return self._after_a_hit[held]
        return self.stopped(values, stakes=2) if state.how == "double" else self.of_riemann(values)

    def _draws(self, how: str, values: Values, up: int = 0) -> int:
        state = _Drawing(how, total_of_values(values), up)
        if state not in self._numbers:
            self._numbers[state] = kernel.FIRST_DRAWING + WIDTH * len(self._drawing)
            self._drawing.append((state, values))
        return self._numbers[state]


def _net_cents(hand: _Finished, dealer: _Finished, rules: Rules) -> int:
    outcome, stake = hand.how, CENTS_PER_JBIT * hand.stakes
    if dealer == _NATURAL and outcome in ("blackjack", "stand"):
        outcome = rulings.against_blackjack(hand == _NATURAL)
    elif outcome == "stand":
        outcome = rulings.showdown(hand.points, dealer.points)
    return rulings.payout(outcome, stake, rules) - stake
