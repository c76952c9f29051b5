"""A visitor's own tables: what is kept, what is said about it, and what another tab or table changes."""

import datetime
import json

import pytest

import bj51
from bj51.replay import read_export, replay
from bj51_widgets import SavedTable, TableWidget
from pressing import elsewhere, never
from widgets.tables import ADA, BOB, download, play, seated, send

MONDAY = datetime.date(2026, 12, 21)


def lose_everything(bank):
    table = bj51.Table.daily(MONDAY, stack="T T 7 T", bank=bank)
    table.deal(100)
    table.act("stand")


def test_before_hello_the_felt_is_empty_and_every_button_is_off():
    state = SavedTable("classic").state
    assert state["scores"] == [{"label": "Bank", "value": "…"}]
    assert state["felt"]["spots"][0]["hands"] == [] and all(state["buttons"].values())
    assert state["buttons"].keys() == seated("classic").state["buttons"].keys()


def test_a_bank_that_lies_on_another_table_is_offered_no_fresh_batch(bank):
    daily = bj51.Table.daily(MONDAY, stack="T 7 T T  T 9 8 T", bank=bank)
    daily.deal(50)
    daily.act("stand")
    daily.deal(150)
    widget = seated()
    assert "open at the Daily table" in widget.state["stakes"]["problem"]
    assert widget.state["fresh_batch"] is None
    assert "open at the Daily table" in send(widget, "fresh_batch")["error"]
    assert bank.funds == (0, 5000)
    daily.act("stand")
    assert "casual score of 50" in send(widget, "hello", visitor=ADA)["fresh_batch"]


def test_only_a_table_that_is_saved_says_so():
    kept, blocked = seated().state, seated(visitor=BOB, no_storage=True, no_cookies=True).state
    assert (kept["saved"], kept["saving_warning"]) == (True, None)
    assert not blocked["saved"] and "will be lost" in blocked["saving_warning"]
    assert "saved" not in TableWidget().state


def test_a_bank_error_shows_a_visitor_no_path(home):
    (home / "visitors" / BOB).mkdir(parents=True)
    (home / "visitors" / BOB / "bank.db").write_text("not a bank at all")
    error = seated(visitor=BOB).state["error"]
    assert "cannot be read" in error and str(home) not in error


@pytest.mark.parametrize(
    ("request_", "fields"), [("log", {"open": True}), ("coach", {"on": False}), ("look", {})]
)
def test_any_request_in_a_second_tab_shows_the_round_that_goes_with_the_bank(bank, request_, fields):
    bj51.Table(stack="T T 7 9 8 T", bank=bank)
    one, two = seated(), seated()
    send(two, "log", open=True)
    latest = play(one, "deal", "stand", "stand")
    state = send(two, request_, **fields)
    assert (state["felt"], state["scores"]) == (latest["felt"], latest["scores"])
    assert state["log"]["entries"][0]["title"] == "Round 1: +2 jbits"


def test_a_setting_keeps_what_another_tab_has_set():
    one, two = seated("classic"), seated("classic")
    send(one, "setting", name="decks", value="2", jobs_run=never)
    assert send(two, "setting", name="surrender", value="yes", jobs_run=never)["error"] is None
    assert (two.table.rules.decks, two.table.rules.surrender) == (2, True)


def test_after_midnight_the_new_rules_are_shown_before_they_are_dealt(bank):
    bj51.Table.daily(MONDAY, stack="T T 7 9 8 T", bank=bank)
    widget = seated("daily", today="2026-12-20")
    assert widget.state["felt"]["lettering"][1].startswith("Sunday: 6 decks · Riemann hits soft 17")
    state = send(widget, "deal", today="2026-12-21")
    assert "It is now Monday" in state["error"] and widget.table.view.round_number == 0
    assert state["felt"]["lettering"][1].startswith("Monday") and state["week"]["today"] == 1
    assert send(widget, "deal", today="2026-12-21")["error"] is None
    assert widget.table.view.round.rules.decks == 4

    assert send(widget, "act", action="stand", today="2026-12-22")["notice"] is None
    assert "It is now Tuesday" in send(widget, "act", action="stand", today="2026-12-22")["notice"]
    assert send(widget, "deal", today="2026-12-22")["notice"] is None


