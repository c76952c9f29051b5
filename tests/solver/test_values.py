import json
import subprocess
import sys
from itertools import combinations_with_replacement

import pytest

import bj51
from bj51 import Rules
from bj51.cli import main
from bj51.figures.published import beside_published
from bj51.solver import typed
from worked_cases import cases


def all_but(unseen):
    left = [card.value for card in Rules().cards]
    for value in unseen:
        left.remove(value)
    return left


@pytest.mark.parametrize(
    "case", cases("own_values") + cases("casino_values"), ids=lambda case: f"{case['hand']} v {case['up']}"
)
def test_own_values(case):
    values = bj51.action_values(case["hand"], case["up"], case["seen"], Rules(**case["rules"]))
    assert values == pytest.approx(case["values"], abs=1e-9)


@pytest.mark.parametrize("case", cases("joint_values"), ids=lambda case: f"{case['spot1']}, {case['spot2']}")
def test_joint_values(case):
    values = bj51.joint_values(case["spot1"], case["spot2"], case["up"], case["stakes"])
    assert values == pytest.approx(case["values"], abs=1e-9)


@pytest.mark.parametrize("case", range(len(beside_published())))
def test_published_edges(case):
    row = beside_published()[case]
    assert bj51.chart_edge(rules=row.rules) == pytest.approx(row.ours, abs=1e-9)
    ahead = 0.016 if row.rules.decks == 1 else 0
    assert 100 * (row.ours - row.published) == pytest.approx(ahead, abs=0.003)
    assert round(100 * row.ours_hitting_16, 3) == pytest.approx(100 * row.published)


def test_bust_chances_match_wizard_of_odds_appendix_2():
    published = ".169815 .352973 .375588 .402803 .428905 .420823 .259854 .238627 .233442 .232499"
    for up, bust in enumerate(published.split(), 1):
        outcomes = bj51.dealer_outcomes(up, rules=Rules(marker=False))
        assert outcomes["bust"] == pytest.approx(float(bust), abs=5e-7)


def test_dealer_outcomes_by_hand():
    # The peek rules out the ace. A 7 stands on 17; a 6 then draws the ace or the 7.
    outcomes = bj51.dealer_outcomes("T", seen=all_but([10, 1, 6, 7]))
    assert outcomes == pytest.approx({17: 3 / 4, 18: 0, 19: 0, 20: 0, 21: 0, "bust": 1 / 4})


def test_with_no_hole_card_blackjack_is_one_more_outcome():
    outcomes = bj51.dealer_outcomes("T", seen=all_but([10, 1, 6, 7]), rules=Rules(hole_card=False))
    assert outcomes == pytest.approx(
        {17: 1 / 2, 18: 0, 19: 0, 20: 0, 21: 0, "bust": 1 / 6, "blackjack": 1 / 3}
    )


def test_the_longest_hand_that_riemann_can_draw():
    # Six more aces make soft 17, a 5 makes hard 12, and five more aces make 17.
    rules = Rules(decks=8, hits_soft_17=True)
    seen = [card for card in rules.cards if card.value not in (1, 5)] + [5] * 31 + [1] * 20
    outcomes = bj51.dealer_outcomes("A", seen=seen, rules=rules)
    # Of the 5's twelve places, that one alone ends on 17, and the three before it on 19, 20 and 21.
    assert outcomes == pytest.approx({17: 1 / 12, 18: 8 / 12, 19: 1 / 12, 20: 1 / 12, 21: 1 / 12, "bust": 0})


def test_values_are_plain_floats_in_the_tables_order_and_the_callers_to_keep():
    values = bj51.action_values("9 9", "T", rules=Rules(surrender=True))
    assert list(values) == ["hit", "stand", "double", "split", "surrender"]
    assert {type(value) for value in values.values()} == {float}
    values.clear()
    assert len(bj51.action_values("9 9", "T", rules=Rules(surrender=True))) == 5


