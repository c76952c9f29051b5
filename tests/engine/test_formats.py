"""Which format a file is written in, and that a new setting or a new view disturbs no stored record."""

import gzip
import json
import sqlite3
from contextlib import closing
from dataclasses import dataclass

import pytest

import bj51
from bj51.game import events
from bj51.game.round import Hand, Round
from bj51.replay import backup, replay
from bj51.saving import codec
from random_play import exported, play

NEW = [
    *(
        (2, new)
        for new in ({"marker_peek": True}, {"market": True}, {"open_table": True}, {"penetration": 0.5})
    ),
    *((5, new) for new in ({"split_hands": 3}, {"resplit_aces": True}, {"hit_split_aces": True})),
    *((5, new) for new in ({"double_on": "9-11"}, {"hole_card": False})),
]


@dataclass(frozen=True)
class TrialRules(bj51.Rules):
    resplit: bool = False


def format_of_file(bank):
    with closing(sqlite3.connect(bank.path)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0]


def formats(table):
    packed = json.loads(gzip.decompress(backup.pack(table.bank)))
    return format_of_file(table.bank), packed["version"], exported(table)["version"]


@pytest.mark.parametrize(("number", "new"), NEW, ids=str)
def test_each_file_takes_a_format_only_once_it_holds_something_new(tmp_path, number, new):
    table = play(bj51.Table(seed=1, bank=bj51.Bank(tmp_path / "play.db")), 2)
    assert formats(table) == (1, 1, 1)
    before = exported(table)["rounds"]
    table.change_rules(bj51.Rules(**new))
    assert formats(table) == (number, number, 1)
    play(table, 1, (1,)).change_rules(bj51.Rules())
    assert formats(table) == (number, number, number)
    assert exported(table)["rounds"][:2] == before
    assert "format 1 cannot hold" in replay(exported(table) | {"version": 1}).difference

    elsewhere = bj51.Bank(tmp_path / "elsewhere.db")
    backup.restore(elsewhere, backup.unpack(backup.pack(table.bank)))
    assert format_of_file(elsewhere) == number


def test_looking_at_a_bank_never_writes_to_it(tmp_path):
    with bj51.Bank(tmp_path / "play.db") as bank:
        play(bj51.Table(seed=1, bank=bank), 2).deal(1)
    before = bank.path.read_bytes()
    with bj51.Bank(bank.path) as bank:
        table = bj51.Table(bank=bank)
        assert len(table.log) == len(exported(table)["rounds"]) >= 2
        backup.pack(bank)
    assert bank.path.read_bytes() == before


def test_a_trial_setting_changes_no_record_and_is_never_dropped_in_silence():
    assert codec.encode_rules(TrialRules(decks=2)) == codec.encode_rules(bj51.Rules(decks=2))
    with pytest.raises(bj51.Error, match="resplit"):
        bj51.Table(rules=TrialRules(resplit=True))


def test_no_file_depends_on_the_public_dictionaries(monkeypatch):
    def files():
        table = play(bj51.Table(seed=1, rules=bj51.Rules(decks=7, market=True)), 3, (1,))
        return exported(table), backup.pack(table.bank)

    before = files()
    for public in (bj51.Rules, Hand, Round):
        monkeypatch.delattr(public, "to_dict")
    assert files() == before


def test_every_event_can_be_stored():
    assert set(codec._EVENTS) == set(events.Event.__subclasses__())
