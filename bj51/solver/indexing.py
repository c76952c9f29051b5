"""Index plays, for any rules and any balanced count.

The chart is played exactly in the average shoe of three true counts. What another play would gain in a cell
lies close to the parabola through those three. Weighed by how often a shoe brings each count on its way to
the cut card, that gives the gain of every possible index, and the best is taken.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from bj51.chart import PAIR_PLAYS, PAIR_ROWS, TOTAL_PLAYS, VALUE_NAMES, Chart
from bj51.errors import Error
from bj51.game import rulings
from bj51.game.odds import insurance_gain, whole_shoe
from bj51.indices import INSURANCE, IndexPlay
from bj51.jobs import Report
from bj51.rules import Rules
from bj51.solver.arrays import Floats
from bj51.solver.chart_game import PLAYS, played
from bj51.solver.shoes import check_solvable
from bj51.solver.strategy import basic_strategy
from bj51.tags import CARDS_IN_A_DECK, read_tags

# These true counts are in standard deviations of one card's tag, so that they suit tags of any size.
_SOLVED_AT = (0, -8, 8)
_LARGEST_INDEX = 11.5  # Hi-Lo's 10
_COUNTS = np.linspace(-40, 40, 1601)

_LEAST_GAIN = 1e-7
_GAIN_PLACES = 10
_SEEN_AT_A_DECISION = 3


class _Decision(NamedTuple):
    """One cell, in one shoe."""

    chance: float  # that a round brings it
    true_count: float  # once its own cards are seen
    gains: dict[str, float]  # of each play over the chart's, in stakes


def index_plays(
    rules: Rules | None = None, count: str | Sequence[int] = "hi-lo", *, report: Report | None = None
) -> list[IndexPlay]:
    """Where a counter should leave `basic_strategy(rules)`, the largest gain first. `count` must be balanced.

    A `gain` is what that play alone adds to the edge of one spot with a flat bet, over whole shoes.

    >>> [(play.row, play.up, play.play, play.index) for play in index_plays(Rules.casino())[:2]]
    [('hard 16', 'T', 'stand', 0), ('insurance', 'A', 'insure', 3)]
    """
    rules, tags = check_solvable(rules), _balanced_tags(count)
    chart, shoe = basic_strategy(rules), np.array(whole_shoe(rules), float)
    centred = tags - np.average(tags, weights=shoe)  # a marker held aside unbalances the shoe itself
    deviation = np.sqrt(np.average(centred**2, weights=shoe))
    solved = []
    for done, at in enumerate(_SOLVED_AT, 1):
        if report:
            report(done / (len(_SOLVED_AT) + 1), "Working out the index plays")
        solved.append(_decisions(shoe * (1 - at * centred / deviation / CARDS_IN_A_DECK), chart, tags))
    how_often = _how_often(rules)
    plays = [
        IndexPlay(row, up, *found)
        for row, up in solved[0]
        if all((row, up) in each for each in solved)
        for found in _best_indices([each[row, up] for each in solved], how_often, deviation)
    ]
    return sorted(plays, key=lambda play: -play.gain)


def _balanced_tags(count: object) -> Floats:
    tags = np.array(read_tags(count), float)
    if not tags.any():
        raise Error("A count whose tags are all 0 never moves, so it has no index plays.")
    if deck := int(tags @ whole_shoe(Rules(marker=False))):
        raise Error(
            f"Index plays need a balanced count, but these tags add up to {deck:+} over a deck. Such a count "
            "drifts as cards are dealt, so one true count means different things early and late in a shoe."
        )
    return tags


def _decisions(shoe: Floats, chart: Chart, tags: Floats) -> dict[tuple[str, str], _Decision]:
    """By row and up card, each cell that a hand can meet."""

    def true_count(up: int, held: Floats | float = 0) -> float:
        unseen = shoe - held - np.eye(10)[up - 1]
        return float(-CARDS_IN_A_DECK * (unseen @ tags) / unseen.sum())

    game, decisions = played(tuple(shoe.tolist()), chart, chart.rules), {}
    worths = game.play_worths()
    for row, (chances, held) in game.cards_held().items():
        for up, name in VALUE_NAMES.items():
            if chance := chances[up - 1]:
                worth, charted = dict(zip(PLAYS, worths[row][:, up - 1], strict=False)), chart[row, name]
                gains = {play: (worth[play] - worth[charted]) / chance for play in _choices(row, charted)}
                decisions[row, name] = _Decision(chance, true_count(up, held[:, up - 1]), gains)
    if rulings.offers_insurance(rulings.ACE, chart.rules):
        gain = insurance_gain(blackjack=shoe[-1] / (shoe.sum() - 1))
        decisions[INSURANCE, "A"] = _Decision(shoe[0] / shoe.sum(), true_count(rulings.ACE), {"insure": gain})
    return decisions


def _choices(row: str, charted: str) -> Sequence[str]:
    """A pair that is not split is played by its total, whose own index says when to surrender it."""
    return ("split",) if charted == "no split" else PAIR_PLAYS if row in PAIR_ROWS else TOTAL_PLAYS


def _how_often(rules: Rules) -> Floats:
    """The chance of straying by each of `_COUNTS` from the count off the top: a bell for every depth."""
    most = len(rules.cards) - _SEEN_AT_A_DECISION
    unseen = np.arange(rules.fresh_shoe_below(1) - _SEEN_AT_A_DECISION, most)
    variances = CARDS_IN_A_DECK**2 * (1 / unseen - 1 / most)
    bells = np.exp(-(_COUNTS**2) / 2 / variances[:, None])
    chances: Floats = (bells / bells.sum(axis=1, keepdims=True)).mean(axis=0)
    return chances


def _best_indices(
    solved: Sequence[_Decision], how_often: Floats, deviation: float
) -> Iterator[tuple[str, int, bool, float]]:
    """A cell's play, index, side and gain: for high counts and for low ones, if any play gains there."""
    top = solved[0]
    counts = top.true_count + deviation * _COUNTS
    known = np.vander([each.true_count for each in solved])
    parabolas = np.linalg.solve(known, [list(each.gains.values()) for each in solved])
    gains = np.polyval(parabolas, counts[:, None]) * how_often[:, None] * top.chance  # by [count, play]
    floors = np.floor(counts)
    (last,) = np.diff(floors).nonzero()  # the last count below each possible index
    below = gains.cumsum(axis=0)[last]
    for above, by_index in ((True, gains.sum(axis=0) - below), (False, below)):
        # Rounded, so that of plays which come to the same, the plainest is first on any machine.
        play = int(by_index.max(axis=0).round(_GAIN_PLACES).argmax())
        index, gain = floors[last[by_index[:, play].argmax()] + 1], by_index[:, play].max()
        if gain >= _LEAST_GAIN and abs(index) <= _LARGEST_INDEX * deviation:
            yield list(top.gains)[play], int(index), above, round(float(gain), _GAIN_PLACES)
