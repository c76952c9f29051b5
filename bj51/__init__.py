"""Blackjack 51: the engine, the exact solver and the simulator. Only what `__all__` lists is public."""

from importlib import import_module
from typing import TYPE_CHECKING

from bj51.bank import Bank
from bj51.errors import Error, StaleError
from bj51.game.shuffle import shuffled_shoe
from bj51.rules import Rules
from bj51.table import Table

if TYPE_CHECKING:
    from bj51.simulation import simulate
    from bj51.solver.advice import advise
    from bj51.solver.indexing import index_plays
    from bj51.solver.strategy import basic_strategy, chart_cost, chart_edge
    from bj51.solver.typed import action_values, dealer_outcomes, joint_values

__all__ = [
    "Bank",
    "Error",
    "Rules",
    "StaleError",
    "Table",
    "action_values",
    "advise",
    "basic_strategy",
    "chart_cost",
    "chart_edge",
    "dealer_outcomes",
    "index_plays",
    "joint_values",
    "shuffled_shoe",
    "simulate",
]


def __getattr__(name: str) -> object:
    # The rest of __all__ needs NumPy or Numba, which a table must not pay for.
    if name not in __all__:
        raise AttributeError(f"module 'bj51' has no attribute {name!r}")
    return getattr(import_module("bj51.simulation" if name == "simulate" else "bj51.solver"), name)


def __dir__() -> list[str]:
    return __all__
