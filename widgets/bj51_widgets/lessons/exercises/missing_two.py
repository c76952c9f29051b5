"""The exercises of "The missing 2♣"."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import combinations_with_replacement
from random import Random
from statistics import mean
from typing import Any

import bj51
from bj51.figures.edges import removal_effects
from bj51.figures.games import ORDINARY
from bj51.game.odds import take_out, whole_shoe
from bj51.rules import CENTS_PER_JBIT
from bj51.text.reader import read_cards
from bj51_widgets.lessons.exercise import Exercise, Puzzle
from bj51_widgets.lessons.marking import Wrong
from bj51_widgets.plots.units import faces, percent

_MOST_CARDS, _GOAL = 4, 0.03


def _stacks(random: Random) -> Iterator[tuple[str, range]]:
    yield from [("10 9 8", range(20)), ("10 A 10", range(20))]
    cards = [*map(str, range(2, 11))]
    for up in ["A", *cards] * 2:
        start = random.randrange(1000)
        yield f"{random.choice(cards)} {up} {random.choice(cards)}", range(start, start + 10)
    yield "A 10 7", range(0, 60, 3)


@cache
def _nets(stack: str, seeds: range) -> list[float]:
    """The jbits won by standing, in each round that gets that far."""
    tables = [bj51.Table(seed=seed, stack=stack) for seed in seeds]
    return [(table.act("stand").net_cents or 0) / CENTS_PER_JBIT for table in tables if table.deal(1).actions]


sample = Exercise(
    lambda stack, seeds: mean(_nets(stack, seeds)),
    _stacks,
    mistakes={
        "That is the total. Divide it by the rounds that you played.": lambda stack, seeds: sum(
            _nets(stack, seeds)
        ),
        "You count the rounds that his blackjack ends. Leave them out.": lambda stack, seeds: (
            sum(net + 1 for net in _nets(stack, seeds)) / len(seeds) - 1  # each of the others loses 1
        ),
        "You skip his blackjacks, but still divide by all of the seeds.": lambda stack, seeds: (
            sum(_nets(stack, seeds)) / len(seeds)
        ),
        "That is the share of wins. A loss counts −1.": lambda stack, seeds: mean(
            net > 0 for net in _nets(stack, seeds)
        ),
    },
    praise="Now give it 100 seeds, then 10,000, and compare each answer with the exact value.",
)


def _doubles(random: Random) -> Iterator[tuple[list[int], int]]:
    hands = [hand for hand in combinations_with_replacement(range(2, 11), 2) if sum(hand) >= 11]
    for place, hand in enumerate(sorted(hands, key=sum)):
        yield random.sample(hand, 2), 2 + place % 8


def _doubled(
    hand: list[int], up: int, stakes: int = 2, deck: tuple[int, ...] = (), rescue: bool = False
) -> float:
    """A double's value, with one step open to a mistake."""
    deck = deck or take_out(whole_shoe(bj51.Rules()), [*hand, up])
    value = 0.0
    for card, count in enumerate(deck, 1):
        points = sum(hand) + card
        for his, chance in bj51.dealer_outcomes([up], seen=[*hand, card]).items():
            if points > 21 and not rescue:
                net = -1
            else:
                net = 1 if his == "bust" else (points > int(his)) - (points < int(his))
            value += count / sum(deck) * chance * net
    return stakes * value


double = Exercise(
    lambda hand, up: bj51.action_values(hand, [up])["double"],
    _doubles,
    mistakes={
        "That is the value at one stake. A double puts up two.": partial(_doubled, stakes=1),
        "You give the ten values equal chances. Count the cards of each.": partial(_doubled, deck=(1,) * 10),
        "You draw from all 51 cards, but three of them are on the table.": partial(
            _doubled, deck=whole_shoe(bj51.Rules())
        ),
        "You let a hand over 21 win. It has bust, and has already lost.": partial(_doubled, rescue=True),
    },
    praise="That agrees with the solver: an average over your card, of an average over his.",
)


@Puzzle
def remove(without: Any) -> str:
    cards = read_cards(without, ORDINARY)
    if len(cards) > _MOST_CARDS:
        raise Wrong(f"That takes out {len(cards)} cards, and the limit is {_MOST_CARDS}.")
    edge = bj51.chart_edge(rules=ORDINARY, without=cards)
    result = f"Without {faces(cards) or 'any card'} the edge is {percent(edge)}."
    if edge > _GOAL:
        return f"{result} Small effects add up, and that is all there is to counting cards."
    prices = removal_effects(ORDINARY)
    price_of = {card: prices["A" if card.value == 1 else str(card.value)] for card in cards}
    cheapest = min(cards, key=price_of.__getitem__, default=None)
    if cheapest and price_of[cheapest] < 0:
        raise Wrong(f"{result} The {cheapest!r} is on your side, so taking it out lowers your edge.")
    if cheapest is None or len(cards) < _MOST_CARDS:
        raise Wrong(f"{result} You may take out {_MOST_CARDS - len(cards)} more.")
    raise Wrong(f"{result} The price list has a better card to take than the {cheapest!r}.")
