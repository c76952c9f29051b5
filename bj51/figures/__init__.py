"""Slow figures of the game. Those that a page shows are stored, and reading them loads no NumPy.

Any other is worked out when it is asked for. `python -m bj51.figures` rewrites the store.
"""

from bj51.figures import betting, census, first_decisions, mirror, players, prices
from bj51.figures.charts import best_chart, chart_and_edge, edge, price_list
from bj51.figures.edges import HoleCardWorth, best_play_edge, hole_card_worth, removal_effects
from bj51.figures.games import ORDINARY
from bj51.figures.indices import index_plays
from bj51.figures.published import beside_published
from bj51.figures.runs import (
    FAN_PLAYERS,
    FAN_STEPS,
    RUIN_PLAYERS,
    RUIN_ROUNDS,
    bankrolls,
    long_run,
    play_the_minimum,
    rounds_until_broke,
    spot_2_wins,
)
from bj51.rules import WEEK

__all__ = [
    "FAN_PLAYERS",
    "FAN_STEPS",
    "ORDINARY",
    "RUIN_PLAYERS",
    "RUIN_ROUNDS",
    "WEEK",
    "HoleCardWorth",
    "bankrolls",
    "beside_published",
    "best_chart",
    "best_play_edge",
    "betting",
    "census",
    "chart_and_edge",
    "edge",
    "first_decisions",
    "hole_card_worth",
    "index_plays",
    "long_run",
    "mirror",
    "play_the_minimum",
    "players",
    "price_list",
    "prices",
    "removal_effects",
    "rounds_until_broke",
    "spot_2_wins",
]
