import gzip
import json
import random

import pytest

import bj51
from bj51.replay import backup


@pytest.fixture
def bank():
    bank = bj51.Bank()
    table = bj51.Table(seed=51, bank=bank)
    for _ in range(5):
        while table.view.actions:
            table.act("stand")
        table.deal(1, 2)
    assert table.view.actions
    return bank


def test_a_restore_resumes_on_the_same_cards_and_makes_open_tables_stale(bank):
    elsewhere = bj51.Bank()
    old_main, old_other = bj51.Table(bank=elsewhere), bj51.Table(bank=elsewhere, name="other")
    old_other.deal(8)
    backup.restore(elsewhere, backup.unpack(backup.pack(bank)))
    assert elsewhere.ledger == bank.ledger
    for stale in (old_main, old_other):
        with pytest.raises(bj51.StaleError):
            stale.deal(1)
    assert old_other.view.phase == "betting"
    assert old_main.act("hit").round == bj51.Table(bank=bank).act("hit").round
    assert backup.unpack(backup.pack(elsewhere)).rounds == 5


def test_a_table_with_secret_seeds_restores_too():
    table = bj51.Table(shoe="8 6 8 T")
    table.deal(1)
    table.act("split")
    assert backup.unpack(gzip.decompress(backup.pack(table.bank))).rounds == 1


def test_bad_files_name_their_cause(bank, monkeypatch):
    monkeypatch.setattr(backup, "MOST_UNPACKED_BYTES", 10**6)
    good = backup.pack(bank)
    document = json.loads(gzip.decompress(good))
    for data, cause in [
        (b"", "not a whole"),
        (b"round,spot\n", "not a whole"),
        (b"[" * 10**5, "not a whole"),
        (good[:-20], "cut short"),
        (good[:40] + b"\0\0" + good[42:], "damaged"),
        (json.dumps({**document, "version": 99}).encode(), "newer"),
        (json.dumps({**document, "calls": None}).encode(), "damaged"),
        (json.dumps({**document, "records": {"../main-marks.json": ""}}).encode(), "no record of play"),
        (json.dumps({**document, "records": {"bank.db": ""}}).encode(), "no record of play"),
        (json.dumps({**document, "course": {"1/chart": 7}}).encode(), "wrong form"),
        (json.dumps({**document, "course": dict.fromkeys(range(2001), "")}).encode(), "limit of 2,000"),
        (bytes(backup.MOST_BYTES + 1), "too large"),
        (gzip.compress(bytes(backup.MOST_UNPACKED_BYTES + 1), 1), "too large"),
    ]:
        with pytest.raises(bj51.Error, match=cause):
            backup.unpack(data)


def test_an_edited_value_is_refused_or_harmless(bank):
    text, chance, refused = gzip.decompress(backup.pack(bank)), random.Random(51), 0
    balance = bank.balance_cents
    ending = bj51.Table(bank=bank).act("hit").round
    for _ in range(100):
        document = json.loads(text)
        row = chance.choice(document[chance.choice(["ledger", "tables", "shoes", "calls"])])
        row[chance.randrange(len(row))] = chance.choice([None, -1, 7, 10**30, "", "AS", "[]", "{}", [], 1.5])
        try:
            checked = backup.unpack(json.dumps(document).encode())
        except bj51.Error:
            refused += 1
            continue
        elsewhere = bj51.Bank()
        backup.restore(elsewhere, checked)
        assert elsewhere.balance_cents == checked.balance_cents == sum(e.cents for e in elsewhere.ledger)
        if checked.emptied:
            refused += 1
            assert elsewhere.balance_cents == balance and bj51.Table(bank=elsewhere).view.phase == "betting"
        else:
            assert bj51.Table(bank=elsewhere).act("hit").round == ending
    assert refused > 80


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE calls SET events = replace(events, 'stand', 'stbnd') WHERE table_name = 'main' AND round = 1",
        "UPDATE calls SET events = '[{' WHERE table_name = 'main' AND round = 5",
        "DELETE FROM calls WHERE table_name = 'main' AND round = 2",
        "UPDATE shoes SET cards = 'AS' WHERE table_name = 'main'",
    ],
)
def test_a_damaged_round_costs_only_its_own_tables_log(bank, damage):
    other = bj51.Table(seed=7, bank=bank, name="other", stack="T 9 6 8")
    other.deal(1)
    with bank._database.transaction(write=True) as sql:
        sql.execute(damage)
    checked, elsewhere = backup.unpack(backup.pack(bank)), bj51.Bank()
    backup.restore(elsewhere, checked)
    assert (checked.emptied, elsewhere.balance_cents) == (["main"], bank.balance_cents)
    assert bj51.Table(bank=elsewhere, name="other").act("stand").round == other.act("stand").round

    table = bj51.Table(bank=elsewhere)
    table.deal(1, 2)
    while table.view.actions:
        table.act("stand")
    (logged,) = table.log
    assert sum(entry.cents for entry in logged.entries) == logged.net_cents
    again = backup.unpack(backup.pack(elsewhere))
    assert (again.emptied, again.rounds) == ([], 2)
