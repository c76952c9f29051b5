"""The planner's presenter, and its sentences."""

import json
import subprocess
import sys
import time

import pytest

import bj51
from bj51.figures import players
from bj51.launch.files import NOTEBOOKS
from bj51_widgets import visitors
from bj51_widgets.message import Message
from bj51_widgets.plan import words
from bj51_widgets.plan.page import EveningPlan

VISIT = words.Visit(10, 4, 300)
FLAT = players.flat_bettor(bj51.Rules.casino())


def plan(presenter, bet="10", hours=4, bankroll="300"):
    return presenter.receive({"do": "plan", "bet": bet, "hours": hours, "bankroll": bankroll})


def test_it_starts_from_a_flat_bettor_who_loses_and_compares_a_counter():
    state = EveningPlan().presenter.publish()
    assert "you lose here" in state["flat"]["verdict"] and state["flat"]["figures"][0][1].startswith("−")
    assert "hours to grow" in state["counter"]["verdict"] and "more likely" in state["counter"]["verdict"]
    assert state["flat"]["results"].count(-300) >= state["flat"]["broke"] > 0
    assert "30 at +1" in state["counter"]["how"] and "100 rounds an hour" in state["assumptions"][0]


def test_the_money_scales_and_the_chances_do_not():
    presenter = EveningPlan().presenter
    small, large = plan(presenter, "2.5", 2, "50")["flat"], plan(presenter, "25", 2, "500")["flat"]
    assert small["figures"][2] == large["figures"][2] and small["figures"][2][0] == "Broke within 2 hours"
    assert large["results"] == pytest.approx([10 * result for result in small["results"]], rel=1e-3)
    assert plan(presenter, bankroll="1e6")["counter"]["figures"][2][1] == "under 1%"


@pytest.mark.parametrize(
    ("hourly", "of_flat", "of_counter"),
    [
        (-0.5, "you lose here: 5.0 ± 0.2", "Even a counter loses here: 5.0 ± 0.2"),
        (0.03, "too close to even", "too close to even"),
        (0.5, "favour you, by 5.0 ± 0.2", "about 460 to 540 hours"),
    ],
)
def test_each_verdict_follows_its_figure(hourly, of_flat, of_counter):
    player = FLAT._replace(hourly=hourly, error=0.02, n0=50_000)
    assert of_flat in words.describe_flat(player, VISIT)["verdict"]
    verdict = words.describe_counter(player, player, VISIT)["verdict"]
    assert of_counter in verdict and "more likely" not in verdict


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"bet": ""}, "minimum bet as a number"),
        ({"bet": "0"}, "minimum bet as a number"),
        ({"bankroll": "nan"}, "bankroll as a number"),
        ({"bankroll": "1e12"}, "bankroll as a number"),
        ({"bankroll": "9"}, "does not cover"),
        ({"hours": 5}, "choice of hours"),
    ],
)
def test_a_bad_choice_is_named_and_changes_nothing(fields, cause):
    presenter = EveningPlan().presenter
    before, state = presenter.publish(), plan(presenter, **fields)
    assert cause in state["error"] and state["flat"] == before["flat"]


def test_the_presets_need_no_simulation_or_numpy():
    script = """
import sys
from bj51_widgets.plan.page import EveningPlan

for game in ("51", "casino", "strip", "european", "six-to-five"):
    assert EveningPlan().presenter.receive({"do": "game", "game": game})["counter"]
assert "numpy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_visitors_classic_table_is_simulated(monkeypatch, tmp_path):
    monkeypatch.setenv("BJ51_HOME", str(tmp_path))
    request = {"do": "game", "game": "classic", "visitor": "a" * 32}
    presenter = EveningPlan().presenter
    assert "favour you" in presenter.receive(request)["flat"]["verdict"]  # a new table, less its extras

    with bj51.Bank(visitors.visitor_folder(Message(request)) / "bank.db") as bank:
        bj51.Table(bank=bank, name="classic", rules=bj51.Rules.casino(blackjack_pays="1:1"))
    waiting = presenter.receive(request)
    while presenter.state["working"] and not presenter.state["error"]:
        time.sleep(0.02)
    assert waiting["game"] == "classic" and "pays 1 to 1" in presenter.state["rules"]
    assert "Even a counter loses" in presenter.state["counter"]["verdict"]


def test_without_rising_bets_the_page_keeps_the_flat_bettor_and_the_help():
    cells = json.loads((NOTEBOOKS / "plan.ipynb").read_bytes())["cells"]
    kept = [cell for cell in cells if "rising-bets" not in cell["metadata"].get("tags", [])]
    *setup, last = ["".join(cell["source"]) for cell in kept if cell["cell_type"] == "code"]
    names = {}
    exec("\n".join(setup), names)
    state = eval(last, names).presenter.publish()
    assert state["flat"] and not state["counter"] and not state["working"]
    assert "Help exists" in "".join(kept[-1]["source"])
