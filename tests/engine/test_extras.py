"""The Ⅰ peek, the next-hit market, the open table and the cut card."""

import csv
import io
from collections import Counter

import pytest

import bj51
from bj51.game.set_deal import view_after
from bj51.game.shoe import Setup
from bj51.replay import backup, replay
from random_play import exported, play

BOTH = bj51.Rules(marker_peek=True, market=True)


def dealt(stack, stake=2, rules=BOTH, bank=None):
    table = bj51.Table(seed=1, rules=rules, stack=stack, bank=bank)
    table.deal(stake)
    return table


def peeked_with_a_ticket_open(bank=None):
    """12 against 10 and 9. A peek, then a right ticket on a 4. A king is next."""
    table = dealt("TS TH 2D 9C 4S KD", bank=bank)
    table.act("peek")
    table.act("hit", ticket="safe")
    return table


def test_the_peek_costs_a_fifth_and_leaves_every_other_choice():
    table = dealt("8S TH 8D 6C", rules=bj51.Rules(marker_peek=True, surrender=True))
    before = table.view
    assert (before.actions[-1], before.peek_fee_cents, before.hole) == ("peek", 40, None)
    view = table.act("peek")
    assert view.actions == before.actions[:-1] == ("hit", "stand", "double", "split", "surrender")
    assert (str(view.hole), view.balance_cents) == ("6C", 9760)
    assert view.prompt.startswith("Spot 1, 16 against my 10 and 6:")
    assert table.act("surrender").net_cents == -140


def test_fees_and_tickets_have_receipts_and_show_in_the_log_and_the_csv():
    table = peeked_with_a_ticket_open()
    assert table.view.market == {"bust": 128, "safe": 82}
    assert "safe ticket for 1.44, to pay 2" in repr(table)
    view = table.act("hit", ticket="bust")
    assert [(entry.kind, entry.cents) for entry in table.bank.ledger[1:]] == [
        ("stake", -200),
        ("peek", -40),
        ("ticket", -144),
        ("ticket", -128),
        ("ticket payout", 400),
    ]
    assert view.net_cents == view.hands[0].net_cents == -112 == view.balance_cents - 10_000
    (logged,) = table.log
    assert logged.receipts == [entry.receipt for entry in table.bank.ledger[1:]]
    assert "peek, hit, hit · peek −0.40 · safe ticket +0.56 · bust ticket +0.72 · bust −2" in repr(logged)
    bought = [(seen.hands[0].total, side) for seen, _, side in logged.decisions()]
    assert bought == [(12, None), (12, "safe"), (16, "bust")]
    assert logged.hands[0].tickets == (("safe", 144, True), ("bust", 128, True))
    (row,) = csv.DictReader(io.StringIO(b"".join(table.export_chunks(".csv")).decode()))
    assert list(row.values())[-4:] == ["40", "safe bust", "272", "400"]
    assert row["net_cents"] == "-112"


def test_a_round_resumes_after_a_peek_with_a_ticket_open_from_its_file_and_from_a_backup(tmp_path):
    with bj51.Bank(tmp_path / "play.db") as bank:
        before, packed = peeked_with_a_ticket_open(bank).view, backup.pack(bank)
    elsewhere = bj51.Bank()
    backup.restore(elsewhere, backup.unpack(packed))
    for bank in (bj51.Bank(tmp_path / "play.db"), elsewhere):
        table = bj51.Table(bank=bank)
        assert table.view == before
        assert bank.tables_in_play() == ["main"]
        assert table.act("stand").balance_cents == 10_000 - 200 - 40 - 144 + 200


@pytest.mark.parametrize(
    ("table", "action", "ticket", "cause"),
    [
        (lambda: dealt("T T 6 9", rules=bj51.Rules()), "peek", None, "does not offer"),
        (lambda: dealt("T T 6 9", rules=bj51.Rules()), "hit", "bust", "no next-hit market"),
        (lambda: dealt("T T 6 9"), "stand", "bust", "only with a hit"),
        (lambda: dealt("T T 6 9"), "hit", "win", "'bust' or 'safe'"),
        (lambda: dealt("T T 6 9"), "hit", ["bust"], "'bust' or 'safe'"),
        (lambda: dealt("A T 6 9"), "hit", "safe", "hard 12 to 20"),
        (lambda: dealt("5 T 6 9"), "hit", "safe", "hard 12 to 20"),
        (lambda: dealt("T T 6 9", bank=bj51.Bank(opening_jbits=3)), "hit", "bust", "1.28 jbits more"),
        (lambda: dealt("T T 6 9", bank=bj51.Bank(opening_jbits=2)), "peek", None, "0.40 jbits more"),
        (peeked_with_a_ticket_open, "peek", None, "already face up"),
    ],
)
def test_what_is_not_on_sale_is_refused_with_its_reason(table, action, ticket, cause):
    table = table()
    before = table.view
    with pytest.raises(bj51.Error, match=cause):
        table.act(action, ticket=ticket)
    assert table.view == before


