"""Cards by value alone, from 1 (ace) to 10, and the chances of a deal. None of it needs NumPy."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations_with_replacement

from bj51.game import rulings
from bj51.game.rulings import Values, is_natural
from bj51.rules import CENTS_PER_JBIT, Rules

Counts = tuple[int, ...]  # how many cards there are of each value, ace first


@cache
def whole_shoe(rules: Rules) -> Counts:
    values = [card.value for card in rules.cards]
    return tuple(values.count(value) for value in range(1, 11))


def take_out(counts: Counts, values: Iterable[int]) -> Counts:
    left = list(counts)
    for value in values:
        left[value - 1] -= 1
    return tuple(left)


def is_pair(hand: Values) -> bool:
    return len(hand) == 2 and hand[0] == hand[1]


def natural_pays(rules: Rules) -> float:
    return (rulings.payout("blackjack", CENTS_PER_JBIT, rules) - CENTS_PER_JBIT) / CENTS_PER_JBIT


def insurance_gain(blackjack: float) -> float:
    """What insuring adds on average, in stakes, if Riemann has blackjack with this chance."""
    cost = rulings.insurance_cost(CENTS_PER_JBIT)
    return (blackjack * rulings.insurance_payout(cost) - cost) / CENTS_PER_JBIT


def blackjack_chance(unseen: Counts, up: int) -> float:
    """That the hole card, which is one of `unseen`, gives Riemann blackjack."""
    return unseen[10 - up] / sum(unseen) if up in (1, 10) else 0.0


def hole_chances(unseen: Counts, up: int) -> dict[int, float]:
    """The chance of each value that the hole card can have, once Riemann is known to have no blackjack."""
    ways = {hole: count for hole, count in enumerate(unseen, 1) if count and not is_natural([up, hole])}
    return {hole: count / sum(ways.values()) for hole, count in ways.items()}


def bust_chance(hand: Values, unseen: Counts, up: int, hole_is_down: bool) -> float:
    """A face-down hole card is among `unseen`, but is not the next card, and his peek has told of it."""
    room = 21 - sum(hand)
    if not hole_is_down:
        return sum(unseen[room:]) / sum(unseen)
    busting_hole = sum(chance for hole, chance in hole_chances(unseen, up).items() if hole > room)
    return (sum(unseen[room:]) - busting_hole) / (sum(unseen) - 1)


def two_cards(counts: Counts) -> Iterator[tuple[tuple[int, int], float]]:
    """Each pair of values that can be dealt, in the order that people say them, and its chance."""
    size = sum(counts)
    for a, b in combinations_with_replacement((1, *range(10, 1, -1)), 2):
        if ways := counts[a - 1] * (counts[b - 1] - 1 if a == b else 2 * counts[b - 1]):
            yield (a, b), ways / (size * (size - 1))


def first_hands(shoe: Counts, up: int) -> Iterator[tuple[tuple[int, int], float]]:
    """Each hand but a natural, with the chance that it is dealt against `up` and he has no blackjack."""
    rest = take_out(shoe, [up])
    for hand, chance in two_cards(rest):
        if not is_natural(hand):
            yield hand, chance * (1 - blackjack_chance(take_out(rest, hand), up))
