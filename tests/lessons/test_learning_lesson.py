"""The learner that "Learning without being told" shows, in its race."""

from collections import Counter
from functools import partial
from itertools import compress

import pytest

import bj51
from bj51.chart import Chart
from bj51.episode import ACTIONS
from bj51.policies import policy_edge
from bj51_widgets.lessons import ChartEditor, LearningRace, percent
from bj51_widgets.lessons.chart_runs import ChartRun
from bj51_widgets.lessons.training_run import TrainingRun
from course import shown_code
from pressing import send

Learner = shown_code("12-learning-without-being-told.ipynb", Counter=Counter).Learner


def new_race():
    return LearningRace({"Curious": partial(Learner, 2), "Greedy": partial(Learner, 0)})


def played_on(race, size):
    """As the page does."""
    state = send(race, "add", size=size)
    while state["due"]:
        state = send(race, "go_on")
    return state


def test_the_chart_is_the_learners_own_policy_and_is_blank_where_it_has_had_no_choice():
    learner = Learner(2)
    learnt = TrainingRun(learner, "51").play_until(1000)

    def policy(observation):
        offered = ["hit", "stand", *compress(ACTIONS[2:], observation[3:])]
        return ACTIONS.index(max(offered, key=lambda action: learner.value((observation[:3], action))))

    assert {"split", "double/hit", "double/stand"} <= {cell.play for cell in learnt.chart}
    assert learnt.edge == pytest.approx(policy_edge(policy), abs=1e-12)
    tried = {
        (f"{'soft' if soft else 'hard'} {total}", "A23456789T"[up - 1])
        for (total, up, soft), _ in learner.tries
    }
    pairs = {cell for cell in learnt.met if cell[0].startswith("pair")}
    assert learnt.met - pairs == tried and 0 < len(pairs) < 100


def test_it_passes_riemanns_rule_and_the_finding_follows_the_readers_chart():
    race = new_race()
    state = played_on(race, 10_000)
    passed = next(hands for hands, edge in state["line"] if edge >= bj51.chart_edge(Chart.copy_riemann()))
    assert f"It passed Riemann’s rule at {passed:,} hands, but you still lead" in state["finding"]
    assert state["progress"] is None and state["line"][-1][0] == 10_000
    assert f"It first caught you at {passed:,}" in send(race, "start_from", option=2)["finding"]
    assert "Yours is the best chart" in send(race, "start_from", option=1)["finding"]


def test_a_greedy_learner_stops_trying_what_began_badly():
    def next_try(curiosity):
        learner, state = Learner(curiosity), (16, 6, 0)
        learner.tries.update({(state, "stand"): 3, (state, "hit"): 100, (state, "double"): 100})
        learner.won.update({(state, "stand"): -3, (state, "hit"): -41, (state, "double"): -82})
        return max(["hit", "stand", "double"], key=lambda action: learner.hope((state, action)))

    assert (next_try(0), next_try(2)) == ("hit", "stand")


def test_stop_keeps_what_is_learnt_and_a_new_learner_hears_nothing_of_the_old():
    race, held = new_race(), []
    assert send(race, "add", size=100_000, jobs_run=held.append)["progress"]["text"] == "100,000 to go"
    assert not send(race, "go_on", jobs_run=held.append)["due"] and len(held) == 1  # from a second view
    send(race, "stop")
    held.pop().run()
    state = send(race, "go_on")
    assert (state["progress"], state["due"], len(state["line"])) == (None, False, 1)
    send(race, "add", size=100, jobs_run=held.append)
    send(race, "choose", option=1)
    held.pop().run()
    assert (race.state["line"], race.state["earlier"]) == ([], [state["line"]])


def test_the_chart_of_lesson_5_is_the_readers_here_and_its_runs_are_kept():
    editor = ChartEditor()
    kept = send(editor, "change", row="hard 20", column=8)["kept"]
    kept |= {"seed": 1, "runs": [ChartRun("Chart A", editor.chart, "1,000", "+1%", "−3%").kept()]}
    state = send(new_race(), "restore", kept=kept)
    assert (state["kept"], state["grades"]["yours"]) == (kept, percent(bj51.chart_edge(editor.chart)))


def test_a_students_broken_learner_is_named_and_the_race_stops():
    class Broken(Learner):
        def play(self, game):
            game.act("fold")

    state = played_on(LearningRace({"Mine": partial(Broken, 1)}), 10_000)
    assert "'fold' is not an action" in state["error"] and state["progress"] is None
