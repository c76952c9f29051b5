import datetime

import pytest

import bj51

SUNDAY = datetime.date(2026, 12, 20)
MONDAY = SUNDAY + datetime.timedelta(1)
WIN, LOSS = "T 7 T T ", "T T 7 T "


def play(table, *stakes):
    view = table.deal(*stakes)
    while view.actions:
        view = table.act("stand")
    return view


@pytest.mark.parametrize(
    ("day", "decks", "hits", "surrender"),
    list(zip(range(7), [6, 4, 6, 4, 6, 4, 6], [1, 0, 1, 0, 0, 1, 0], [0, 1, 1, 0, 1, 1, 0], strict=True)),
)
def test_each_weekdays_rules(day, decks, hits, surrender):
    date = SUNDAY + datetime.timedelta(day)
    expected = bj51.Rules(decks, False, hits_soft_17=bool(hits), surrender=bool(surrender), insurance=True)
    view = bj51.Table.daily(date, stack="T 6 8 A 4").deal(3)
    assert view.rules == bj51.Rules.daily(date) == expected
    assert (view.cards_left, "surrender" in view.actions) == (52 * decks - 4, bool(surrender))


def test_a_round_open_across_midnight_keeps_its_rules_and_the_next_starts_a_shoe():
    bank = bj51.Bank()
    bj51.Table.daily(SUNDAY, seed=1, stack="T 6 8 A 4", bank=bank).deal(1)
    table = bj51.Table.daily(MONDAY, seed=1, stack="T 6 8 A 4", bank=bank)
    assert "surrender" not in table.view.actions
    assert len(table.act("stand").dealer) == 3  # Sunday hits soft 17
    view = table.deal(1)
    assert view.hands[0].cards[0] == bj51.shuffled_shoe(1, 1, bj51.Rules.daily(MONDAY))[0]
    assert view.rules.decks == 4


def test_with_no_day_each_deal_takes_todays_rules(monkeypatch):
    table = bj51.Table.daily(seed=1, stack=WIN)
    for day in (SUNDAY, MONDAY):
        today = type("date", (datetime.date,), {"today": staticmethod(lambda day=day: day)})
        monkeypatch.setattr(bj51.rules, "datetime", type("datetime", (), {"date": today}))
        assert table.view.rules.decks == (6 if day == SUNDAY else 4)


def test_each_step_of_the_minimum_bet():
    bank = bj51.Bank(opening_jbits=1000)
    table = bj51.Table.daily(SUNDAY, stack=WIN * 9, bank=bank)
    play(table, 99)
    assert (bank.casual_score_cents, bank.minimum_bet_cents) == (9900, 100)
    play(table, 1)
    for minimum in (2, 4, 8, 16, 32, 64, 64):
        assert bank.minimum_bet_cents == 100 * minimum
        with pytest.raises(bj51.Error, match="below the minimum"):
            table.deal(minimum - 1)
        play(table, 100)
    assert bj51.Table(bank=bank).deal(1).round_number == 1  # the minimum binds the daily table alone


def test_the_casual_score_takes_a_rounds_net_and_only_a_fresh_batch_lowers_it():
    bank = bj51.Bank(opening_jbits=300)
    table = bj51.Table.daily(SUNDAY, stack="T T 9 T 8 T " + LOSS, bank=bank)
    play(table, 250, 50)
    assert (bank.casual_score_cents, bank.minimum_bet_cents) == (20_000, 400)
    play(bj51.Table(stack=WIN, bank=bank), 1)
    with pytest.raises(bj51.Error, match="minimum bet"):
        bank.fresh_batch()
    play(table, 498)
    assert (bank.balance_cents, bank.casual_score_cents) == (300, 20_000)
    bank.fresh_batch()
    assert (bank.balance_cents, bank.casual_score_cents, bank.minimum_bet_cents) == (10_300, 0, 100)


def test_insurance_counts_in_the_net():
    table = bj51.Table.daily(SUNDAY, stack="A A K K")
    table.deal(10)
    assert table.act("insure").net_cents == table.bank.casual_score_cents == 1000


def test_money_spent_at_another_table_changes_what_an_open_round_offers():
    bank = bj51.Bank(opening_jbits=16)
    table = bj51.Table.daily(SUNDAY, stack="8 A 8 7", bank=bank)
    assert table.deal(8).actions == ("insure", "decline")
    other = bj51.Table(stack=WIN, bank=bank)
    other.deal(8)
    assert table.view.actions == ("decline",)
    assert table.act("decline").actions == ("hit", "stand")
    other.act("stand")
    assert table.view.actions == ("hit", "stand", "double", "split")


def test_rules_change_between_rounds_and_start_a_shoe():
    bank, rules = bj51.Bank(), bj51.Rules(decks=2)
    table = bj51.Table(seed=51, bank=bank)
    table.deal(1)
    with pytest.raises(bj51.Error, match="between rounds"):
        table.change_rules(rules)
    table.act("stand")
    table.change_rules(rules)
    assert bj51.Table(bank=bank).deal(1).hands[0].cards[0] == bj51.shuffled_shoe(51, 1, rules)[0]
