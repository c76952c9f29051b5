import datetime

import pytest

import bj51
from bj51_widgets import PracticeTable, TableWidget
from widgets.tables import BOB, play, seated, send


def test_calls_in_a_cell_move_the_picture_and_the_stakes_stay():
    table = bj51.Table(stack="T 9 8 5 7 5 9 T")
    widget = TableWidget(table)
    assert widget.state["stakes"]["jbits"] == ["1", "1"]
    table.deal(2, 0, 4)
    assert widget.state["felt"]["prompt"].startswith("Spot 1, 15 against my 8")
    assert widget.state["stakes"]["jbits"] == ["2", "0", "4"]
    assert widget.state["buttons"]["split"] == "A split needs two cards of equal value."


def test_a_repeated_click_does_not_act_on_the_next_hand():
    widget = TableWidget(bj51.Table(stack="T T 8 5 6 9"))
    version = send(widget, "deal")["version"]
    send(widget, "act", action="stand", version=version)
    assert "moved on" in send(widget, "act", action="stand", version=version)["error"]
    assert widget.table.view.hands[1].decisions == ()


@pytest.mark.parametrize(
    "content",
    [
        None,
        [],
        {"do": 5},
        {"do": "close"},
        {"do": "deal"},
        {"do": "deal", "version": True},
        {"do": "deal", "version": 0, "request": ["x"]},
        {"do": "act", "action": ["hit"], "version": 0},
        {"do": "stake", "spot": 0, "jbits": "1"},
        {"do": "stake", "spot": 1, "jbits": "1" * 5000},
        {"do": "setting", "name": "decks", "value": "2"},
        {"do": "restore", "confirmed": True},
        {"do": "fresh_batch"},
        {"do": "hello", "visitor": BOB},
    ],
)
def test_malformed_messages_are_refused_in_words(content):
    widget = seated()
    before = widget.table.view
    widget.presenter.receive(content)
    assert widget.state["error"] and "Something went wrong" not in widget.state["error"]
    assert widget.table.view == before


@pytest.mark.parametrize("visitor", ["../../etc/passwd", "A" * 32, "a" * 32 + "\n", "", 7])
def test_a_bad_visitor_id_never_nears_a_path(home, visitor):
    widget = seated(visitor=visitor)
    assert widget.state["error"] and send(widget, "deal", version=0)["waiting"]
    assert list(home.iterdir()) == []


def test_the_page_cannot_write_traits():
    widget = TableWidget()
    widget.set_state({"state": {"version": 9}, "_esm": "x"})
    assert widget.state["version"] == 0 and widget._esm != "x"


def test_an_unexpected_failure_shows_on_the_table(monkeypatch):
    widget = TableWidget()
    monkeypatch.setattr(widget.table, "deal", lambda *stakes, version: 1 / 0)
    assert "ZeroDivisionError" in send(widget, "deal")["error"]


def test_a_daily_table_that_was_given_its_day_keeps_it():
    fixed = TableWidget(bj51.Table.daily(datetime.date(2026, 12, 20)))
    assert send(fixed, "hello", today="2026-12-21")["week"]["today"] == 0


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("101", "bank holds 100"), ("1.5", "whole number"), ("1,5", "whole number"), ("", "whole")],
)
def test_a_daily_stake_that_cannot_be_dealt_says_why(typed, cause):
    widget = seated("daily")
    assert cause in send(widget, "stake", spot=1, jbits=typed)["stakes"]["problem"]
    assert cause in send(widget, "deal")["error"]


def test_reset_brings_the_same_deal_back():
    widget = PracticeTable("T 9 6 8", stakes=(2,))
    first = send(widget, "deal")["felt"]
    send(widget, "act", action="hit")
    assert send(widget, "reset")["scores"][0]["value"] == "100 jbits"
    assert send(widget, "deal")["felt"] == first


def test_a_spot_that_sat_out_shows_the_stake_chosen_for_the_next_round():
    widget = TableWidget(bj51.Table(stack="T 7 9 T"))
    send(widget, "stake", spot=2, jbits="0")
    assert play(widget, "deal", "stand")["felt"]["spots"][1]["stake"] is None
    assert send(widget, "stake", spot=2, jbits="4")["felt"]["spots"][1]["stake"] == "4"


@pytest.mark.parametrize("typed", ["1000", "1,000", "1 000", " 1’000 ", "1\u202f000"])
def test_a_stake_may_have_its_thousands_parted(typed):
    widget = TableWidget(bj51.Table.daily(bank=bj51.Bank(opening_jbits=5000)), spots=1)
    send(widget, "stake", spot=1, jbits=typed)
    play(widget, "deal")
    assert widget.table.view.round.stakes == (1000,)
