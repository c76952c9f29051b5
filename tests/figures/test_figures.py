"""The stored figures are the ones that the engine gives today."""

import datetime
import json
import os
import shutil
import subprocess
import sys
from itertools import groupby
from pathlib import Path

import pytest

import bj51
from bj51 import figures
from bj51.figures import __main__ as command
from bj51.figures import store
from bj51.figures.charts import chart_and_edge, price_list
from bj51.figures.first_decisions import first_decisions
from bj51.figures.games import ORDINARY
from bj51.figures.runs import long_run, play_the_minimum
from bj51.game.funds import Funds
from bj51.rules import WEEK
from bj51.simulation import round_results

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"
# possibly-wrong/blackjack, in %, Sunday to Saturday, playing by cards rather than totals.
PUBLISHED_WEEK = (-0.669, -0.332, -0.581, -0.399, -0.384, -0.526, -0.457)
CALLS = dict(store.listed())


# All would take ten minutes, so each day checks the next few, at these rates for each kind in five days.
# The rest have one. test_betting.py checks `by_count` and `counter_run`.
DAY = int(os.environ.get("BJ51_FIGURES_DAY", datetime.date.today().toordinal()))
IN_FIVE_DAYS = {
    "by_count": 0,
    "counter_run": 0,
    "census": 30,
    "chart_edge": 10,
    "chart_digits": 6,
    "best_play": 2,
}


