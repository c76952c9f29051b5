from functools import cache
from itertools import combinations, combinations_with_replacement, product  # noqa: F401 (for wrong answers)
from statistics import mean

import bj51

spot2 = "10 10"


@cache
def values_seeing(hand, up, *seen):
    return bj51.action_values(hand, [up], seen=seen)


def cards_left(hand, up):
    deck = sorted(card.value for card in bj51.Rules().cards)
    for card in [*hand, up]:
        deck.remove(card)
    return deck


def share_changed(hand, up):
    @cache
    def play(*seen):
        values = values_seeing(tuple(hand), up, *seen)
        return max(values, key=values.get)

    alone = play()
    return mean(play(*pair) != alone for pair in combinations(cards_left(hand, up), 2))


def worth_of_a_look(hand, up):
    def value(*seen):
        return max(values_seeing(tuple(hand), up, *seen).values())

    return mean(value(card) for card in cards_left(hand, up)) - value()


def possible(pairs, hand, up):
    return [pair for pair in pairs if cards_left(hand, up).count(pair[0]) >= pair.count(pair[0])]


def choosing_first(hand, up):
    looks = [values_seeing(tuple(hand), up, card) for card in cards_left(hand, up)]
    alone = values_seeing(tuple(hand), up)
    return max(mean(values[action] for values in looks) for action in alone) - max(alone.values())


WRONG = {
    "second_hand.flip": [("9 8", "the wrong way"), ("T A", "not far enough"), ("T T T", "two cards")],
    "second_hand.square": [
        (
            "combinations(cards_left(hand, up), 2)",
            "possible(combinations_with_replacement(range(1, 11), 2), hand, up)",
            "equally likely",
        ),
        (
            "combinations(cards_left(hand, up), 2)",
            "possible(product(range(1, 11), repeat=2), hand, up)",
            "Draw pairs of cards",
        ),
        (lambda *deal: 1 - share_changed(*deal), "stays the same"),
        (lambda *deal: 100 * share_changed(*deal), "Check the unit"),
    ],
    "second_hand.look": [
        (" - value()", "", "Take away its value"),
        ("in cards_left(hand, up))", "in range(1, 11))", "equal chances"),
        (choosing_first, "before you see the card"),
    ],
}

STILL_RIGHT = {
    "second_hand.flip": {
        "A 10 and a 9 also flip the play, by the exact values.": ["spot2 = '10 9'", "spot2 = '9 10'"]
    }
}
