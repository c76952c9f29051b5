"""Figures as the lessons print them, with a true minus sign."""

from bj51 import money


def signed(number: float, places: int = 3) -> str:
    return money.signed(number, places) if number else "0"


def percent(share: float, places: int = 2) -> str:
    """A signed percentage, as for an edge."""
    return f"{signed(100 * share, places)}%"
