"""What a bet is worth to someone who knows only the true count."""

import numpy as np

from bj51.chart import Chart
from bj51.game.odds import whole_shoe
from bj51.rules import Rules
from bj51.solver.chart_game import played
from bj51.tags import HI_LO

_FURTHEST = 20  # at 40 the average shoe has no low cards at all


def edge_at(true_count: float, chart: Chart, rules: Rules) -> float:
    """The chart's edge in the average shoe of a Hi-Lo true count.

    >>> import bj51
    >>> rules = Rules.casino()
    >>> edge_at(0, bj51.basic_strategy(rules), rules) < 0 < edge_at(2, bj51.basic_strategy(rules), rules)
    True
    """
    deck, tags = np.array(whole_shoe(Rules(marker=False))), np.array(HI_LO)
    shift = np.clip(true_count, -_FURTHEST, _FURTHEST) * tags / (deck @ tags**2)
    return played(tuple((rules.decks * deck * (1 - shift)).tolist()), chart, rules).net()
