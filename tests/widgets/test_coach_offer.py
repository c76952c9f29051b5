import subprocess
import sys

import pytest

import bj51
from pressing import elsewhere
from widgets.tables import play, seated, send

HIT_20 = "T 6 T T T  "  # and bust
WITHOUT_THE_SOLVER = """
import sys
from bj51_widgets.table.saved import SavedTable

table = SavedTable("classic").presenter
table.receive({"do": "hello", "visitor": "a" * 32})
for action in ("hit", "stand", "hit", "stand"):
    table.receive({"do": "deal", "version": table.state["version"]})
    assert not table.receive({"do": "act", "action": action, "version": table.state["version"]})["error"]
assert "numpy" not in sys.modules
"""


def classic(bank, stack):
    bj51.Table(stack=stack, rules=bj51.Rules(6), bank=bank, name="classic")
    return seated("classic")


def offers(widget, *actions, **options):
    """Whether the coach is on offer after each of these one-choice rounds."""
    states = [(play(widget, "deal"), send(widget, "act", action=action, **options))[1] for action in actions]
    return [bool(state["coach_offer"]) for state in states]


def test_the_third_costly_choice_brings_one_offer_which_no_later_visit_repeats(bank):
    widget = classic(bank, HIT_20 * 2 + "T 9 T 8  " + HIT_20 * 5)
    assert offers(widget, "hit", "hit", "stand", "hit", jobs_run=elsewhere) == [False, False, False, True]
    assert not send(widget, "decline_coach")["coach_offer"]
    assert offers(seated("classic"), *["hit"] * 4, jobs_run=pytest.fail) == [False] * 4


def test_an_offer_goes_once_it_is_taken_or_has_been_ignored_for_three_rounds(bank, home):
    widget = classic(bank, HIT_20 * 10)
    assert offers(widget, *["hit"] * 7) == [False, False, True, True, True, True, False]
    (bank.path.parent / "coach-preferences.json").unlink()
    widget = seated("classic")
    assert offers(widget, "hit", "hit", "hit")[-1]
    state = send(widget, "coach", on=True)
    assert "hit gave up" in state["coach"]["summary"] and not state["coach_offer"]


def test_choices_that_leave_the_chart_but_cost_little_bring_no_offer(bank):
    assert offers(classic(bank, "T T 6 9  " * 4), *["stand"] * 4) == [False] * 4


def test_whoever_has_used_the_coach_is_not_offered_it(bank):
    widget = classic(bank, HIT_20 * 5)
    send(widget, "coach", on=True)
    play(widget, "deal", "hit")
    send(widget, "coach", on=False)
    assert offers(seated("classic"), *["hit"] * 4, jobs_run=pytest.fail) == [False] * 4


def test_watching_needs_no_numpy_until_a_third_choice_is_doubted(bank):
    bj51.Table(stack=(HIT_20 + "T 9 T 8  ") * 2, rules=bj51.Rules(6), bank=bank, name="classic")
    done = subprocess.run(
        [sys.executable, "-c", WITHOUT_THE_SOLVER], capture_output=True, text=True, timeout=90
    )
    assert not done.returncode, done.stderr
