"""The auditor on a round written out from the rules, with no help from the main engine."""

import pytest

from bj51.evidence.audit import Auditor, Discrepancy, Rules, Shoe


def hand(cards, stake_cents, decisions=(), outcome=None, net_cents=None, spot=1):
    return {**locals(), "cards": cards.split(), "decisions": list(decisions)}


def view(dealer, hands, actions, balance_cents, cards_left, net_cents=None, market=None):
    return {**locals(), "actions": actions.split(), "market": market or {}}


def views():
    asked = [hand("AS KD", 200, outcome="blackjack"), hand("9H 9D", 400, spot=3)]
    paid = [hand("AS KD", 200, [], "blackjack", 300), hand("9H 9D", 400, ["stand"], "push", 0, spot=3)]
    return [
        view(["8S", None], asked, "hit stand double split", 9400, 45),
        view(["8S", "TC"], paid, "", 10_300, 45, net_cents=300),
    ]


def audit(shown, choices=("stand",)):
    auditor = Auditor(Shoe(51, Rules(), ["AS", "9H", "8S", "KD", "9D", "TC"]), Rules(), 10_000)
    auditor.check([2, 0, 4], choices, shown)
    return auditor.balance_cents


def test_a_true_round_passes():
    assert audit(views()) == 10_300


@pytest.mark.parametrize(
    ("step", "key", "wrong"),
    [
        (0, "dealer", ["8S", "TC"]),
        (0, "actions", ["hit", "stand", "double"]),
        (0, "balance_cents", 9900),
        (1, "balance_cents", 10_300.0),
        (1, "cards_left", 44),
        (1, "hands", []),
        (1, "net_cents", 0),
        (0, "market", {"bust": 1}),
    ],
)
def test_a_false_view_is_named(step, key, wrong):
    shown = views()
    shown[step][key] = wrong
    with pytest.raises(Discrepancy, match=f"step {step}: view.{key}"):
        audit(shown)


@pytest.mark.parametrize(
    ("shown", "choices"),
    [(views()[:1], ["stand"]), (views() + views()[1:], ["stand"]), (views(), ["surrender"]), (views(), [])],
)
def test_a_round_of_the_wrong_length_or_an_illegal_choice_fails(shown, choices):
    with pytest.raises(Discrepancy):
        audit(shown, choices)


def views_with_extras():
    """16 against a ten, for 2 jbits: a peek for 40 cents, then a ticket on a bust for 128, which pays 200."""
    prices = {"bust": 128, "safe": 82}
    bust = hand("TS 6D KS", 200, ["peek", "hit"], "bust", -168)
    return [
        view(["TH", None], [hand("TS 6D", 200)], "hit stand double peek", 800, 47, market=prices),
        view(["TH", "9C"], [hand("TS 6D", 200, ["peek"])], "hit stand double", 760, 47, market=prices),
        view(["TH", "9C"], [bust], "", 832, 46, net_cents=-168),
    ]


def audit_extras(shown, choices=("peek", "hit bust")):
    rules = Rules(marker_peek=True, market=True)
    auditor = Auditor(Shoe(51, rules, ["TS", "TH", "6D", "9C", "KS"]), rules, 1000)
    auditor.check([2], choices, shown)
    return auditor


def test_a_true_round_with_a_peek_and_a_ticket_passes():
    assert audit_extras(views_with_extras()).purchases == [40, 128]


@pytest.mark.parametrize(
    ("step", "key", "wrong"),
    [
        (0, "dealer", ["TH", "9C"]),
        (0, "market", {"bust": 124, "safe": 78}),
        (0, "market", {"safe": 82}),
        (1, "dealer", ["TH", None]),
        (1, "actions", ["hit", "stand", "double", "peek"]),
        (1, "balance_cents", 800),
        (2, "balance_cents", 632),
        (2, "net_cents", -200),
    ],
)
def test_a_false_view_of_a_peek_or_a_ticket_is_named(step, key, wrong):
    shown = views_with_extras()
    shown[step][key] = wrong
    with pytest.raises(Discrepancy, match=f"step {step}: view.{key}"):
        audit_extras(shown)


@pytest.mark.parametrize(("dealt", "shoe_number"), [(155, 0), (156, 1), (157, 1)])
def test_the_cut_card_calls_for_a_shuffle_once_it_is_reached(dealt, shoe_number):
    shoe = Shoe(51, Rules(decks=4, marker=False, penetration=0.75))
    for _ in range(dealt):
        shoe.draw()
    shoe.start_round(spots=1)
    assert shoe.number == shoe_number


def test_an_untouched_shoe_is_dealt_even_if_it_starts_past_the_cut_card():
    shoe = Shoe(51, Rules(penetration=0.1), shoe=["AS"])
    shoe.start_round(spots=1)
    assert shoe.draw() == "AS"
