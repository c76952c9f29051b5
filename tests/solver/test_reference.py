"""The fast solver against its plain recursive twin."""

import random

import pytest

import bj51
from bj51 import Rules
from bj51.game.odds import take_out, whole_shoe
from bj51.game.rulings import is_natural
from bj51.solver import reference
from bj51.solver.own_values import own_values
from bj51.solver.reference import Holding, Position
from bj51.solver.shoes import Situation
from worked_cases import cases


def cards_of(counts):
    return [value for value, count in enumerate(counts, 1) for _ in range(count)]


def random_case(seed, extras):
    """Rules, a hand, an up card, and a small shoe with enough tens that it cannot run out."""
    rng = random.Random(seed)
    flags = ["hits_soft_17", "surrender", "double_after_split", *extras]
    rules = Rules(decks=4, **{flag: rng.random() < 0.5 for flag in flags})
    first, up = rng.randint(1, 10), rng.choice([1, 10, rng.randint(2, 9), rng.randint(2, 9)])
    hand = (first, first if seed % 3 == 0 else rng.randint(2, 9))
    return rng, rules, hand, up, [rng.randint(1, 9) for _ in range(5)] + [10] * 6


def counts_and_seen(unseen, face_up, rules):
    counts = tuple(unseen.count(value) for value in range(1, 11))
    return counts, cards_of(take_out(whole_shoe(rules), [*unseen, *face_up]))


@pytest.mark.parametrize("seed", range(24))
def test_own_values_on_small_shoes(seed):
    rng, rules, hand, up, unseen = random_case(seed, ["marker_peek"])
    hole = rng.randint(2, 9) if seed % 4 == 0 else None
    counts, seen = counts_and_seen(unseen, [*hand, up, *([hole] if hole else [])], rules)
    plain = reference.action_values(Position(rules, (Holding(hand),), up, counts, hole))
    fast = bj51.action_values(hand, up, seen, rules, hole=hole)
    assert list(fast) == list(plain) and fast == pytest.approx(plain, abs=1e-12)


@pytest.mark.parametrize("seed", range(1, 4))
def test_joint_values_on_small_shoes(seed):
    rng, rules, hand, up, unseen = random_case(seed, [])
    other = (10, rng.choice([1, 3, 6]))
    counts, seen = counts_and_seen([*unseen, 10, 10], [*hand, *other, up], rules)
    plain = reference.action_values(Position(rules, (Holding(hand, 1), Holding(other, 4)), up, counts))
    assert bj51.joint_values(hand, other, up, (1, 4), seen, rules) == pytest.approx(plain, abs=1e-12)


@pytest.mark.parametrize("seed", range(20))
def test_casino_rules_on_small_shoes(seed):
    rng, rules, hand, up, unseen = random_case(seed, ["resplit_aces", "hit_split_aces", "hole_card"])
    rules = rules.changed(split_hands=rng.choice([1, 2]), double_on=rng.choice(["any", "9-11", "10-11"]))
    hand = (1, 1) if seed % 6 == 0 else hand
    counts, seen = counts_and_seen(unseen, [*hand, up], rules)
    plain = reference.action_values(Position(rules, (Holding(hand),), up, counts))
    fast = bj51.action_values(hand, up, seen, rules)
    assert list(fast) == list(plain) and fast == pytest.approx(plain, abs=1e-12)


@pytest.mark.parametrize(
    ("card", "up", "small", "among", "changes"),
    [
        (8, 6, [3], 1, {"marker_peek": True}),
        (8, 10, [1], 1, {"hole_card": False, "split_hands": 3}),
        (1, 7, [6], 1, {"resplit_aces": True}),
        (1, 1, [9], 1, {"hit_split_aces": True, "open_table": True}),
        (9, 5, [2], 2, {"double_after_split": False}),
        (9, 5, [2], 3, {}),
    ],
)
def test_a_split_by_the_plan(card, up, small, among, changes):
    rules = Rules(decks=4, split_hands=4).changed(**changes)
    hole = 7 if rules.open_table else None
    counts, _ = counts_and_seen([card] * 3 + small + [10] * 11, [], rules)
    plain = reference.action_values(Position(rules, (Holding((card, card), among=among),), up, counts, hole))
    fast = own_values(Situation(counts, up, rules, hole), (card, card), tuple(plain), among)
    assert fast == pytest.approx(plain, abs=1e-12)


def test_the_twin_gives_the_worked_values_on_whole_shoes():
    def values(text):
        return tuple("A23456789T".index(card) + 1 for card in text.split())

    checked = 0
    for case in cases("hole_values"):
        hand, (up,), hole = values(case["hand"]), values(case["up"]), values(case.get("hole", ""))
        if sum(hand) >= 14 and hand[0] != hand[1] and up >= 6 and not is_natural(hand):
            rules = Rules(**case["rules"])
            unseen = take_out(whole_shoe(rules), [*hand, up, *hole, *values(case["seen"])])
            plain = reference.action_values(Position(rules, (Holding(hand),), up, unseen, *hole))
            assert plain == pytest.approx(case["values"], abs=1e-9)
            checked += 1
    assert checked >= 10
