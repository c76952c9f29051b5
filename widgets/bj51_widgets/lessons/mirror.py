"""`bj51.figures.mirror`, under the name that notebooks import."""

from bj51.figures.mirror import chance_both_bust, chance_natural_wins

__all__ = ["chance_both_bust", "chance_natural_wins"]
