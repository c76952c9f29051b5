"""The card remover speaks only of hands that the short deck can deal."""

import pytest

import bj51
from bj51.figures.games import ORDINARY
from bj51.text.reader import read_cards
from bj51_widgets.lessons.card_remover import CardRemover, solve


def test_without_fives_there_is_no_five_up_no_pair_of_them_and_no_soft_16_to_double():
    state = CardRemover("5 5 5 5").state
    assert not [text for text in state["reversals"] if "Soft 16" in text or "against 5" in text]
    for grid in state["grids"]:
        assert "5" not in grid["ups"] and "pair 5" not in [row["row"] for row in grid["rows"]]


def test_a_pair_that_takes_the_last_two_cards_has_no_square_under_its_own_rank():
    whole, short = CardRemover("8 8").state["grids"]
    (eights,) = [row for row in short["rows"] if row["row"] == "pair 8"]
    assert [up for up, cell in zip(short["ups"], eights["cells"], strict=True) if cell is None] == ["8"]
    assert all(all(row["cells"]) for row in whole["rows"])


@pytest.mark.parametrize("without", ["A A A A", "2 2 2 2", "2 2"])
def test_every_reversal_is_worth_something(without):
    deck, best = solve(tuple(read_cards(without, ORDINARY))), bj51.basic_strategy(ORDINARY, without=without)
    assert deck.reversed
    for cell, old_play in deck.reversed.items():
        chart = best.copy()
        chart[cell] = old_play
        assert bj51.chart_edge(chart, ORDINARY, without=without) < deck.edge - 1e-10, cell
