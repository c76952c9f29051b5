"""Rounds of the table's own game: millions of a chart's in compiled code, or any player's on the engine."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

import numpy as np
from numpy.typing import NDArray

from bj51.chart import Chart
from bj51.errors import Error, check_flag
from bj51.game.shuffle import Seed
from bj51.indices import IndexPlay, indexed_action
from bj51.jobs import OnProgress
from bj51.rules import Rules
from bj51.simulation.arguments import (
    MOST_BANKROLL,
    Bet,
    Strategy,
    check_amount,
    check_bet,
    check_conditions,
    check_indices,
    check_strategy,
    check_threads,
)
from bj51.simulation.compiled_run import CompiledRun
from bj51.simulation.engine_run import EngineRun
from bj51.simulation.estimate import Estimate, summarize
from bj51.simulation.progress import check_progress, reporter

__all__ = ["Estimate", "round_results", "simulate", "warm"]

MOST_ROUNDS = 10**12
MOST_KEPT_ROUNDS = 10**7


def simulate(
    rounds: int | float,
    *,
    seed: Seed | None = None,
    stakes: Sequence[int] = (1, 1),
    rules: Rules | None = None,
    shuffle_every_round: bool = False,
    strategy: Chart | Strategy | None = None,
    bet: Bet | Mapping[int, int] | None = None,
    bankroll: int | float | None = None,
    history: bool = False,
    count: str | Sequence[int] | None = None,
    indices: Iterable[IndexPlay] | None = None,
    threads: int | None = None,
    progress: bool | OnProgress = True,
) -> Estimate:
    """Estimate the player's edge from the first `rounds` rounds (at most 10**12) of `Table(seed=seed)`.

    `strategy` is a chart, by default `basic_strategy(rules)`, or a function from a view to an action.
    `bet` is a function from the view before a deal to the jbits for each playing spot, or a ramp that
    maps true counts to them: each holds from its count upwards, and the lowest also below. 0 sits out.
    `bankroll` is in jbits, or None for no limit. `history=True` keeps a row for each round (at most 10**7).
    `count` is "hi-lo", "zen", "hi-opt-ii", "omega-ii" or ten whole tags, ace first. It gives the results
    `by_count`, and a ramp and `indices` go by it. Those are index plays, which change the chart's cells.

    A chart, with or without a ramp and indices, runs in compiled code, alike on any number of `threads`.
    A function or a bankroll makes a run some thousand times slower.
    `progress` is True for a bar in long runs, False for none, or a function of (done, total).

    >>> result = simulate(10**5, seed=51)
    >>> f"{result.mean:+.2%} ± {result.stderr:.2%}"
    '+0.31% ± 0.30%'
    """
    if check_flag(history, "history"):
        rounds = check_amount(rounds, "With a history, rounds", 1, MOST_KEPT_ROUNDS)
    rounds, threads = check_amount(rounds, "rounds", 1, MOST_ROUNDS), check_threads(threads)
    bankroll = None if bankroll is None else check_amount(bankroll, "bankroll", 0, MOST_BANKROLL)
    check_progress(progress)
    conditions = check_conditions(seed, stakes, rules, shuffle_every_round, count)
    player = check_strategy(strategy, conditions.rules)
    bets, plays = check_bet(bet, conditions.tags), check_indices(indices, player, conditions.tags)
    if bets is not None:  # then stakes say only which spots play
        conditions = conditions._replace(stakes=tuple(min(stake, 1) for stake in conditions.stakes))

    if isinstance(player, Chart) and not callable(bets) and bankroll is None:
        with reporter(progress, rounds, compiled=True) as report:
            totals = CompiledRun(conditions, player, bets, plays).totals(rounds, history, threads, report)
    else:
        if isinstance(player, Chart):
            indexed = partial(indexed_action, chart=player, plays=plays, count=conditions.tags or ())
            player = indexed if plays else player.action
        run = EngineRun(conditions, player, bets, bankroll)
        with reporter(progress, rounds, compiled=False) as report:
            totals = run.totals(rounds, history, report)
    return summarize(totals, conditions.seed, conditions.rules)


def round_results(
    rounds: int | float,
    *,
    seed: Seed | None = None,
    stakes: Sequence[int] = (1, 1),
    rules: Rules | None = None,
    shuffle_every_round: bool = False,
    strategy: Chart | None = None,
) -> NDArray[np.int64]:
    """Net cents in the rounds that a chart plays (at most 10**7): a row a round, a column a spot.

    >>> round_results(3, seed=51, stakes=(1, 2)).tolist()
    [[-100, 200], [100, 200], [-100, -200]]
    """
    rounds = check_amount(rounds, "rounds", 1, MOST_KEPT_ROUNDS)
    conditions = check_conditions(seed, stakes, rules, shuffle_every_round)
    chart = check_strategy(strategy, conditions.rules)
    if not isinstance(chart, Chart):
        raise Error("strategy must be a chart here. For a function's rounds, use simulate(history=True).")
    results = np.zeros((rounds, len(conditions.stakes)), np.int64)
    results[:, np.flatnonzero(conditions.stakes)] = CompiledRun(conditions, chart).results(rounds)
    return results


def warm() -> None:
    """Load the compiled kernel and the default game's tables, for forked processes to share.

    It starts no thread. The first call after an install compiles the kernel, which takes a few seconds.

    >>> warm()
    """
    simulate(1, seed=0, threads=1, progress=False)