def checked_on(day):
    for offset, (kind, of_a_kind) in enumerate(groupby(CALLS, lambda key: key.partition("(")[0]), day):
        keys, rate = list(of_a_kind), IN_FIVE_DAYS.get(kind, 1)
        yield from (keys[turn % len(keys)] for turn in range(offset * rate // 5, (offset + 1) * rate // 5))


def test_the_file_answers_exactly_the_listed_calls():
    assert store.answers().keys() == CALLS.keys(), "run python -m bj51.figures --missing"


def test_every_figure_has_its_turn_within_a_hundred_days():
    checked = {key for day in range(DAY, DAY + 100) for key in checked_on(day)}
    assert checked == {key for key in CALLS if not key.startswith(("by_count(", "counter_run("))}


@pytest.mark.parametrize("key", list(checked_on(DAY)))
def test_a_stored_figure_is_worked_out_again(key):
    def near(digits):
        return pytest.approx(float(digits), abs=1e-9)

    assert CALLS[key]() == json.loads(json.dumps(store.answers()[key]), parse_float=near), (
        f"To see this again: BJ51_FIGURES_DAY={DAY} pytest tests/figures -k worked_out_again\n"
        "If the change is meant: python -m bj51.figures"
    )


def test_the_command_fills_in_what_is_missing_and_drops_what_is_not_listed(monkeypatch, tmp_path, request):
    whole, found = store.PATH.read_bytes(), dict(store.answers())
    request.addfinalizer(store.answers.cache_clear)
    monkeypatch.setattr(store, "PATH", Path(shutil.copy(store.PATH, tmp_path)))
    del found["chart_edge(rules=Rules(), without='')"]
    store.write({**found, "gone()": 1})
    command.main(["--missing"])
    assert store.PATH.read_bytes() == whole


def test_the_presets_and_their_neighbours_are_at_hand_without_numpy():
    script = """
import sys
from bj51 import figures
from bj51.figures import mirror
from bj51.figures.games import neighbours, preset_games

for preset in preset_games():
    for rules in neighbours(preset).values():
        assert -0.04 < figures.edge(rules) == figures.edge(rules.changed(market=True, penetration=0.5)) < 0.01
        figures.best_chart(rules)
figures.hole_card_worth(), figures.census.load(), mirror.chance_both_bust()
assert "numpy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_two_steps_from_a_preset_are_worked_out():
    rules = bj51.Rules(decks=3, surrender=True, market=True)
    assert store.if_stored(lambda: figures.edge(rules)) is None
    assert figures.edge(rules) == pytest.approx(bj51.chart_edge(rules=rules), abs=1e-7)
    assert figures.best_chart(rules) == bj51.basic_strategy(rules)


def test_the_price_of_each_rule():
    prices = store.if_stored(lambda: price_list(bj51.Rules.preset("european", market=True)))
    assert prices["decks", 6] == 0 > prices["double_on", "10-11"]
    assert 0 < prices["split_hands", 3] < prices["split_hands", 4] < prices["hole_card", True]
    assert prices["resplit_aces", True] == 0  # with no room for a third hand
    assert ("penetration", 0.5) not in prices


@pytest.mark.parametrize("name", ["strip", "european"])
def test_first_decisions_and_naturals_add_up_to_the_edge(name):
    rules = bj51.Rules.preset(name)
    chart, decisions = figures.best_chart(rules), first_decisions(rules)
    natural = 2 * 24 * 96 / (312 * 311)
    only_one = natural * (1 - 2 * 23 * 95 / (310 * 309))
    net = sum(each.chance * each.values[chart.choose(each.hand, each.up, each.values)] for each in decisions)
    assert net + only_one * (1.5 - rules.hole_card) == pytest.approx(figures.edge(rules), abs=1e-6)


def test_a_caller_cannot_change_a_stored_answer():
    long_run().clear()
    assert long_run()["rounds"] == 2 * 10**7


def test_what_the_hole_card_is_worth():
    plain, with_peek, share, open_table = figures.hole_card_worth()
    assert [plain, with_peek, open_table] == pytest.approx([0.00548, 0.01697, 0.11405], abs=5e-6)
    assert share == pytest.approx(0.255, abs=5e-4)


@pytest.mark.parametrize(("rules", "percent"), [(ORDINARY, 0.15), (bj51.Rules(), 0.55)])
def test_perfect_play_is_a_little_better_than_the_best_chart(rules, percent):
    assert 100 * figures.best_play_edge(rules) == pytest.approx(percent, abs=0.01)
    assert 0.0003 < figures.best_play_edge(rules) - figures.edge(rules) < 0.0005


def test_the_weekday_edges_match_the_published_ones():
    sunday = datetime.date(2027, 1, 3)
    days = [sunday + datetime.timedelta(later) for later in range(7)]
    assert list(WEEK.items()) == [(f"{day:%A}", bj51.Rules.daily(day)) for day in days]
    edges = [100 * figures.edge(rules) for rules in WEEK.values()]
    assert edges == pytest.approx(PUBLISHED_WEEK, abs=0.02)


def test_a_question_that_is_not_stored_is_worked_out():
    chart, edge = chart_and_edge(ORDINARY, "5S")
    assert chart == bj51.basic_strategy(ORDINARY, without="5")
    assert edge == pytest.approx(bj51.chart_edge(chart, ORDINARY, without="5"))


def test_the_simulated_player_follows_the_real_daily_table_up_every_step_of_the_minimum():
    monday, opening = datetime.date(2026, 12, 21), 5000
    table = bj51.Table.daily(monday, seed=51, bank=bj51.Bank(opening_jbits=opening))
    chart = bj51.basic_strategy(table.rules)
    results = round_results(450, seed=51, stakes=(1,), rules=table.rules)[:, 0].tolist()
    minimums = set()
    for funds in play_the_minimum(results, opening):
        view = table.deal(table.view.funds.minimum_bet_cents // 100)
        while view.actions:
            values = [card.value for card in view.hands[view.active].cards]
            view = table.act(chart.choose(values, view.dealer[0].value, view.actions))
        assert view.funds == funds
        minimums.add(funds.minimum_bet_cents // 100)
    assert minimums == {1, 2, 4, 8, 16, 32, 64}


def test_a_player_stops_when_the_bank_cannot_cover_the_minimum():
    results = [100, -100] * 200
    rising = list(play_the_minimum(results, 2))
    assert rising[-1] == Funds(100, 10_000) and len(rising) == 200
    assert len(list(play_the_minimum(results, 2, rising=False))) == len(results)


def test_no_first_view_loads_numba_or_waits_for_a_slow_figure():
    script = """
import json, sys
from bj51.figures import store

store._may_work.set(False)
for path in sys.argv[1:]:
    context = {}
    for cell in json.load(open(path, encoding="utf-8"))["cells"]:
        if cell["cell_type"] == "code" and "lab-only" not in cell["metadata"].get("tags", []):
            exec("".join(cell["source"]), context)
    assert not {"numba", "pandas", "vl_convert"} & set(sys.modules), path
"""
    lessons = sorted(NOTEBOOKS.glob("[0-9][0-9]-*.ipynb"))
    assert len(lessons) == 13
    run = subprocess.run([sys.executable, "-X", "utf8", "-c", script, *lessons], capture_output=True)
    assert run.returncode == 0, run.stderr.decode()
