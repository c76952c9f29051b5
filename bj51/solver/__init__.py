"""Exact values: no sampling and no infinite deck. NumPy is all that it needs."""

# ruff: noqa: F401 (`bj51` finds these here, on their first use)
from bj51.solver.advice import advise
from bj51.solver.indexing import index_plays
from bj51.solver.strategy import basic_strategy, chart_cost, chart_edge
from bj51.solver.typed import action_values, dealer_outcomes, joint_values
