"""The formula of an evening, beside evenings that are played out round by round."""

import numpy as np
import pytest

import bj51
from bj51.evening import ROUNDS_AN_HOUR, TOLERANCE, plan_evening
from bj51.figures import best_chart, betting, players

EVENINGS = 5000  # so a simulated chance has an error of at most 0.007


def evenings(rules, counts, hours):
    """Each round's wished bet and its net for each jbit: a row a round. An evening starts at a shuffle."""
    rounds = hours * ROUNDS_AN_HOUR
    counting = betting.counting(rules, betting.RAMP, players.PLAYS_TO_KNOW) if counts else {}
    seat = {"seed": "evenings", "stakes": (1,), "rules": rules, "strategy": best_chart(rules), **counting}
    rows = bj51.simulate((EVENINGS + 2) * rounds, history=True, **seat).history
    shuffles = np.flatnonzero(np.diff(rows["shoe"])) + 1
    places = shuffles[np.searchsorted(shuffles, np.arange(EVENINGS) * rounds)] + np.arange(rounds)[:, None]
    return rows["stake_cents"][places] // 100, (rows["net_cents"] / rows["stake_cents"])[places]


def play_out(bets, nets, bankroll):
    funds, played = np.full(EVENINGS, float(bankroll)), 0
    for bet, net in zip(bets, nets, strict=True):
        stakes = np.clip(np.floor(funds + 1e-9), 0, bet)
        funds += stakes * net
        played += (stakes > 0).mean()
    return funds - bankroll, (funds < 1 - 1e-9).mean(), played / ROUNDS_AN_HOUR


@pytest.mark.parametrize("counts", [False, True])
@pytest.mark.parametrize(
    ("rules", "hours"),
    [
        (bj51.Rules.casino(), 1),
        (bj51.Rules.casino(), 4),
        (bj51.Rules.preset("six-to-five"), 2),
        (bj51.Rules(), 1),
    ],
)
def test_each_chance_is_that_of_simulated_evenings(rules, hours, counts):
    player = (players.counter if counts else players.flat_bettor)(rules)
    dealt = evenings(rules, counts, hours)
    for bankroll in (1, 5, 10, 20, 50, 100, 1000):
        results, broke, played = play_out(*dealt, bankroll)
        plan = plan_evening(player, hours, bankroll)
        assert plan.broke == pytest.approx(broke, abs=TOLERANCE), bankroll
        assert plan.behind == pytest.approx((results < 0).mean(), abs=TOLERANCE), bankroll
        assert plan.hours_played == pytest.approx(played, abs=0.15 * hours), bankroll
        for place in (4, 49, 94):
            if place > 100 * (broke + TOLERANCE):
                share = (results <= plan.results[place]).mean()
                assert share == pytest.approx((place + 0.5) / 100, abs=TOLERANCE), bankroll


def test_going_broke_is_within_the_hours_and_not_for_ever():
    flat = players.flat_bettor(bj51.Rules.casino())  # who is sure to go broke in the end
    chances = [plan_evening(flat, hours, 30).broke for hours in (1, 4, 8)]
    assert 0 < chances[0] < chances[1] < chances[2] < 0.5


@pytest.mark.parametrize("bankroll", [1, 1.5, 7, 1e11])
def test_nobody_loses_more_than_they_brought(bankroll):
    for player in (players.flat_bettor(bj51.Rules.casino()), players.counter(bj51.Rules())):
        plan = plan_evening(player, 8, bankroll)
        assert plan.results == sorted(plan.results) and plan.results[0] >= -bankroll
        assert 0 <= plan.broke <= plan.behind <= 1
