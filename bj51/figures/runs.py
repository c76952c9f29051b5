"""Figures from the simulator, each on a fixed seed."""

from collections.abc import Iterator, Sequence
from typing import Any

import bj51
from bj51.chart import Chart
from bj51.figures.store import stored
from bj51.game.funds import Funds
from bj51.rules import CENTS_PER_JBIT, WEEK, Rules

FAN_PLAYERS, FAN_STEPS = 100, 50
RUIN_PLAYERS, RUIN_ROUNDS = 400, 1000


@stored(lambda: [((1, 1), False), ((1, 1), True), ((2,), False)])
def _long_run(stakes: tuple[int, ...], shuffle_every_round: bool) -> dict[str, Any]:
    run = bj51.simulate(2e7, seed=51, stakes=stakes, shuffle_every_round=shuffle_every_round, progress=False)
    return {
        name: run.to_dict()[name] for name in ("rounds", "mean", "stderr", "spread", "correlation", "shoes")
    }


def long_run(stakes: Sequence[int] = (1, 1), *, shuffle_every_round: bool = False) -> dict[str, Any]:
    """The main figures of `bj51.simulate(2e7, seed=51, ...)`."""
    return _long_run(tuple(stakes), shuffle_every_round)


@stored(lambda: [(10**6,)])
def spot_2_wins(rounds: int, /) -> dict[str, float]:
    """The share of rounds that spot 2 wins, when spot 1 won, pushed or lost."""
    from bj51.simulation import round_results

    first, second = round_results(rounds, seed=51).T
    cases = {"won": first > 0, "pushed": first == 0, "lost": first < 0}
    return {name: float((second[case] > 0).mean()) for name, case in cases.items()}


@stored(lambda: [(1000, False, 1)])
def bankrolls(rounds: int, copy_riemann: bool, seed: int, /) -> list[list[float]]:
    """Each player's net jbits at even steps through `rounds` rounds, with a jbit on each of two spots."""
    import numpy as np

    from bj51.simulation import round_results

    chart = Chart.copy_riemann() if copy_riemann else bj51.basic_strategy()
    marks = np.linspace(0, rounds, FAN_STEPS + 1).round().astype(int)
    paths = []
    for player in range(FAN_PLAYERS):
        cents = round_results(rounds, seed=f"{seed} {player}", strategy=chart).sum(axis=1)
        paths.append((np.append(0, cents.cumsum())[marks] / CENTS_PER_JBIT).tolist())
    return paths


def play_the_minimum(results: Sequence[int], opening_jbits: int, rising: bool = True) -> Iterator[Funds]:
    """The funds after each round of a player who stakes the minimum until the bank cannot cover it.

    `results` are net cents at a stake of one jbit. They take every double and split to be covered, so the
    last round may overdraw the bank. With `rising=False` wins add nothing to the casual score.
    """
    funds = Funds(opening_jbits * CENTS_PER_JBIT)
    for result in results:
        if funds.fresh_batch_allowed:
            return
        net = result * funds.minimum_bet_cents // CENTS_PER_JBIT
        funds = Funds(funds.balance_cents + net, funds.casual_score_cents)
        if rising:
            funds = funds.after_daily_round(net)
        yield funds


@stored(lambda: [(WEEK["Monday"], 100)])
def rounds_until_broke(rules: Rules, opening_jbits: int, /) -> dict[str, list[int]]:
    """The round at which each player who went broke did so, on the same cards under either minimum."""
    from bj51.simulation import round_results

    results = round_results(RUIN_PLAYERS * RUIN_ROUNDS, seed=51, stakes=(1,), rules=rules)
    broke: dict[str, list[int]] = {"rising": [], "fixed": []}
    for player in results.reshape(RUIN_PLAYERS, RUIN_ROUNDS).tolist():
        for minimum, rounds in broke.items():
            history = list(play_the_minimum(player, opening_jbits, rising=minimum == "rising"))
            if history[-1].fresh_batch_allowed:
                rounds.append(len(history))
    return {minimum: sorted(rounds) for minimum, rounds in broke.items()}