def test_the_coach_and_chosen_stakes_outlast_a_reload_until_another_deal_is_made(bank):
    table = bj51.Table(stack="T T 7 9 8 T", bank=bank)
    widget = seated()
    send(widget, "coach", on=True)
    send(widget, "stake", spot=2, jbits="8")
    state = seated().state
    assert state["coach"] and state["stakes"]["jbits"] == ["1", "8"]
    assert seated("daily").state["coach"] is None
    table.deal(2, 4)
    assert seated().state["stakes"]["jbits"] == ["2", "4"]


@pytest.mark.parametrize("text", ["{", "[]", '{"format": 2}', '{"format": 1, "coach": true, "stakes": 7}'])
def test_unreadable_preferences_do_not_stop_play(bank, text):
    bank.path.with_name("main-preferences.json").write_text(text)
    state = seated().state
    assert (state["error"], state["coach"], state["stakes"]["jbits"]) == (None, None, ["1", "1"])


@pytest.mark.parametrize("taken_at", ["daily", "main"])
def test_after_a_fresh_batch_the_stake_can_be_dealt(bank, taken_at):
    daily = bj51.Table.daily(MONDAY, stack="T 7 T T  T T 7 T", bank=bank)
    for stake in (50, 150):
        daily.deal(stake)
        daily.act("stand")
    widgets = {name: seated(name) for name in ("daily", "main")}
    assert widgets["daily"].state["stakes"]["jbits"] == ["150", "0"]
    send(widgets[taken_at], "fresh_batch")
    for state in (send(widgets["daily"], "look"), seated("daily").state):
        assert (state["stakes"]["jbits"], state["buttons"]["deal"]) == (["1", "0"], None)


def test_the_log_gives_each_receipts_kind_and_amount_and_a_line_to_a_fresh_batch(bank):
    lose_everything(bank)
    widget = seated("daily")
    send(widget, "fresh_batch")
    batch, lost = send(widget, "log", open=True)["log"]["entries"]
    _, stake, fresh = (entry.receipt for entry in bank.ledger)
    assert (lost["title"], lost["receipts"]) == ("Round 1: −100 jbits", [f"{stake} stake −100"])
    assert (batch["title"], batch["receipts"]) == ("Fresh batch: +100 jbits", [f"{fresh} fresh batch +100"])


def test_a_long_log_says_where_it_stops_and_its_download_replays_whole(tmp_path):
    table = bj51.Table(seed=51, bank=bj51.Bank(opening_jbits=1000))
    for _ in range(105):
        if table.deal(1).actions:
            table.act("stand")
    widget = TableWidget(table)
    log = send(widget, "log", open=True)["log"]
    assert len(log["entries"]) == 100 and "last 100 of 105 rounds" in log["extent"]
    name, content = download(widget, "export", suffix=".json")
    assert log["replay"] == f"bj51 replay {name}"
    (tmp_path / name).write_bytes(content)
    replayed = replay(read_export(tmp_path / name))
    assert (replayed.rounds, replayed.difference) == (105, None)


def test_each_tables_download_has_its_own_name():
    names = [download(seated(name), "export", suffix=".csv")[0] for name in ("main", "classic", "daily")]
    assert names == [f"bj51-{table}-history.csv" for table in ("two-spots", "classic", "daily")]


@pytest.mark.parametrize("plain", [None, True])
def test_a_backup_restores_once_however_often_the_button_is_clicked(bank, plain):
    lose_everything(bank)
    name, content = download(seated(), "backup", plain=plain)
    assert name == ("blackjack51-bank.json" if plain else "blackjack51.bj51")
    assert not plain or json.loads(content)["format"] == "bj51-backup"
    widget = seated(visitor=BOB)
    assert "holds 0 jbits" in send(widget, "check_backup", [content], jobs_run=elsewhere)["backup"]["note"]
    for _ in range(2):
        state = send(widget, "restore", confirmed=True)
        assert (state["error"], state["backup"]["note"]) == (None, "Restored.")
    assert widget.table.bank.balance_cents == 0


def test_checking_a_backup_holds_no_click_and_can_be_stopped(bank):
    bj51.Table(stack="T T 7 9 8 T", bank=bank)
    widget, held = seated(), []
    content = download(widget, "backup")[1]
    assert send(widget, "check_backup", [content], jobs_run=held.append)["progress"]
    play(widget, "deal")
    send(widget, "stop")
    held[0].run()
    assert not send(widget, "look")["backup"]["asking"]
