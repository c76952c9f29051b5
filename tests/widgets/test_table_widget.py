import datetime

import pytest

import bj51
from bj51_widgets import PracticeTable, SavedTable, TableWidget
from bj51_widgets.old_panel import Message
from servers import wait_for

ADA, BOB = "a" * 32, "b" * 32


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("BJ51_HOME", str(tmp_path))
    return tmp_path


def send(widget, do, **fields):
    widget._receive(Message({"do": do, "version": widget.state.get("version"), **fields}))
    return widget.state


def seated(name="main", visitor=ADA, **fields):
    widget = SavedTable(name)
    send(widget, "hello", visitor=visitor, **fields)
    return widget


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
    widget._receive(Message(content))
    assert widget.state["error"] and "Something went wrong" not in widget.state["error"]
    assert widget.table.view == before


@pytest.mark.parametrize("visitor", ["../../etc/passwd", "A" * 32, "a" * 32 + "\n", "", 7])
def test_a_bad_visitor_id_never_nears_a_path(home, visitor):
    widget = seated(visitor=visitor)
    assert widget.state["error"] and send(widget, "deal", version=0)["felt"] is None
    assert list(home.iterdir()) == []


def test_the_page_cannot_write_traits():
    widget = TableWidget()
    widget.set_state({"state": {"version": 9}, "_esm": "x"})
    assert widget.state["version"] == 0 and widget._esm != "x"


def test_an_unexpected_failure_and_a_damaged_bank_show_on_the_table(home, monkeypatch):
    widget = TableWidget()
    monkeypatch.setattr(widget.table, "deal", lambda *stakes, version: 1 / 0)
    assert "ZeroDivisionError" in send(widget, "deal")["error"]
    (home / "visitors" / BOB).mkdir(parents=True)
    (home / "visitors" / BOB / "bank.db").write_text("not a bank at all")
    assert "damaged" in seated(visitor=BOB).state["error"]


def test_the_daily_table_follows_the_visitors_date_unless_given_one():
    widget = seated("daily", today="2026-12-20")
    assert widget.state["felt"]["lettering"][1].startswith("Sunday: 6 decks · Riemann hits soft 17")
    assert send(widget, "deal", today="2026-12-21")["week"]["today"] == 1
    assert widget.table.view.round.rules.decks == 4
    fixed = TableWidget(bj51.Table.daily(datetime.date(2026, 12, 20)))
    assert send(fixed, "hello", today="2026-12-21")["week"]["today"] == 0


@pytest.mark.parametrize(
    ("typed", "cause"), [("101", "bank holds 100"), ("1.5", "whole number"), ("", "whole")]
)
def test_a_daily_stake_that_cannot_be_dealt_says_why(typed, cause):
    widget = seated("daily")
    assert cause in send(widget, "stake", spot=1, jbits=typed)["stakes"]["problem"]
    assert cause in send(widget, "deal")["error"]


def test_classic_settings_show_their_effect_and_are_kept():
    state = send(seated("classic"), "setting", name="blackjack_pays", value="6:5")
    pays = {option["value"]: option["effect"] for option in state["settings"]["fields"][-1]["options"]}
    gain = bj51.chart_edge() - bj51.chart_edge(rules=bj51.Rules(blackjack_pays="6:5"))
    assert (pays["6:5"], pays["3:2"]) == ("now", f"+{100 * gain:.2f}")
    assert seated("classic").table.rules.blackjack_pays == "6:5"
    assert seated("main").table.rules == bj51.Rules()


def test_reset_brings_the_same_deal_back():
    widget = PracticeTable("T 9 6 8", stakes=(2,))
    first = send(widget, "deal")["felt"]
    send(widget, "act", action="hit")
    assert send(widget, "reset")["scores"][0]["value"] == "100 jbits"
    assert send(widget, "deal")["felt"] == first


def coach_says(widget):
    wait_for(lambda: not widget.state["coach"]["headline"].startswith("Working"), seconds=90)
    return widget.state["coach"]


def test_the_coach_advises_and_then_marks_the_choices():
    widget = TableWidget(bj51.Table(stack="T 5 T 6 4 9 2"))
    assert send(widget, "deal")["coach"] is None
    send(widget, "coach", on=True)
    coach = coach_says(widget)
    assert coach["headline"] == "Best play: stand" and "you would hit" in coach["changed"]
    assert dict(coach["unseen"])["10"] == 14
    for action in ("hit", "stand", "stand"):
        send(widget, "act", action=action)
    assert [item["best"] for item in coach_says(widget)["review"]] == [False, True, False]
    assert "hit gave up 0.0121" in widget.state["coach"]["review"][0]["verdict"]
    widget.close()


def test_a_slow_split_neither_holds_a_click_nor_outlives_its_hand():
    widget = TableWidget(bj51.Table(rules=bj51.Rules(decks=8), stack="2 T 2 2 9 7"), coach=True)
    assert "bars" not in send(widget, "deal")["coach"]
    assert send(widget, "act", action="stand")["felt"]["prompt"].startswith("Spot 2")
    assert [bar["action"] for bar in coach_says(widget)["bars"]] == ["hit", "stand", "double"]
    widget.close()
