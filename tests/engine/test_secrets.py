import json
import pickle

import pytest

import bj51
from bj51_widgets import TableWidget
from random_play import exported


def everything_shown(table):
    with pytest.raises(bj51.Error) as refusal:
        table.act("split")
    view = table.view
    shown = [repr(table), table._repr_html_(), view.to_dict(), pickle.dumps(view), str(refusal.value)]
    return [
        *shown,
        view.unseen,
        table.bank.ledger,
        repr(table._state.shoe),
        exported(table)["rounds"],
        TableWidget(table).state,
    ]


def test_nothing_shown_depends_on_the_hole_card_or_the_undealt_cards():
    tables = [
        bj51.Table(seed=seed, stack=f"TS 5D 9H 6C 4S {hole} 2D") for seed, hole in ((1, "KD"), (2, "3H"))
    ]
    for table in tables:
        table.deal(1, 2)
        table.act("hit")
    assert everything_shown(tables[0]) == everything_shown(tables[1])


@pytest.mark.parametrize("up", ["9H", "TH", "AH"])
def test_nothing_shown_depends_on_the_hole_card_until_it_is_paid_for(up):
    rules = bj51.Rules(marker_peek=True, market=True)
    peeking, hitting = (
        [bj51.Table(seed=hole, rules=rules, stack=f"TS {up} 2D {hole} 3S") for hole in ("7D", "4H")]
        for _ in range(2)
    )
    for table in peeking + hitting:
        table.deal(2)
    for table in hitting:
        table.act("hit", ticket="safe")
    for first, second in (peeking, hitting):
        assert everything_shown(first) == everything_shown(second)
    assert [str(table.act("peek").hole) for table in peeking] == ["7D", "4H"]


def test_the_open_table_hides_the_order_of_the_shoe():
    tables = [
        bj51.Table(seed=seed, rules=bj51.Rules(open_table=True), stack="TS 9H 2D 7D") for seed in (1, 2)
    ]
    for table in tables:
        table.deal(1)
    assert everything_shown(tables[0]) == everything_shown(tables[1])


def test_a_secret_seed_is_disclosed_only_when_its_shoe_is_finished(tmp_path):
    table = bj51.Table()
    while table._state.shoe is None or table._state.shoe.number < 2:
        view = table.deal(1, 1)
        while view.actions:
            view = table.act("stand")
    table.export(tmp_path / "history.json")
    export = json.loads((tmp_path / "history.json").read_text())
    first, second, current = (shoe["seed"] for shoe in export["shoes"])
    assert first != second and current is None
    assert str(bj51.shuffled_shoe(first)[0]) == export["rounds"][0]["hands"][0]["cards"][0]


def test_a_shoe_that_ran_dry_stays_secret_while_its_hole_card_is_down():
    table = bj51.Table(shoe="T 9 9 9")
    table.deal(1)
    table.act("stand")
    assert exported(table)["shoes"] == [{"number": 0, "seed": None}]
