"""The exercises of "Bets and counts"."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from random import Random
from statistics import correlation

import bj51
from bj51 import figures
from bj51.errors import Error
from bj51.figures.edges import removal_effects
from bj51.figures.games import ORDINARY
from bj51.tags import CARDS_IN_A_DECK, HI_LO, Tags, read_tags
from bj51.view import View
from bj51_widgets.lessons.exercise import Exercise, Puzzle
from bj51_widgets.lessons.marking import Wrong, call, shown

Seen = Sequence[int]

_GOAL = 0.99
_LARGEST_TAG = 3
_ROUNDS = 1000
_DECK = [*range(1, 10), 10, 10, 10, 10] * 4


def _running(seen: Seen, tags: Tags = HI_LO) -> int:
    return sum(tags[value - 1] for value in seen)


def _for_each_deck(seen: Seen, decks: int, tags: Tags = HI_LO) -> float:
    return CARDS_IN_A_DECK * _running(seen, tags) / (CARDS_IN_A_DECK * decks - len(seen))


def _shoes(random: Random) -> Iterator[tuple[Seen, int]]:
    for cards in [*sorted([*range(52)] * 2), *range(52, 8 * 52, 3)]:
        fewest = cards // CARDS_IN_A_DECK + 1
        decks = random.choice([fewest, random.randint(fewest, 8)])
        seen = random.sample(_DECK * decks, cards)
        # A right answer in floats may fall a hair short of a whole count, unless quarters of a deck are left.
        if not (_running(seen) and _for_each_deck(seen, decks).is_integer() and cards % 13):
            yield seen, decks


count = Exercise(
    lambda *shoe: math.floor(_for_each_deck(*shoe)),
    _shoes,
    mistakes={
        "That is the running count. Divide it by the decks that are left.": lambda seen, _: _running(seen),
        "It is not rounded down.": _for_each_deck,
        "It rounds towards zero. Below zero, rounding down goes the other way.": lambda *shoe: int(
            _for_each_deck(*shoe)
        ),
        "It rounds to the nearest, and not down.": lambda *shoe: round(_for_each_deck(*shoe)),
        "It divides by the whole shoe, and not by what is left.": lambda seen, decks: _running(seen) // decks,
        "It takes an ace, whose value is 1, for a small card.": lambda seen, decks: math.floor(
            _for_each_deck(seen, decks, (1, *HI_LO[1:]))
        ),
    },
    praise="Now try it in your head, against the clock, on the Practice page.",
)


@cache
def deep_shoe_views() -> list[View]:
    """The chart's decisions in shoes that are dealt so far that insurance often pays."""
    rules, views = bj51.Rules.casino(decks=2, penetration=0.85), []
    table = bj51.Table(seed=51, rules=rules, bank=bj51.Bank(opening_jbits=10**6))
    chart = figures.best_chart(bj51.Rules.casino())
    for _ in range(_ROUNDS):
        view = table.deal(1)
        while view.actions:
            views.append(view)
            view = table.act(chart.action(view))
    return views


def surplus_of_tens(view: View) -> int:
    """Above zero just when insurance pays."""
    return 3 * view.unseen[10] - sum(view.unseen.values())


def in_words(view: View) -> str:
    return f"With {view.unseen[10]} tens in {sum(view.unseen.values())} unseen cards"


@Puzzle
def insure(strategy: object) -> str:
    views = deep_shoe_views()
    offers = [view for view in views if view.phase == "insurance" and surplus_of_tens(view)]  # no toss-up
    answers = [_action(strategy, view) for view in offers]
    insured = [answer == "insure" for answer in answers]
    pays = [surplus_of_tens(view) > 0 for view in offers]
    if insured != pays:
        place = next(place for place in range(len(offers)) if insured[place] != pays[place])
        case = f"{in_words(offers[place])} it chose to {answers[place]}."
        raise Wrong(f"{case} {_insurance_hint(insured, pays)}")
    chart = figures.best_chart(bj51.Rules.casino())
    for view in views:
        if view.phase == "playing" and (action := _action(strategy, view)) != chart.action(view):
            raise Wrong(f"“{view.prompt}” It chose to {action}, and the chart would {chart.action(view)}.")
    return (
        f"It insured {sum(insured)} of {len(offers)} offers, just those with more than a third tens unseen."
    )


def _action(strategy: object, view: View) -> str:
    action = call(strategy, view)
    if not isinstance(action, str) or action not in view.actions:
        raise Wrong(f"“{view.prompt}” It returned {shown(action)}, which is not one of view.actions.")
    return action


def _insurance_hint(insured: list[bool], pays: list[bool]) -> str:
    if not any(insured):
        return f"It declined all {len(insured)} offers. At 2 to 1, how often must you win to break even?"
    if all(insured):
        return f"It insured all {len(insured)} offers. At 2 to 1, how often must you win to break even?"
    right = sum(mine == best for mine, best in zip(insured, pays, strict=True))
    return f"It is right in {right} of {len(pays)} offers." if right else "Its test is inverted."


@Puzzle
def tags(answer: object) -> str:
    try:
        chosen = read_tags(answer)
    except Error:
        raise Wrong(f"Give a list of ten whole numbers, ace first, not {shown(answer)}.") from None
    if (largest := max(chosen, key=abs)) not in range(-_LARGEST_TAG, _LARGEST_TAG + 1):
        raise Wrong(f"A tag of {largest} is outside −{_LARGEST_TAG} to {_LARGEST_TAG}.")
    ranks = [*chosen, *[chosen[-1]] * 3]  # a jack, queen and king are tens too
    if sum(ranks):
        raise Wrong(f"A whole deck, with its 16 tens, adds up to {4 * sum(ranks)}, and not to 0.")
    if not any(chosen):
        raise Wrong("Every tag is 0, so nothing is counted.")
    prices = removal_effects(ORDINARY)
    match = correlation(ranks, [prices[card] for card in ("A", *"23456789", *["10"] * 4)])
    found = f"Their correlation with the prices is {match:.4f}"
    if match <= _GOAL:
        raise Wrong(f"{found}, so the signs are reversed." if match < -0.9 else f"{found}, short of {_GOAL}.")
    return f"{found}. Give them to bj51.simulate as its count, and see what the extra effort buys."
