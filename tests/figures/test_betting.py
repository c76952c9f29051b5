"""The stored figures of counts and betting systems, and what the lesson says of them."""

import json
import math
import statistics
from pathlib import Path

import pytest

import bj51
from bj51.figures import best_chart, betting, players
from bj51.figures.runs import RUIN_PLAYERS
from bj51.figures.store import if_stored
from bj51.simulation import round_results

LESSON = Path(__file__).parents[2] / "notebooks" / "10-bets-and-counts.ipynb"
CASINO = bj51.Rules.casino()


def test_a_billion_rounds_show_half_a_point_for_each_true_count():
    rows = betting.edge_by_count()
    means = [row.mean for row in rows.values()]
    assert list(rows) == list(range(-10, 11)) and means == sorted(means)
    assert sum(row.share for row in rows.values()) == pytest.approx(1)
    counts = range(-5, 6)
    slope, _ = statistics.linear_regression(counts, [rows[count].mean for count in counts])
    assert slope == pytest.approx(0.005, abs=0.0003)
    assert rows[0].mean < 0 < rows[1].mean


@pytest.mark.parametrize("penetration", betting.CUT_CARDS)
def test_the_first_rounds_of_a_stored_run_agree_with_it(penetration):
    stored, fresh = betting.edge_by_count(penetration), betting.edge_by_count(penetration, rounds=4 * 10**6)
    for count in range(-4, 5):
        assert fresh[count].mean == pytest.approx(stored[count].mean, abs=4 * fresh[count].stderr)
        assert fresh[count].spread == pytest.approx(stored[count].spread, rel=0.01)
        assert fresh[count].share == pytest.approx(stored[count].share, rel=0.05)


def test_the_stored_evenings_follow_the_lessons_martingale():
    cells = ["".join(cell["source"]) for cell in json.loads(LESSON.read_bytes())["cells"]]
    names, gone_home = {}, 0
    exec(next(cell for cell in cells if cell.startswith("def martingale")), names)
    chart = best_chart(CASINO)
    for row, up, play in list(chart):  # with no doubles or splits, nothing can overdraw a bankroll
        chart[row, up] = "no split" if row.startswith("pair") else play.split("/")[-1]
    for seed in range(12):
        seat = {"seed": seed, "stakes": (1,), "rules": CASINO, "strategy": chart}
        run = bj51.simulate(60, bet=names["martingale"], bankroll=50, history=True, **seat)
        nets, staked = betting.play_martingales(round_results(60, **seat).T, bankroll=50)
        assert (nets[0], 100 * staked[0]) == (run.net_cents, run.history["stake_cents"].sum())
        gone_home += run.ruined
    assert 0 < gone_home < 12


@pytest.mark.parametrize("bankroll", [200, 500, 2000])
def test_a_martingale_pays_the_house_its_share_of_what_is_staked(bankroll):
    edge = sum(row.share * row.mean for row in betting.edge_by_count().values())
    evenings = betting.martingale_evenings(bankroll)
    assert evenings.mean < 0 and evenings.share_ahead > 0.5
    assert evenings.mean == pytest.approx(edge * evenings.staked, abs=3 * evenings.stderr)


def test_the_stored_counters_are_those_of_the_edges_by_count_and_of_the_plan():
    rows, run = betting.edge_by_count(), betting.counter_run(betting.RAMP)
    bets = {count: min(max(3 * count, 1), 12) for count in rows}
    gain = sum(row.share * bets[count] * row.mean for count, row in rows.items())
    variance = sum(row.share * (bets[count] * row.spread) ** 2 for count, row in rows.items())
    assert run.win_rate == pytest.approx(100 * gain)
    assert run.deviation**2 == pytest.approx(variance, rel=1e-3)
    expert, planned = betting.counter_run(betting.RAMP, 18, 10**8), players.counter(CASINO)
    assert (expert.win_rate, expert.n0) == pytest.approx((planned.hourly, planned.n0), rel=1e-4)


def test_a_ramp_is_written_out_for_each_count():
    written_out = {count: min(max(3 * count, 1), 12) for count in range(-10, 11)}
    assert if_stored(lambda: betting.counters_ruined(written_out)) == betting.counters_ruined(betting.RAMP)


def test_counters_go_broke_as_often_as_a_drifting_random_walk():
    run, rounds = betting.counter_run(betting.RAMP), betting.CAREER_ROUNDS
    gain, luck = run.win_rate / 100, statistics.NormalDist(0, run.deviation * math.sqrt(rounds))
    for bankroll, ruined in betting.counters_ruined(betting.RAMP).items():
        ever = run.risk_of_ruin(bankroll)
        by_then = luck.cdf(-bankroll - gain * rounds) + ever * luck.cdf(-bankroll + gain * rounds)
        assert len(ruined) / RUIN_PLAYERS == pytest.approx(by_then, abs=0.06)
