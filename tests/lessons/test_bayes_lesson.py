"""The code that "Is this shoe short of tens?" shows, against its widget, dealt shoes and the engine."""

from collections import Counter
from math import comb, perm

import pytest

import bj51
from bj51.game.odds import hole_chances, take_out, whole_shoe
from bj51_widgets.lessons.suspect_shoe import CUT, SuspectShoe, chance_short, suspect_shoe
from course import shown_code
from pressing import send


@pytest.fixture(scope="module")
def lesson():
    return shown_code("11-short-of-tens.ipynb", bj51=bj51, Counter=Counter, comb=comb, perm=perm)


@pytest.fixture(scope="module")
def shoes():
    return [suspect_shoe(str(seed)) for seed in range(400)]


def belief(shoe, cards):
    tens = sum(card.value == 10 for card in shoe[:cards])
    return chance_short(tens, cards - tens)


def test_the_line_is_the_lessons_rule_applied_one_card_at_a_time(lesson):
    widget = SuspectShoe()
    for size in (1, 10, 100, 100, 100):
        state = send(widget, "add", size=size)
    assert len(state["line"]) == CUT + 1 and state["batches"]["full"]
    chances, left, others = {96: 0.5, 72: 0.5}, {96: 96, 72: 72}, 216
    for card, drawn in zip(widget.presenter.cards, state["line"][1:], strict=False):
        ten = card.value == 10
        chances = lesson.bayes(chances, {h: (n if ten else others) / (n + others) for h, n in left.items()})
        left, others = {h: n - ten for h, n in left.items()}, others - (not ten)
        assert drawn == pytest.approx(chances[72], abs=1e-4)
    assert lesson.chance_short(0.5, 20, 80) == pytest.approx(chance_short(20, 80))


def test_a_shoe_is_six_decks_less_24_tens_or_none(shoes):
    whole = Counter(bj51.Rules(decks=6).cards)
    missing = Counter(tuple(card.value for card in (whole - Counter(shoe)).elements()) for shoe in shoes)
    assert missing.keys() == {(), (10,) * 24} and 160 < missing[()] < 240


def test_short_shoes_are_caught_as_often_as_the_lesson_says_and_fair_ones_seldom(lesson, shoes):
    short = [shoe for shoe in shoes if len(shoe) == 288]
    for cards in (108, 162, CUT):
        accused = [shoe for shoe in shoes if belief(shoe, cards) >= 0.95]
        rightly = sum(len(shoe) == 288 for shoe in accused)
        assert rightly / len(short) == pytest.approx(lesson.caught(0.5, cards), abs=0.1)
        assert rightly >= 0.9 * len(accused)


def test_the_truth_waits_for_the_count_and_ends_the_shoe():
    widget = SuspectShoe()
    assert "holds" not in str(send(widget, "add", size=10))
    counted = send(widget, "again")
    assert counted["finding"].startswith("It is short: it holds 72 tens. After 10 cards")
    assert send(widget, "add", size=1)["line"] == counted["line"]
    another = send(widget, "again")
    assert (another["line"], another["earlier"], another["cards"]) == ([0.5], counted["line"], [])
    send(widget, "add", size=100)
    chance = 1 - belief(widget.presenter.cards, 100)
    assert send(widget, "again")["finding"].endswith(f"96 tens. After 100 cards, you gave that {chance:.0%}.")


def test_the_peek_agrees_with_the_engine(lesson):
    engines = hole_chances(take_out(whole_shoe(bj51.Rules()), [10, 6, 1]), 1)
    assert lesson.hole == pytest.approx({**engines, 10: 0})