@pytest.mark.parametrize(
    ("ask", "words"),
    [
        (lambda: bj51.action_values("A K", "5"), "natural"),
        (lambda: bj51.action_values("7 7 7", "5"), "stands by itself"),
        (lambda: bj51.action_values("T 7 7", "5"), "bust"),
        (lambda: bj51.action_values("T", "5"), "two cards"),
        (lambda: bj51.action_values("T 6", "5 5"), "one up card"),
        (lambda: bj51.action_values("T 6", ""), "one up card"),
        (lambda: bj51.action_values("2 2", "2", seen="2"), "Too many"),
        (lambda: bj51.action_values("T 6", "T", rules="six"), "Rules"),
        (lambda: bj51.action_values("T 6", "5", seen=all_but([10, 6, 5])), "run out"),
        (lambda: bj51.action_values("T 6", "5", seen=all_but([10, 6, 5, 2, 3, 4])), "run out"),
        (lambda: bj51.action_values("T 6", "A", seen=all_but([10, 6, 1] + [10] * 5)), "blackjack"),
        (lambda: bj51.dealer_outcomes("2", seen=all_but([2, 3, 4])), "run out"),
        (lambda: bj51.action_values("T 6", "5", hole="6", rules=Rules(hole_card=False)), "no hole card"),
        (
            lambda: bj51.action_values("8 8", "5", all_but([8, 8, 5] + [10] * 10), Rules(split_hands=4)),
            "run out",
        ),
        (lambda: bj51.joint_values("T 6", "9 9", "5", rules=Rules(split_hands=3)), "split once at most"),
        (lambda: bj51.joint_values("A K", "5 4", "5"), "natural"),
        (lambda: bj51.joint_values("T 6", "5 4 3", "5"), "two cards"),
        (lambda: bj51.joint_values("T 6", "5 4", "5", stakes=(1, 0)), "stake"),
        (lambda: bj51.joint_values("T 6", "5 4", "5", stakes=2), "stakes"),
        (lambda: bj51.joint_values("2 2", "3 3", "5"), "too large"),
        (lambda: bj51.joint_values("2 2", "A 3", "5", rules=Rules(decks=8)), "too large"),
    ],
)
def test_refusals(ask, words):
    with pytest.raises(bj51.Error, match=words):
        ask()


def test_every_opening_deal_with_at_most_one_pair_is_within_the_joint_budget():
    hands = list(combinations_with_replacement(range(1, 11), 2))
    whole = [4, 3, 4, 4, 4, 4, 4, 4, 4, 16]
    for first, second in combinations_with_replacement(hands, 2):
        unseen = tuple(count - (first + second).count(value) for value, count in enumerate(whole, 1))
        if min(unseen) >= 0 and len(set(first)) + len(set(second)) > 2:
            # The up card stays in, which can only raise the count.
            situation = typed.Situation(unseen, 10, Rules())
            assert typed.joint_shoes(situation, first, second) <= typed.MOST_JOINT_SHOES


def test_the_solver_needs_no_numba():
    code = "import sys, bj51; bj51.joint_values('T 6', '5 4', 'T'); sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize("hand", ["10 + 6", "ten and six", "ten of spades 6"])
def test_the_command_reads_a_hand_that_has_no_quotes(capsys, hand):
    assert main(["advise", *hand.split(), "--up", "T", "--seen", "5", "+", "4", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["values"] == bj51.action_values("T 6", "T", "5 4")


def test_command(capsys):
    assert main(["advise", "T 6", "--up", "T", "--seen", "5 4", "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert answer == {
        "action": "stand",
        "values": bj51.action_values("T 6", "T", "5 4"),
        "rules": Rules().to_dict(),
    }

    assert main(["advise", "T", "6", "--up", "T", "--decks", "6", "--surrender"]) == 0
    printed = capsys.readouterr().out
    assert printed.startswith("6 decks of 52 cards") and "surrender -0.500000  best" in printed

    assert main(["advise", "A K", "--up", "T"]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
