"""What some hours at a table come to, for a player who goes home on losing the bankroll.

Money is in minimum bets. Winnings are taken as a drifting random walk that stops at the bankroll. A counter's
evenings differ in how many large bets they hold, so the walk is averaged over calm and wild evenings.
"""

import math
from bisect import bisect_left
from functools import lru_cache
from typing import NamedTuple

ROUNDS_AN_HOUR = 100
HOURS = (1, 2, 3, 4, 6, 8)
TOLERANCE = 0.05  # of each chance, beside simulated evenings

_GRID = 400  # results at which the chances are worked out
_MOMENTS = 20  # in an evening, at which to ask who is still playing


class Player(NamedTuple):
    """What a long simulation found of one way to play."""

    rounds: int
    hourly: float  # the average win
    error: float  # one standard error of that
    n0: float  # in rounds, as `Estimate.n0`
    variances: list[list[float]]  # for each of HOURS, those of its evenings by tenths, calmest first


class Evening(NamedTuple):
    results: list[float]  # of 100 evenings in the right proportions, worst first
    broke: float  # the chance of having less than a minimum bet before the time is up
    behind: float  # the chance of going home with less, broke or not
    hours_played: float  # on average


def plan_evening(player: Player, hours: int, bankroll: float) -> Evening:
    """`hours` is one of HOURS, and `bankroll` at least 1."""
    return _plan(tuple(player.variances[HOURS.index(hours)]), player.hourly * hours, hours, bankroll)


@lru_cache(maxsize=4)  # a page asks about the same two evenings again and again
def _plan(variances: tuple[float, ...], drift: float, hours: int, bankroll: float) -> Evening:
    def at_most(result: float, elapsed: float = 1) -> float:
        chances = [_at_most(result, bankroll, drift * elapsed, variance * elapsed) for variance in variances]
        return sum(chances) / len(chances)

    reach = abs(drift) + 4 * math.sqrt(variances[-1])
    lowest = -min(bankroll, reach)
    grid = [lowest + (reach - lowest) * step / _GRID for step in range(_GRID + 1)]
    chances, broke = [at_most(result) for result in grid], at_most(-bankroll)

    def result_at(share: float) -> float:
        if share <= broke:
            return -bankroll
        above = bisect_left(chances, share)
        part = (share - chances[above - 1]) / (chances[above] - chances[above - 1])
        return grid[above - 1] + part * (grid[1] - grid[0])

    gone = sum(at_most(-bankroll, (moment + 0.5) / _MOMENTS) for moment in range(_MOMENTS)) / _MOMENTS
    results = [result_at((place + 0.5) / 100) for place in range(100)]
    return Evening(results, broke, at_most(0), hours * (1 - gone))


def _at_most(result: float, bankroll: float, drift: float, variance: float) -> float:
    """The chance that a walk ends at `result` or lower, or touches `-bankroll` on its way."""
    swing = math.sqrt(variance)
    # Walks that touch and come back mirror those that end as far below.
    mirrored = _below((drift - 2 * bankroll - result) / swing)
    came_back = mirrored and mirrored * math.exp(-2 * drift * bankroll / variance)
    return _below((result - drift) / swing) + came_back


def _below(deviations: float) -> float:
    return math.erfc(-deviations / math.sqrt(2)) / 2
