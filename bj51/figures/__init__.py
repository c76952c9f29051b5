"""Slow figures of the game. Those that a page shows are stored, and reading them loads no NumPy.

Any other is worked out when it is asked for. `python -m bj51.figures` rewrites the store.
"""

from bj51.figures import betting, census
from bj51.figures.charts import best_chart, edge
from bj51.figures.edges import best_play_edge, hole_card_worth

__all__ = ["best_chart", "best_play_edge", "betting", "census", "edge", "hole_card_worth"]
