import copy
import random

import numpy as np
import pytest

import bj51
from bj51 import Rules
from bj51.chart import PAIR_PLAYS, TOTAL_PLAYS, Chart

FIRST = ("hit", "stand", "double", "split", "surrender")


@pytest.mark.parametrize(
    ("typed", "cell", "play"),
    [
        (("Hard16", 10, "Stand"), ("hard 16", "T"), "stand"),
        (("hard 16", "k", "surrender"), ("hard 16", "T"), "surrender/hit"),
        (("hard 17", np.int64(1), "surrender"), ("hard 17", "A"), "surrender/stand"),
        ((" soft 18", "6", "double"), ("soft 18", "6"), "double/stand"),
        (("hard 9", "ace", "Double / Hit"), ("hard 9", "A"), "double/hit"),
        (("pair of 10s", "10", "P"), ("pair T", "T"), "split"),
        (("pair of aces", 2, "surrender"), ("pair A", "2"), "surrender/split"),
        (("hard 11", 6, "D"), ("hard 11", "6"), "double/hit"),
        (("soft 18", 6, "d"), ("soft 18", "6"), "double/stand"),
        (("soft 17", 6, "D/S"), ("soft 17", "6"), "double/stand"),
        (("soft 17", 6, "DS"), ("soft 17", "6"), "double/stand"),
        (("soft 18", 6, "double, else hit"), ("soft 18", "6"), "double/hit"),
        (("hard 16", 9, "R"), ("hard 16", "9"), "surrender/hit"),
        (("hard 16", 9, "SUR"), ("hard 16", "9"), "surrender/hit"),
        (("hard 16", 9, "Us"), ("hard 16", "9"), "surrender/stand"),
        (("hard 16", 9, "Su/S"), ("hard 16", "9"), "surrender/stand"),
        (("pair 8", 9, "SP"), ("pair 8", "9"), "split"),
        (("pair 8", 9, "Y"), ("pair 8", "9"), "split"),
        (("pair 8", "A", "R/P"), ("pair 8", "A"), "surrender/split"),
        (("pair 7", "T", "Rs"), ("pair 7", "T"), "surrender/stand"),
        (("pair 7", "T", "R"), ("pair 7", "T"), "surrender/hit"),
        (("pair 5", 9, "D"), ("pair 5", "9"), "double/hit"),
        (("pair 9", 7, "S"), ("pair 9", "7"), "stand"),
    ],
)
def test_cells_are_written_as_people_type(typed, cell, play):
    chart = Chart()
    chart[typed[:2]] = typed[2]
    assert chart.differences(Chart()) == [(*cell, play, Chart()[cell])]


@pytest.mark.parametrize(
    ("cell", "play"),
    [
        ("hard 16", "hit"),
        (("hard 21", 2), "hit"),
        ((16, 2), "hit"),
        (("hard 16", 11), "hit"),
        (("hard 16", True), "hit"),
        (("hard 16", 2), "split"),
        (("hard 16", 2), None),
        (("hard 16", 2), "Ph"),
        (("hard 16", 2), "H/S"),
        (("pair 8", 2), "X"),
    ],
)
def test_a_bad_cell_is_refused(cell, play):
    chart = Chart()
    with pytest.raises(bj51.Error):
        chart[cell] = play
    assert chart == Chart()


@pytest.mark.parametrize(
    ("letters", "otherwise"),
    [("Ph", "hit"), ("P/H", "hit"), ("Ps", "stand"), ("Pd", "double/hit"), ("Y/N", "no split")],
)
def test_some_letters_split_only_if_a_split_hand_may_double(letters, otherwise):
    doubling, not_doubling = Chart(), bj51.basic_strategy(Rules(double_after_split=False))
    doubling["pair 4", 5] = not_doubling["pair 4", 5] = letters
    assert (doubling["pair 4", 5], not_doubling["pair 4", 5]) == ("split", otherwise)


def test_a_chart_takes_its_first_wish_that_is_offered():
    chart = Chart()
    chart["pair 8", "A"], chart["hard 16", "A"] = "surrender/split", "double/stand"
    offers = [FIRST, FIRST[:4], FIRST[:3], FIRST[:2], ("insure", "decline")]
    assert [
        chart.choose([8, 8], 1, offer) for offer in offers
    ] == "surrender split double stand decline".split()  # noqa: SIM905
    assert chart.choose([1, 6], 5, FIRST[:2]) == "stand"
    chart["pair 7", "T"] = "stand"
    assert [chart.choose(hand, 10, FIRST) for hand in ([7, 7], [8, 6], [7, 4, 3])] == ["stand", "hit", "hit"]
    assert Chart.copy_riemann(Rules(hits_soft_17=True)).choose([1, 6], 5, FIRST[:2]) == "hit"


def test_a_chart_shows_every_cell():
    chart = bj51.basic_strategy()
    assert "hard 16  S  S  S  S  S  H  H  H  H  H" in repr(chart).splitlines()
    assert chart._repr_html_().count("<td title=") == len(list(chart)) == 360


def test_a_files_name_may_start_with_a_tilde(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Chart.copy_riemann().to_csv("~card.csv")
    assert Chart.from_csv("~card.csv") == Chart.from_csv(tmp_path / "~card.csv") == Chart.copy_riemann()


def test_edits_reach_no_other_chart():
    chart = bj51.basic_strategy()
    for edited in (bj51.basic_strategy(), chart.copy(), copy.copy(chart)):
        edited["hard 20", 6] = "hit"
        assert edited != chart == bj51.basic_strategy()


def test_no_one_cell_improves_basic_strategy():
    rules, chooser = Rules(surrender=True, split_hands=4), random.Random(51)
    best, edge = bj51.basic_strategy(rules), bj51.chart_edge(rules=rules)
    # Where two neighbours differ, the choice is closest.
    close = [(r, u) for r, u, play in best if u in "23456789" and best[r, int(u) + 1] != play]
    for row, up in chooser.sample(close, 4):
        for play in PAIR_PLAYS if row.startswith("pair") else TOTAL_PLAYS:
            chart = best.copy()
            chart[row, up] = play
            assert bj51.chart_edge(chart, rules) <= edge + 1e-12


def test_the_familiar_six_deck_plays():
    chart = bj51.basic_strategy(Rules(decks=6, marker=False, surrender=True))
    rows = {line[:7].strip(): " ".join(line[7:].split()) for line in repr(chart).splitlines()}
    assert rows["hard 11"] == "Dh Dh Dh Dh Dh Dh Dh Dh Dh H"
    assert rows["hard 12"] == "H H S S S H H H H H"
    assert rows["soft 18"] == "S Ds Ds Ds Ds S S H H H"
    assert rows["pair 9"] == "P P P P P - P P - -"
    assert chart["hard 15", "T"] == "surrender/hit"


def test_the_marker_is_a_two_taken_out():
    assert bj51.chart_edge(rules=Rules(marker=False), without="2") == pytest.approx(
        bj51.chart_edge(), abs=1e-9
    )


def test_a_shoe_with_no_aces_keeps_its_soft_rows():
    changed = bj51.basic_strategy(without="A A A A").differences(bj51.basic_strategy())
    assert changed
    assert not [cell for cell in changed if cell.row.startswith("soft") or cell.up == "A"]


def test_refusals():
    with pytest.raises(bj51.Error, match="chart"):
        bj51.chart_edge(Rules())
    with pytest.raises(bj51.Error, match="run out"):
        bj51.basic_strategy(without=Rules().cards[:-5])
    with pytest.raises(bj51.Error, match="130 points"):
        bj51.basic_strategy(Rules(split_hands=4), without=Rules().cards[:-13])
