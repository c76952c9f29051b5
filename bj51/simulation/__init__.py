"""Millions of rounds of the table's own game, played by compiled code."""

from collections.abc import Sequence
from contextlib import closing

import numpy as np
from numpy.typing import NDArray

from bj51.chart import Chart
from bj51.errors import Error, check_flag
from bj51.game.shuffle import Seed
from bj51.rules import Rules, check_rules
from bj51.simulation.arguments import (
    check_rounds,
    check_seed,
    check_stakes,
    check_strategy,
    check_threads,
)
from bj51.simulation.estimate import Estimate, summarize
from bj51.simulation.game import Game
from bj51.simulation.kernel import NEXT_SHOE, ROUNDS
from bj51.simulation.progress import Report, check_progress, reporter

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
    strategy: Chart | None = None,
    threads: int | None = None,
    progress: bool | Report = True,
) -> Estimate:
    """Estimate the player's edge from the first `rounds` rounds (at most 10**12) of `Table(seed=seed)`.

    The player has an unlimited bank, declines insurance and follows `strategy`, by default
    `basic_strategy(rules)`. The result is the same for any number of `threads`, by default one a core.
    `progress` is True for a bar in long runs, False for none, or a function of (done, total).
    """
    rounds, seed, threads = check_rounds(rounds, MOST_ROUNDS), check_seed(seed), check_threads(threads)
    check_progress(progress)
    game = _game(seed, check_stakes(stakes), rules, shuffle_every_round, strategy)
    sums: list[int] = []
    with reporter(progress, rounds) as report, closing(game.batches(rounds, threads)) as batches:
        for batch in batches:
            sums = [old + new for old, new in zip(sums, batch, strict=True)] if sums else batch
            report(sums[ROUNDS])
    return summarize(sums, batch[NEXT_SHOE], game.stakes, seed)


def round_results(
    rounds: int | float,
    *,
    seed: Seed | None = None,
    stakes: Sequence[int] = (1, 1),
    rules: Rules | None = None,
    shuffle_every_round: bool = False,
    strategy: Chart | None = None,
) -> NDArray[np.int64]:
    """Net cents in the rounds that `simulate` plays (at most 10**7): a row a round, a column a spot."""
    rounds, stakes = check_rounds(rounds, MOST_KEPT_ROUNDS), check_stakes(stakes)
    game = _game(check_seed(seed), stakes, rules, shuffle_every_round, strategy)
    results = np.zeros((rounds, len(stakes)), np.int64)
    results[:, np.flatnonzero(stakes)] = game.results(rounds)
    return results


def warm() -> None:
    """Load the compiled kernel and the default game's tables, for forked processes to share.

    It starts no thread. The first call after an install compiles the kernel, which takes a few seconds.
    """
    simulate(1, seed=0, threads=1, progress=False)


def _game(seed: Seed, stakes: tuple[int, ...], rules: object, every_round: object, strategy: object) -> Game:
    rules, every_round = check_rules(rules), check_flag(every_round, "shuffle_every_round")
    if rules.one_spot and np.count_nonzero(stakes) > 1:
        raise Error(
            "The Ⅰ peek, the market and the open table are for one spot. Give stakes=(1,), or --stakes 1."
        )
    return Game(seed, stakes, rules, every_round, check_strategy(strategy, rules))
