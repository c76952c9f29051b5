import subprocess
import sys

import pytest

import bj51
from bj51 import jobs
from bj51_widgets import PracticeTable, TableWidget
from pressing import elsewhere, jobs_in
from servers import wait_for
from widgets.tables import play, send

WITHOUT_JUPYTER = """
import sys, time
sys.modules.update(dict.fromkeys(["anywidget", "ipywidgets", "IPython", "multiprocessing", "traitlets"]))
import bj51
from bj51_widgets.classroom import student as class_play
from bj51_widgets.table import practice_table as practice
from bj51_widgets.table import saved as saved_table
from bj51_widgets.table.free import TableWidget

def send(do, **fields):
    assert table.receive({"do": do, "version": table.state["version"], **fields})["error"] is None
    while (table.state["coach"] or {}).get("headline", "").startswith("Working"):
        time.sleep(0.01)
    return table.state["coach"]

table = TableWidget(bj51.Table(stack="T 5 T 6 4 9 2")).presenter
table.publish()
send("deal")
classic = saved_table.SavedTable("classic").presenter
assert classic.receive({"do": "hello", "visitor": "a" * 32})["settings"]
assert "numpy" not in sys.modules
print(send("coach", on=True)["headline"])
send("act", action="stand")
print(send("act", action="stand")["headline"])
"""


def test_a_presenter_plays_a_round_with_the_coach_and_no_jupyter_and_needs_numpy_only_for_the_coach():
    done = subprocess.run([sys.executable, "-c", WITHOUT_JUPYTER], capture_output=True, text=True, timeout=90)
    assert done.stdout.splitlines() == ["Best play: stand", "1 of 2 choices gave up value."], done.stderr


def test_the_coach_advises_and_then_marks_the_choices():
    widget = TableWidget(bj51.Table(stack="T 5 T 6 4 9 2"))
    assert send(widget, "deal")["coach"] is None
    coach = send(widget, "coach", on=True, jobs_run=elsewhere)["coach"]
    assert coach["headline"] == "Best play: stand" and "you would hit" in coach["remarks"][0]["text"]
    assert coach["costs"][0] == ("hit", "gives up 1.2 jbits in 100 such hands.")
    assert dict(coach["unseen"])["10"] == 14
    review = play(widget, "hit", "stand", "stand")["coach"]["review"]
    assert [item["best"] for item in review] == [False, True, False]
    assert review[0]["verdict"] == "hit gave up 1.2 jbits in 100 such hands; stand was best."
    assert [bar["text"] for bar in review[0]["bars"]] == ["−0.5758", "−0.5637", "−1.1516"]


def test_a_coach_that_waits_sends_the_same_whatever_its_verdict_until_the_choice_is_made():
    def sent(work):
        widget, states = TableWidget(bj51.Table(stack="T 5 T 6 4 9 2"), coach="after"), []
        send(widget, "log", open=True)
        widget.presenter.attach(lambda state: states.append({**state, "answered": None}), None)
        send(widget, "deal", jobs_run=work)
        return widget, states

    widget, states = sent(jobs.inline)
    _, with_no_verdict = sent(lambda job: job.finish(None))
    assert states == with_no_verdict and len(states) == 3

    coach = play(widget, "hit")["coach"]
    assert coach["summary"].startswith("Spot 1, 16 against 10: hit gave up 1.2 jbits")
    assert len(coach["review"]) == 1 and "bars" not in coach


def test_the_coach_can_be_told_to_wait_before_it_is_switched_on_in_mid_hand():
    widget = TableWidget(bj51.Table(stack="T 5 T 6 4 9 2"))
    assert send(widget, "deal")["coach_manner"] == {"waits": False, "recall": True}
    state = send(widget, "coach", waits=True, jobs_run=pytest.fail)
    assert state["coach"] is None and state["coach_manner"]["waits"]
    coach = send(widget, "coach", on=True)["coach"]
    assert coach["headline"].startswith("Your move") and "bars" not in coach


