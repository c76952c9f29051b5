"""The next-hit market: tickets on whether a hit will bust, and Riemann's prices for them."""

import math

from bj51.cards import RANKS
from bj51.game.round import Hand
from bj51.rules import CENTS_PER_JBIT

SIDES = ("bust", "safe")
HARD_TOTALS = range(12, 21)  # where a hit can go either way
MARGIN_CENTS = 2  # Riemann's, on each jbit of the stake


def is_open(hand: Hand) -> bool:
    points, soft = hand.total
    return points in HARD_TOTALS and not soft


def price_cents(hand: Hand, side: str) -> int:
    """He prices a side as if every rank were equally likely, so whoever counts the cards can beat him."""
    room = 21 - hand.total.points
    safe = sum(min(rank, 10) <= room for rank in range(1, len(RANKS) + 1))
    winning = safe if side == "safe" else len(RANKS) - safe
    fair = math.ceil(CENTS_PER_JBIT * winning / len(RANKS))
    return (fair + MARGIN_CENTS) * hand.stake_cents // CENTS_PER_JBIT
