"""The two players of an evening's plan, simulated on seed 51. Those of the presets are stored."""

from typing import Any

import bj51
from bj51.evening import HOURS, ROUNDS_AN_HOUR, Player
from bj51.figures.betting import RAMP, counting
from bj51.figures.charts import best_chart
from bj51.figures.games import preset_games
from bj51.figures.store import stored
from bj51.indices import PLAYS_TO_KNOW
from bj51.rules import CENTS_PER_JBIT, Rules

_STORED_ROUNDS, _AWAITED_ROUNDS = 10**8, 10**7
_KEPT_ROUNDS = 960_000  # a whole number of evenings in each tenth, whatever their hours


def flat_bettor(rules: Rules) -> Player:
    """One spot, the best chart and the minimum bet. The extras are left out."""
    return Player(*_player(*_game(rules), False))


def counter(rules: Rules) -> Player:
    """The same with Hi-Lo, its best `PLAYS_TO_KNOW`, and bets by `RAMP`."""
    return Player(*_player(*_game(rules), True))


def _game(rules: Rules) -> tuple[Rules, int]:
    plain = rules.without_extras()
    return plain, _STORED_ROUNDS if plain in preset_games() else _AWAITED_ROUNDS


@stored(lambda: [(*_game(rules), counts) for rules in preset_games() for counts in (False, True)])
def _player(rules: Rules, rounds: int, counts: bool) -> list[Any]:
    import numpy as np

    seat: dict[str, Any] = {"seed": 51, "stakes": (1,), "rules": rules, "strategy": best_chart(rules)}
    if counts:
        seat |= counting(rules, RAMP, PLAYS_TO_KNOW)
    run = bj51.simulate(rounds, progress=False, **seat)
    history = bj51.simulate(_KEPT_ROUNDS, history=True, progress=False, **seat).history
    assert history
    squares = (history["net_cents"] / CENTS_PER_JBIT) ** 2
    evenings = [np.sort(squares.reshape(-1, hours * ROUNDS_AN_HOUR).sum(axis=1)) for hours in HOURS]
    staked_an_hour = ROUNDS_AN_HOUR * run.staked_cents / CENTS_PER_JBIT / rounds
    return [
        rounds,
        round(run.mean * staked_an_hour, 4),
        round(run.stderr * staked_an_hour, 4),
        round(min(run.n0, 1e15)),  # JSON has no infinity
        [variances.reshape(10, -1).mean(axis=1).round().tolist() for variances in evenings],
    ]
