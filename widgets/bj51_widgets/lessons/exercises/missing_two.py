"""The exercises of "The missing 2♣"."""

from itertools import permutations
from typing import Any

import bj51
from bj51.figures import ORDINARY
from bj51.reader import read_cards
from bj51_widgets.lessons.exercise import Wrong, call, close, number, written
from bj51_widgets.lessons.units import faces, percent

_MOST_CARDS, _GOAL = 4, 0.03


def check_average(expected_value: object) -> str:
    for counts in ({1: 3, 0: 1, -1: 1}, {1.5: 2, 1: 17, -1: 20}, {-2: 5}):
        results = [result for result, count in counts.items() for _ in range(count)]
        found = number(call(expected_value, dict(counts)))
        if not close(found, sum(results) / len(results)):
            hint = (
                "That is the total. Divide it by the number of cases."
                if close(found, sum(results))
                else "Count each result as many times as it happens, then divide by the number of cases."
            )
            raise Wrong(f"{written(expected_value, counts)} gave {found:g}. {hint}")
    return "That is an expected value. The solver does the same, with millions of cases."


def check_natural(natural_chance: object) -> str:
    for aces, tens, cards in ((4, 16, 52), (4, 16, 51), (3, 16, 51), (1, 2, 5)):
        deck = "A" * aces + "T" * tens + "x" * (cards - aces - tens)
        deals = list(permutations(deck, 2))
        chance = sum(set(deal) == {"A", "T"} for deal in deals) / len(deals)
        found = number(call(natural_chance, aces, tens, cards))
        if not close(found, chance):
            hint = (
                "The ace may come first or second."
                if close(2 * found, chance)
                else "The second card comes from a deck that is one card shorter."
            )
            raise Wrong(f"{written(natural_chance, aces, tens, cards)} gave {found:g}. {hint}")
    return "Your formula agrees with a count of every deal, in four different decks."


def check_remove(without: Any) -> str:
    try:
        cards = read_cards(without, ORDINARY)
    except bj51.Error as error:
        raise Wrong(str(error)) from None
    if len(cards) > _MOST_CARDS:
        raise Wrong(f"That takes out {len(cards)} cards, and the limit is {_MOST_CARDS}.")
    edge = bj51.chart_edge(rules=ORDINARY, without=cards)
    result = f"Without {faces(cards) or 'any card'} the edge is {percent(edge)}."
    if edge <= _GOAL:
        raise Wrong(f"{result} Look again at which card is worth most.")
    return f"{result} Small effects add up, and that is all there is to counting cards."
