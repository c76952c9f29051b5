"""The exercises of "The deal order"."""

from fractions import Fraction
from math import factorial, prod

import bj51
from bj51.errors import quote
from bj51.rules import MOST_SPOTS
from bj51_widgets.lessons.exercise import Wrong, call, close, written
from bj51_widgets.lessons.units import faces

_MOST_PICKS = 5


def check_hole(hole_card: object) -> str:
    for spots in range(1, MOST_SPOTS + 1):
        place = bj51.Table(seed=51).deal(*[1] * spots).round.dealer_arrivals[1] + 1
        found = call(hole_card, spots)
        if not close(found, place):
            hint = (
                "You are one short: the top card is number 1, and the up card comes out before the hole card."
                if close(found, place - 1)
                else "Count what comes out before it: two cards for each spot, and the up card."
            )
            raise Wrong(f"{written(hole_card, spots)} gave {found}. {hint}")
    return f"That is where the engine finds the hole card, for 1 to {MOST_SPOTS} spots."


def check_seed(seed: object) -> str:
    if not isinstance(seed, int | str):
        raise Wrong(f"A seed is a whole number or text, not {quote(seed)}.")
    try:
        first, second = bj51.Table(seed=seed).deal(1, 1).hands
    except bj51.Error as error:
        raise Wrong(str(error)) from None
    if not second.natural:
        hint = "Spot 1 has the natural." if first.natural else "Try seeds in a loop until one works."
        raise Wrong(f"With that seed, spot 2 is dealt {faces(second.cards)}. {hint}")
    return f"Spot 2 is dealt {faces(second.cards)}, and always will be with that seed."


def check_shuffle(shuffle: object) -> str:
    for cards in ("ABC", "ABCD"):
        chances = _chances(shuffle, cards)
        if missing := factorial(len(cards)) - len(chances):
            raise Wrong(
                f"With {len(cards)} cards, {missing} orders never come up. May a card stay where it is?"
            )
        if len(set(chances.values())) > 1:
            (rare, least), *_, (common, most) = sorted(chances.items(), key=lambda pair: pair[1])
            raise Wrong(
                f"The order {common} has a chance of {most}, and {rare} only {least}. "
                "Once a place is filled, leave it alone."
            )
    return "Over every run of picks, each order of three or four cards is exactly as likely as any other."


def _chances(shuffle: object, cards: str) -> dict[str, Fraction]:
    """The exact chance of each order, found by running `shuffle` with every sequence of picks in turn."""
    chances: dict[str, Fraction] = {}
    picks: list[int] = []
    while True:
        order, sizes = _shuffle_with(shuffle, cards, picks)
        chances[order] = chances.get(order, Fraction()) + Fraction(1, prod(sizes))
        # Turn the picks on like an odometer.
        while picks and picks[-1] == sizes[len(picks) - 1] - 1:
            picks.pop()
        if not picks:
            return chances
        picks[-1] += 1


def _shuffle_with(shuffle: object, cards: str, picks: list[int]) -> tuple[str, list[int]]:
    """One run, which follows `picks` and adds a 0 to it for each further one. Also what each was out of."""
    sizes: list[int] = []

    def pick(n: int) -> int:
        if len(sizes) == _MOST_PICKS or not (isinstance(n, int) and 1 <= n <= len(cards)):
            raise ValueError(f"here pick(n) takes n from 1 to {len(cards)}, and once for each card is enough")
        sizes.append(n)
        if len(picks) < len(sizes):
            picks.append(0)
        return picks[len(sizes) - 1]

    order = call(shuffle, list(cards), pick)
    del picks[len(sizes) :]
    if not isinstance(order, list | tuple) or sorted(map(str, order)) != list(cards):
        raise Wrong(f"Shuffling {list(cards)} gave {quote(order)}. Return a list with each card once.")
    return "".join(map(str, order)), sizes
