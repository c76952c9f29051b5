import re
import subprocess
import sys

import numpy as np
import pytest

import bj51
from bj51 import Rules
from bj51.episode import ACTIONS
from bj51.policies import policy_edge, textbook_edge, textbook_values
from episodes import below_17

GAMES = [
    Rules(),
    Rules(split_hands=1, blackjack_pays="6:5"),
    Rules.preset("european", surrender=True, double_after_split=False, split_hands=3, resplit_aces=True),
    Rules.preset("strip", hits_soft_17=True, resplit_aces=True, hit_split_aces=True),
]


def following(chart):
    def policy(observation):
        total, up, soft, *may = observation
        offered = ["hit", "stand", *(action for action, yes in zip(ACTIONS[2:], may, strict=True) if yes)]
        if "split" in offered:
            values = [1, 1] if soft else [total // 2] * 2
        else:
            values = [1, total - 11, 0] if soft else [total]  # no pair
        return ACTIONS.index(chart.choose(values, up, offered))

    return policy


@pytest.mark.parametrize("rules", GAMES)
def test_a_charts_policy_has_the_charts_edge(rules):
    chart = bj51.basic_strategy(rules)
    assert policy_edge(following(chart), rules) == pytest.approx(bj51.chart_edge(chart, rules), abs=1e-12)


def test_a_policy_is_asked_once_about_each_choice_that_it_meets():
    asked = []
    policy_edge(lambda observation: asked.append(observation) or 0)
    assert len(asked) == len(set(asked))
    assert {type(number) for observation in asked for number in observation} == {int}
    assert {observation[3] for observation in asked} == {1}  # it never comes to a third card
    assert max(asked)[0] == 20


def test_the_textbooks_three_figures():
    assert textbook_edge() == pytest.approx(-0.0431131054, abs=1e-10)
    assert textbook_edge(below_17) == pytest.approx(-0.0758516600, abs=1e-10)
    assert textbook_values()[20, 1, 0][0] == pytest.approx(0.1460948391, abs=1e-10)


def test_the_textbooks_values_give_its_best_policy():
    values = textbook_values()
    assert len(values) == 280
    assert textbook_edge(lambda observation: np.argmax(values[observation])) == textbook_edge()


def test_the_textbook_lets_a_natural_be_hit():
    assert textbook_edge(lambda observation: 1) == pytest.approx(-1)


@pytest.mark.parametrize("grade", [policy_edge, textbook_edge])
class TestAnswers:
    @pytest.mark.parametrize("kind", [bool, np.bool_, np.int8, np.array])
    def test_any_whole_number_is_an_action(self, grade, kind):
        assert grade(lambda observation: kind(below_17(observation))) == grade(below_17)

    @pytest.mark.parametrize("answer", [None, "hit", 1.0, -1, 5, np.array([0.2, 0.8])])
    def test_nonsense_names_its_observation(self, grade, answer):
        with pytest.raises(bj51.Error, match=rf"\(16, 10, 0.*0 \(stand\).*not {re.escape(repr(answer))}"):
            grade(lambda observation: answer if observation[:3] == (16, 10, 0) else 0)

    def test_an_exception_names_its_observation(self, grade):
        with pytest.raises(bj51.Error, match=r"\(16, \d+, .*raised ZeroDivisionError") as raised:
            grade(lambda observation: 0 // (observation[0] - 16))
        assert isinstance(raised.value.__cause__, ZeroDivisionError)

    def test_a_table_is_no_policy(self, grade):
        with pytest.raises(bj51.Error, match=r"A policy is a function.*not a dict"):
            grade({})


def test_the_textbook_has_no_double():
    with pytest.raises(bj51.Error, match=r"0 \(stand\) or 1 \(hit\), not 2"):
        textbook_edge(lambda observation: 2)


def test_the_grades_need_nothing_that_the_site_lacks():
    missing = "import sys; sys.modules.update(dict.fromkeys(['gymnasium', 'numpy.random', 'numpy.ma']))"
    grading = "from bj51.policies import *; policy_edge(lambda _: 3); textbook_edge(); textbook_values()"
    subprocess.run([sys.executable, "-c", f"{missing}; {grading}"], check=True)
