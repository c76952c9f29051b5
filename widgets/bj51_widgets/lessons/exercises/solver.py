"""The exercises of "Build the solver". Hands are tuples of values, and `him` holds the up card alone."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from random import Random

import bj51
from bj51.cards import total_of_values
from bj51.game.odds import hole_chances, take_out, whole_shoe
from bj51_widgets.lessons.exercise import Exercise

Hand = tuple[int, ...]
Chances = dict[int, float]
Draw = Callable[[Hand, Hand], Chances]
Value = Callable[[Hand, Hand], float]

_NO_PEEK = "It draws from all the unseen cards alike, which forgets the peek. Use your_next."
_HOLE_CARD = "It gives your card the chances of his hole card. Use your_next."
_SHUFFLING_ERROR = 0.035  # over seven standard errors, for 20,000 shuffles of each pile


def _hands(random: Random) -> Iterator[tuple[Hand, Hand]]:
    """Hard, soft and long hands against every up card. The lowest, whose trees are large, come last."""
    hard = [(10, card) for card in range(10, 1, -1)]
    others = [(1, 9), (1, 7), (10, 4, 2), (1, 5, 10), (5, 6, 10), (9, 6), (8, 5), (6, 5)]
    ups = [up for _ in range(2) for up in random.sample(range(1, 11), 10)]
    yield from ((you, (up,)) for you, up in zip([*hard, *others], ups, strict=False))
    yield from [((10, 6), (1,)), ((10, 2), (6,)), ((6, 1), (9,)), ((1, 5), (9,)), ((2, 3), (10,))]


def _piles(random: Random) -> Iterator[list[int]]:
    """At most half of each is tens, so that at least half of the shuffles are kept."""
    for tens, size in [(1, 3), (2, 4), (3, 6), (1, 5), (1, 2), (2, 7), (4, 9)]:
        yield random.sample([10] * tens + random.sample(range(1, 10), size - tens), size)


def _by_counts(formula: Callable[[int, int], float]) -> Callable[[list[int]], float]:
    return lambda pile: formula(pile.count(10), len(pile))


def _unseen(*cards: int) -> tuple[int, ...]:
    return take_out(whole_shoe(bj51.Rules()), cards)


def _any_unseen(you: Hand, him: Hand) -> Chances:
    unseen = _unseen(*you, *him)
    return {card: count / sum(unseen) for card, count in enumerate(unseen, 1) if count}


def _hole(you: Hand, him: Hand) -> Chances:
    return hole_chances(_unseen(*you, *him), him[0])


@cache
def _your_next(you: Hand, him: Hand) -> Chances:
    piles = [(chance, _any_unseen(you, (*him, hole))) for hole, chance in _hole(you, him).items()]
    return {card: sum(chance * pile.get(card, 0) for chance, pile in piles) for card in _any_unseen(you, him)}


def _after_a_card(you: Hand, him: Hand, draw: Draw, then: Value) -> float:
    return sum(chance * then(tuple(sorted((*you, card))), him) for card, chance in draw(you, him).items())


@cache
def _stand_even_if_bust(you: Hand, him: Hand) -> float:
    points, endings = total_of_values(you).points, bj51.dealer_outcomes(him, seen=you)
    wins = endings["bust"] + sum(endings[his] for his in range(17, 22) if his < points)
    return wins - sum(endings[his] for his in range(17, 22) if his > points)


def _stand(you: Hand, him: Hand) -> float:
    return -1 if total_of_values(you) > 21 else _stand_even_if_bust(you, him)


@cache
def _best(you: Hand, him: Hand) -> float:
    if total_of_values(you) >= 21:
        return _stand(you, him)
    values = bj51.action_values(you, him)
    return max(values["hit"], values["stand"])


def _double(you: Hand, him: Hand, draw: Draw = _your_next, then: Value = _stand) -> float:
    return 2 * _after_a_card(you, him, draw, then)


@cache
def _copy(you: Hand, him: Hand, stands_on: int = 17, draw: Draw = _your_next, end: Value = _stand) -> float:
    if total_of_values(you) >= stands_on:
        return end(you, him)
    return _after_a_card(you, him, draw, lambda hand, up: _copy(hand, up, stands_on, draw, end))


def _one_hit_then_best(you: Hand, him: Hand) -> float:
    return _stand(you, him) if total_of_values(you) >= 17 else _after_a_card(you, him, _your_next, _best)


def _cost_of_copying() -> str:
    cost = _best((10, 6), (6,)) - _copy((10, 6), (6,))
    return f"On 10 and 6 against a 6, copying him costs {cost:.2f} jbits. That is what the maximum is worth."


double = Exercise(
    _double,
    lambda random: ((you, him) for you, him in _hands(random) if len(you) == 2),
    mistakes={
        "It forgets that the stake is doubled.": lambda you, him: _double(you, him) / 2,
        "It lets a bust hand stand. Over 21, you have lost.": partial(_double, then=_stand_even_if_bust),
        "It goes on to play best, but a double takes exactly one card.": partial(_double, then=_best),
        _NO_PEEK: partial(_double, draw=_any_unseen),
        _HOLE_CARD: partial(_double, draw=_hole),
    },
    praise="It agrees with the coach’s solver. With no choice after the card, it needs no maximum.",
)

peek = Exercise(
    _by_counts(lambda tens, n: tens / (n - 1)),
    _piles,
    mistakes={
        "That is the chance before the peek: the blackjacks are still in.": _by_counts(
            lambda tens, n: tens / n
        ),
        "That is its share of all the shuffles. Divide by those that you kept.": _by_counts(
            lambda tens, n: (n - tens) / n * tens / (n - 1)
        ),
        "That is the chance when he does have blackjack.": _by_counts(lambda tens, n: (tens - 1) / (n - 1)),
    },
    praise="Throwing out the cases that did not happen is all that a conditional probability does.",
    within=_SHUFFLING_ERROR,
)

copy = Exercise(
    _copy,
    _hands,
    mistakes={
        "It hits on 17, where Riemann stands.": partial(_copy, stands_on=18),
        "It stands on 16, where Riemann draws.": partial(_copy, stands_on=16),
        "It plays best, but Riemann's rule leaves no choice.": _best,
        "After one card it plays best, as hit does. Riemann keeps to his rule.": _one_hit_then_best,
        "It lets a bust hand stand. Over 21, you have lost.": partial(_copy, end=_stand_even_if_bust),
        _NO_PEEK: partial(_copy, draw=_any_unseen),
        _HOLE_CARD: partial(_copy, draw=_hole),
    },
    praise=_cost_of_copying,
)
