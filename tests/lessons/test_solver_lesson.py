"""The solver that "Build the solver" shows, against the real one."""

from collections import Counter
from functools import cache
from itertools import permutations

import pytest

import bj51
from course import shown_code


@pytest.fixture
def solver():
    return vars(shown_code("08-build-the-solver.ipynb", Counter=Counter, cache=cache, bj51=bj51))


def assert_agrees(solver, you, up):
    exact = bj51.action_values(you, [up])
    for action in ("hit", "stand"):
        assert solver[action](you, (up,)) == pytest.approx(exact[action], abs=1e-12), (action, you, up)


@pytest.mark.parametrize("up", range(1, 11))
def test_it_agrees_on_a_ten_with_6_to_10(solver, up):
    for card in range(6, 11):
        assert_agrees(solver, (card, 10), up)


@pytest.mark.parametrize(
    ("you", "up"),
    [((1, 7), 10), ((1, 1, 8), 9), ((5, 6), 10), ((7, 7), 1), ((2, 2, 2, 10), 7), ((1, 1, 1, 1, 4, 8), 10)],
)
def test_it_agrees_on_soft_low_and_long_hands(solver, you, up):
    assert_agrees(solver, you, up)


@pytest.mark.parametrize(("up", "blackjack"), [(1, 10), (10, 1), (6, None)])
def test_your_next_card_is_what_counting_every_deal_gives(solver, up, blackjack):
    unseen = list((solver["DECK"] - Counter([10, 6, up])).elements())
    deals = Counter(card for hole, card in permutations(unseen, 2) if hole != blackjack)
    counted = {card: count / deals.total() for card, count in deals.items()}
    assert dict(solver["your_next"]((10, 6), (up,))) == pytest.approx(counted)