def test_a_coach_that_remembers_the_shoe_advises_and_marks_as_recall_does():
    table = bj51.Table(stack="4 9 5 9 5 4  T T 6 8")
    widget = TableWidget(table, spots=1, coach=True)
    play(widget, "deal", "hit", "hit", "stand", "deal")
    coach = send(widget, "coach", recall=False)["coach"]
    assert coach["headline"] == "Best play: hit" and "no earlier round" in coach["note"]

    coach = send(widget, "coach", recall=True)["coach"]
    recalled = bj51.advise(table.view, recall=True).values
    assert {bar["action"]: bar["value"] for bar in coach["bars"]} == recalled
    assert coach["headline"] == "Best play: stand" and "the 6 cards" in coach["note"]
    assert "Forgetting them, you would hit" in coach["remarks"][0]["text"]
    assert play(widget, "stand")["coach"]["review"][0]["bars"] == coach["bars"]


@pytest.mark.parametrize("open_table", [True, False])
def test_the_coach_counts_the_whole_shoe_by_default_and_always_where_the_felt_lists_it(open_table):
    table = bj51.Table(seed=51, rules=bj51.Rules(open_table=open_table))
    widget, advised = TableWidget(table, spots=1, coach=True), 0
    if open_table:
        assert send(widget, "coach", recall=False)["coach_manner"]["recall"]
    for _ in range(10):  # across a shuffle
        coach = play(widget, "deal")["coach"]
        if table.view.actions:
            assert [count for _, count in coach["unseen"]] == list(table.view.unseen.values())
            assert play(widget, "stand")["coach"]["review"][0]["bars"] == coach["bars"]
            advised += 1
    assert advised > 6


def test_a_slow_split_neither_holds_a_click_nor_outlives_its_hand():
    widget, held = TableWidget(bj51.Table(stack="T T 6 T 9 7"), coach=True), []
    assert "bars" not in send(widget, "deal", jobs_run=held.append)["coach"]
    state = send(widget, "act", action="stand")
    assert state["felt"]["prompt"].startswith("Spot 2")
    held[0].run()
    assert [bar["action"] for bar in widget.state["coach"]["bars"]] == ["hit", "stand", "double"]


def test_a_round_is_still_marked_after_the_next_deal_and_work_stops_with_the_coach():
    widget, held = TableWidget(bj51.Table(stack="T 6 9 T T 9 5 7 8"), spots=1, coach=True), []
    for request in ("deal", "act", "deal"):
        send(widget, request, action="stand", jobs_run=held.append)
    held[0].run()
    assert widget.state["tally"]["score"] == "Tally: 1 of 1 right."
    send(widget, "coach", on=False)
    assert held[1].stopped


def test_a_program_that_deals_faster_than_the_coach_marks_leaves_it_few_jobs():
    table, held = bj51.Table(seed=51, bank=bj51.Bank(opening_jbits=1000)), []
    widget = TableWidget(table, coach=True)
    with jobs_in(held.append):
        for _ in range(60):
            table.deal(1)
            while table.view.actions:
                table.act("stand")
    assert widget.state["error"] is None and sum(not job.stopped for job in held) <= 10 < len(held)


def test_play_goes_on_when_the_coach_fails_and_it_tries_again_once_switched_back_on():
    widget = TableWidget(bj51.Table(stack="T 5 T 6 4 9"), coach=True)
    state = send(widget, "deal", jobs_run=lambda job: job.fail(MemoryError()))
    assert "Play goes on" in state["coach"]["headline"] and state["error"] is None
    send(widget, "coach", on=False)
    assert send(widget, "coach", on=True)["coach"]["headline"] == "Best play: stand"


def test_advice_arrives_from_a_thread_with_no_further_request():
    widget = PracticeTable("T 5 T 6 4 9", stakes=(1, 1), coach=True)
    send(widget, "deal", jobs_run=jobs.on_a_thread)
    wait_for(lambda: widget.state["coach"]["headline"] == "Best play: stand")