def test_a_side_that_the_bank_cannot_cover_keeps_its_price_but_is_not_on_sale():
    view = dealt("T T 6 9", bank=bj51.Bank(opening_jbits=3)).view
    assert (view.ticket_prices, view.market) == ({"bust": 128, "safe": 82}, {"safe": 82})


@pytest.mark.parametrize("extra", ["marker_peek", "market", "open_table"])
def test_the_extras_are_for_one_spot(extra):
    table = bj51.Table(rules=bj51.Rules(**{extra: True}))
    with pytest.raises(bj51.Error, match="one spot"):
        table.deal(1, 1)
    assert table.deal(0, 1).hands[0].spot == 2


def test_the_open_table_sells_neither_insurance_nor_a_peek():
    view = dealt("T A 6 9", rules=bj51.Rules(open_table=True, insurance=True, marker_peek=True)).view
    assert (view.phase, view.hole.value, view.peek_fee_cents) == ("playing", 9, None)
    assert view.actions == ("hit", "stand", "double")


@pytest.mark.parametrize("shoe", [None, "8 8 A 8 8 5", "T 9 2 7"])
@pytest.mark.parametrize("rules", [BOTH, bj51.Rules(open_table=True)])
def test_unseen_is_the_undealt_cards_and_a_face_down_hole_card(rules, shoe):
    table = bj51.Table(seed=3, rules=rules, shoe=shoe)
    assert sum(table.view.unseen.values()) == table.view.cards_left
    for _ in range(60):
        actions = table.view.actions
        view = table.act("peek" if "peek" in actions else "hit") if actions else table.deal(1)
        held = table._state.shoe
        hidden = [*held.cards[held.position :], *([held.hole] if view.round.hole_is_down else [])]
        assert +Counter(view.unseen) == Counter(card.value for card in hidden)
        assert list(view.unseen) == list(range(1, 11))


@pytest.mark.parametrize(("left", "shuffles"), [(79, False), (78, True)])
def test_the_cut_card_comes_out_at_exactly_its_place(left, shuffles):
    rules = bj51.Rules.casino()
    table = bj51.Table(seed=1, rules=rules, shoe=["T", "T", "T", "9", *rules.cards[:left]])
    table.deal(1)
    assert table.act("stand").cards_left == left
    assert table.shuffles_next(1) == shuffles
    assert table.deal(1).cards_left == (312 if shuffles else left) - 4


def test_the_casino_preset_and_the_penetrations():
    assert bj51.Rules.casino(decks=8) == bj51.Rules(8, False, True, False, True, penetration=0.75)
    assert bj51.Rules(penetration=0.1 + 0.2).penetration == 0.3
    for bad in (0.09, 0.96, 0.755, 75, True, "0.75", float("nan"), -(10**400), 10**400):
        with pytest.raises(bj51.Error, match="hundredths"):
            bj51.Rules(penetration=bad)
    with pytest.raises(bj51.Error, match="'deck'"):
        bj51.Rules.casino(deck=8)


@pytest.mark.parametrize("seed", [51, None])
@pytest.mark.parametrize("shoe", [None, "T 9 2 7"])
def test_every_extra_replays(seed, shoe):
    table = bj51.Table(seed=seed, rules=BOTH, shoe=shoe, bank=bj51.Bank(opening_jbits=1000))
    for rules in (BOTH, bj51.Rules.casino(market=True, open_table=True), bj51.Rules()):
        table.change_rules(rules)
        play(table, 10, (2,))
    found = replay(exported(table))
    assert (found.rounds, found.difference, found.moved_elsewhere) == (30, None, ())


def test_a_set_deal_with_no_bank_shows_what_a_table_would():
    table = bj51.Table(seed="x", rules=BOTH, stack="8S TH 8D 6C")
    setup = Setup("x", bj51.text.reader.read_cards("8S TH 8D 6C", BOTH))
    assert view_after(setup, (), rules=BOTH) == table.view
    table.deal(2)
    table.act("peek")
    assert view_after(setup, (2,), ("peek", "split"), rules=BOTH) == table.act("split")
