"""The Practice page, without a page."""

import json
import subprocess
import sys
from random import Random

import pytest

import bj51
import pressing
from bj51.figures.first_decisions import first_decisions
from bj51.replay import backup
from bj51.text.money import in_100
from bj51.training import practice_record
from bj51.training.count_runs import runs
from bj51.training.own_chart import own_chart
from bj51.training.syllabus import Syllabus, place_of
from bj51_widgets import Trainer
from bj51_widgets.trainer import count_drill, reasons
from widgets.tables import ADA, BOB, download


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr("bj51_widgets.trainer.hand_drill.Random", lambda: Random(51))


def never(job):
    """Grading takes most of the time, so it is left undone where a test does not ask for it."""


def fail(job):
    job.fail(bj51.Error("No connection."))


def opened(visitor=ADA, **chosen):
    widget = Trainer()
    pressing.send(widget, "hello", visitor=visitor, jobs_run=never)
    for name, value in chosen.items():
        assert pressing.send(widget, "choose", name=name, value=value, jobs_run=never)["error"] is None
    return widget


def press(widget, move, **fields):
    fields = {"version": widget.presenter.state["hands"]["version"], "jobs_run": never, **fields}
    return pressing.send(widget, "deal" if move == "deal" else "act", action=move, **fields)


def stand(widget, hands, **fields):
    for _ in range(hands):
        press(widget, "stand", **fields)
        state = press(widget, "deal", **fields)
    return state


def scores(state, of="chart"):
    return [score["value"] for score in state[of]["scores"]]


def test_nothing_gives_the_answer_away_until_it_is_given_and_a_double_tap_answers_once():
    widget = opened()
    asked = widget.presenter.state["hands"]
    assert "verdict" not in asked and not any(play["price"] for play in asked["controls"]["plays"])
    assert press(widget, "deal")["hands"] == asked
    assert "equal value" in press(opened(BOB, focus="hard"), "split")["error"]
    answered = press(widget, "stand")
    assert answered["hands"]["verdict"]["marks"]["stand"] in ("right", "wrong")
    assert press(widget, "hit")["hands"] == answered["hands"]
    press(widget, "deal")
    state = press(widget, "hit", version=asked["version"])
    assert "verdict" not in state["hands"] and state["chart"]["answers"] == 1


@pytest.mark.parametrize(("focus", "words"), [("hard", "Hard"), ("soft", "Soft"), ("pair", "A pair")])
def test_only_the_chosen_hands_are_asked_and_the_choice_is_kept(focus, words):
    stand(opened(focus=focus, rules="casino"), 1)
    widget = opened()
    assert all(stand(widget, 1)["hands"]["prompt"].startswith(words) for _ in range(4))
    assert widget.presenter.state["chart"]["answers"] == 5
    assert (
        opened(rules="51").presenter.state["chart"]["answers"]
        == 0
        == opened(BOB).presenter.state["chart"]["answers"]
    )


def test_the_cost_shown_is_that_of_the_chart_shown_and_no_answer_waits_for_it(bank):
    widget, waiting = opened(), []
    for _ in range(12):
        assert press(widget, "stand", jobs_run=waiting.append)["hands"]["verdict"]
        press(widget, "deal", jobs_run=waiting.append)
    assert len(waiting) == 2 and widget.presenter.state["chart"]["behind"]
    with pressing.jobs_in(pressing.elsewhere):
        for job in waiting:  # one grading, and the longer hands
            pressing.elsewhere(job)
    shown, best = widget.presenter.state["chart"], bj51.basic_strategy()
    record = practice_record.read_answers(bank, bj51.Rules())
    cost = bj51.chart_edge() - bj51.chart_edge(own_chart(record, best))
    assert shown["cost"]["text"] == f"Your habits cost {in_100(cost, 'rounds')}" and not shown["behind"]
    blanks = sum(cell is None for row in shown["grid"]["rows"] for cell in row["cells"])
    assert shown["card"]["lines"] and f"{blanks} of 330" in shown["unasked"]


def test_ten_answers_finish_a_set_which_names_its_misses_and_the_next_is_set_beside_it():
    widget = opened()
    assert stand(widget, 9)["hands"]["ten"]["finish"] is None
    ten = press(widget, "stand")["hands"]["ten"]
    score = sum(ten["marks"])
    assert ten["finish"]["title"] == f"{score} of 10 right" and score < 10
    assert all("not stand" in miss["what"] and "jbits" in miss["price"] for miss in ten["finish"]["misses"])
    assert press(widget, "deal")["hands"]["ten"]["marks"] == []
    stand(widget, 9)
    assert f" {score}. " in press(widget, "stand")["hands"]["ten"]["finish"]["note"]
    widget = opened(drill="count")
    for _ in range(10):
        version = widget.presenter.state["count"]["version"]
        state = pressing.send(widget, "check_count", running=99, true=0, version=version)
    assert state["count"]["ten"]["finish"]["title"] == "0 of 10 right"


def after_answers(bank, *answers):
    """The own chart on show. An answer is a row, an up card, an action and whether it is right."""
    for row, up, action, right in answers:
        practice_record.add_answer(bank, bj51.Rules(), (row, up), action, right)
    return pressing.send(Trainer(), "hello", visitor=ADA, jobs_run=pressing.elsewhere)["chart"]


def cost_of(row, up, action, best):
    """Of taking that action whenever the first two cards are of that cell."""
    hands = [each for each in first_decisions(bj51.Rules()) if place_of(each) == (row, up)]
    return in_100(sum(each.chance * (each.values[best] - each.values[action]) for each in hands), "rounds")


@pytest.mark.parametrize(
    ("row", "up", "action", "best"), [("pair 8", "7", "double", "split"), ("pair 9", "7", "hit", "stand")]
)
def test_a_miss_with_a_pair_costs_what_that_hand_loses_and_fills_no_other_cell(bank, row, up, action, best):
    shown, cost = after_answers(bank, (row, up, action, False)), cost_of(row, up, action, best)
    assert shown["cost"]["text"] == f"Your habits cost {cost}"
    (filled,) = [cell for each in shown["grid"]["rows"] for cell in each["cells"] if cell]
    assert filled["marked"] and filled["play"].startswith(action)
    assert scores({"chart": shown})[1:] == ["1", "329"]


def test_a_miss_on_a_total_is_not_charged_to_the_pair_that_was_answered_rightly(bank):
    shown = after_answers(bank, ("pair 5", "6", "double", True), ("hard 10", "6", "hit", False))
    chart = bj51.basic_strategy()
    chart["hard 10", 6] = "hit"
    (fives,) = (each for each in first_decisions(bj51.Rules()) if place_of(each) == ("pair 5", "6"))
    spared = fives.chance * (fives.values["double"] - fives.values["hit"])
    cost = bj51.chart_edge() - bj51.chart_edge(chart) - spared
    assert shown["cost"]["text"] == f"Your habits cost {in_100(cost, 'rounds')}"


@pytest.mark.parametrize("retry", ["deal", "other rules and back"])
def test_odds_that_fail_say_so_and_are_tried_again(bank, retry):
    bj51.Table(bank=bank, name="classic", rules=bj51.Rules(2))
    widget = opened()
    state = pressing.send(widget, "choose", name="rules", value="classic", jobs_run=fail)
    assert state["error"] == "No connection." and "Press Deal" in state["hands"]["prompt"]
    assert state["hands"]["buttons"]["deal"] is None
    if retry == "deal":
        state = press(widget, "deal", jobs_run=pressing.elsewhere)
    else:
        for rules in ("51", "classic"):
            state = pressing.send(widget, "choose", name="rules", value=rules)
    assert state["error"] is None and "What is your play?" in state["hands"]["prompt"]


def test_a_tab_saves_only_the_choice_that_it_made():
    one, other = opened(), opened()
    pressing.send(one, "choose", name="rules", value="casino")
    pressing.send(other, "choose", name="focus", value="soft")
    chosen = opened().presenter.state["chosen"]
    assert (chosen["rules"], chosen["focus"]) == ("casino", "soft")


def test_a_grading_that_fails_says_so_and_practice_goes_on():
    widget = opened(focus="soft")
    assert "No connection" in press(widget, "stand", jobs_run=fail)["error"]
    assert "could not be graded" in press(widget, "deal", jobs_run=fail)["chart"]["cost"]["text"]
    assert "Your habits cost" in stand(widget, 2, jobs_run=pressing.elsewhere)["chart"]["cost"]["text"]


def test_the_classic_tables_rules_are_followed_and_the_table_is_left_alone(bank):
    widget = opened(rules="classic")
    stand(widget, 1)
    assert bank.table_names() == [] and opened(rules="51").presenter.state["chart"]["answers"] == 1
    bj51.Table(bank=bank, name="classic", rules=bj51.Rules(2, surrender=True, blackjack_pays="6:5"))
    waiting = []
    state = pressing.send(widget, "hello", visitor=ADA, jobs_run=waiting.append)
    assert all(state["hands"]["buttons"].values()) and press(widget, "stand")["chart"]["answers"] == 0
    pressing.elsewhere(waiting[0])
    state = press(widget, "surrender")
    assert state["chart"]["answers"] == 1 and "6 to 5" in state["chart"]["rules"]


def test_two_tabs_share_a_record_and_neither_changes_the_others_hand():
    one, other = opened(), opened()
    hand = other.presenter.state["hands"]
    stand(one, 3)
    state = pressing.send(other, "hello", visitor=ADA)
    assert state["hands"] == hand and state["chart"]["answers"] == 3
    assert stand(other, 2)["chart"]["answers"] == 5
    assert pressing.send(one, "forget")["chart"]["answers"] == 0
    assert stand(other, 1)["chart"]["answers"] == 1
    assert "another visitor's" in pressing.send(one, "hello", visitor=BOB)["error"]


def test_a_restore_says_what_becomes_of_the_record_and_other_tabs_follow():
    ada, bob, bobs_other = opened(), opened(BOB), opened(BOB)
    shown = stand(ada, 6)["chart"]["grid"]
    stand(bob, 2)
    _, data = download(ada, "backup")
    note = pressing.send(bob, "check_backup", [data])["backup"]["note"]
    assert "Its 6 practice answers will replace your 2." in note
    assert pressing.send(bob, "restore", confirmed=True)["chart"]["grid"] == shown
    assert stand(bobs_other, 1)["chart"]["answers"] == 7
    note = pressing.send(bob, "check_backup", [backup.pack(bj51.Bank())])["backup"]["note"]
    assert "Its 0 practice answers will replace your 7." in note


def test_an_answer_that_cannot_be_saved_is_refused_and_can_be_given_again(bank, monkeypatch):
    monkeypatch.setattr("bj51.saving.database._LOCK_WAIT_SECONDS", 0)
    widget = opened()
    with bank._database.transaction(write=True):
        state = press(widget, "stand")
    assert "busy" in state["error"] and "verdict" not in state["hands"]
    assert press(widget, "stand")["chart"]["answers"] == 1


def test_bad_choices_are_refused_and_a_bad_file_of_them_is_ignored(bank):
    for stored in ("", "[]", json.dumps({"format": 1, "drill": []}), json.dumps({"format": 1, "drill": "x"})):
        bank.path.with_name("practice-preferences.json").write_text(stored)
        assert opened().presenter.state["chosen"]["drill"] == "hands"
    assert "no choice" in pressing.send(opened(), "choose", name="card_ms", value="1")["error"]


def test_counts_are_judged_apart_and_tallied_by_speed():
    def check(running_off=0, true_off=0):
        count = widget.presenter.state["count"]
        faces = [card["face"] for card in count["cards"]]
        running = count["before"] + sum(face in "23456" for face in faces)
        running -= sum(face in ("10", "J", "Q", "K", "A") for face in faces)
        true = running // next(decks_left)
        fields = {"running": running + running_off, "true": int(true) + true_off, "version": count["version"]}
        pressing.send(widget, "check_count", **fields)
        return pressing.send(widget, "check_count", **fields)["count"]  # a double tap

    widget, decks_left = opened(drill="count", card_ms="500"), iter([0.75, 0.5, 0.25])
    assert "start at +1" in widget.presenter.state["count"]["says"]["ready"]["note"]
    assert check()["verdict"]["headline"] == "Both right."
    assert check(true_off=1)["verdict"]["headline"].startswith("The true count is")
    last = check(running_off=1)
    assert last["verdict"]["headline"].startswith("The running count is") and "New shoe" in last["hint"]
    state = pressing.send(widget, "check_count", running=10**9, true=0, version=last["version"])
    assert "whole number" in state["error"]
    assert scores(opened().presenter.state, "count") == ["0.5", "2 of 3", "2 of 3"]
    assert scores(opened(card_ms="300").presenter.state, "count") == ["0.3", "0 of 0", "0 of 0"]


@pytest.mark.parametrize(("seed", "running"), [("42", -7), ("19", 5)])
def test_a_true_count_beyond_ten_is_right(monkeypatch, seed, running):
    monkeypatch.setattr(count_drill, "runs", lambda rules, _: runs(rules, seed))
    widget = opened(drill="count")
    for answer in (0, 0, running):  # the third run leaves a quarter of a deck
        version = widget.presenter.state["count"]["version"]
        state = pressing.send(widget, "check_count", running=answer, true=4 * answer, version=version)
    assert state["count"]["verdict"]["headline"] == "Both right."


def test_every_reason_is_true_of_its_hand():
    rules = bj51.Rules(surrender=True)
    syllabus, met = Syllabus(rules), set()
    claims = {
        "you are ahead on average": lambda d: d.values["double"] > 0,
        "this hand loses on average": lambda d: d.values["double"] < 0,
        "Every play loses": lambda d: max(d.values.values()) < 0,
        "and they win": lambda d: d.values["split"] > 0,
        "Every other play loses more": lambda d: sorted(d.values.values())[-2] < -0.5,
        "free to draw again": lambda d: d.values["hit"] > d.values["double"] > 0,
        "bust you": lambda d: d.hit_busts == 0,
        "only when Riemann busts": lambda d: d.stand_wins == d.riemann_busts,
        "he must draw": lambda d: d.stand_wins == d.riemann_busts,
        "it does harm": lambda d: d.values["hit"] < d.values["stand"],
    }
    for decision in first_decisions(rules):
        if max(decision.values, key=decision.values.get) == syllabus.best_action(decision):
            for action in decision.values:
                why = reasons.verdict(syllabus, decision, action)["why"]
                made = {words for words in claims if words in why}
                assert all(claims[words](decision) for words in made), (decision, why)
                met |= made
    assert met == claims.keys()


def test_both_presets_deal_and_judge_without_numpy():
    script = f"""
import sys
from bj51 import jobs
from bj51_widgets.trainer.page import Trainer
jobs.use(lambda job: None)
page = Trainer().presenter
page.receive(dict(do="hello", visitor="{ADA}"))
for rules in ("casino", "classic", "51"):
    version = page.receive(dict(do="choose", name="rules", value=rules))["hands"]["version"]
    assert page.receive(dict(do="act", action="double", version=version))["hands"]["verdict"]
assert "numpy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_card_is_drilled_and_a_mended_rule_leaves_it_to_the_index_plays(bank):
    assert after_answers(bank)["card"]["lines"] == []
    after_answers(bank, ("pair T", "6", "split", False), ("hard 5", "2", "hit", True))
    widget = Trainer()
    pressing.send(widget, "hello", visitor=ADA, jobs_run=pressing.elsewhere)
    state = pressing.send(widget, "choose", name="focus", value="card")
    assert state["chart"]["card"]["lines"][0]["text"] == "Never split 10s."
    assert state["hands"]["prompt"].startswith("A pair of 10s against 6")
    shown = press(widget, "stand")["chart"]
    assert shown["cost"]["text"] == "Your habits cost nothing so far" and not shown["behind"]
    assert [line["counted"] for line in shown["card"]["lines"]] == [True] * 7
    assert "What is your play?" in press(widget, "deal")["hands"]["prompt"]


def test_longer_hands_are_asked_and_a_missed_or_else_is_kept_apart_until_the_chart_is_forgotten(bank):
    for up in "3456":
        practice_record.add_answer(bank, bj51.Rules(), ("soft 18", up), "double", True)
    widget, first_jobs = opened(focus="soft"), []
    press(widget, "hit", jobs_run=first_jobs.append)
    pressing.elsewhere(next(job for job in first_jobs if "later_decisions" in repr(job.work)))
    for _ in range(40):
        hands = press(widget, "deal")["hands"]
        state = press(widget, "hit")
        if len(hands["hand"]) > 2 and hands["prompt"][:17] in [f"Soft 18 against {up}" for up in "3456"]:
            break
    assert "first two cards" in hands["buttons"]["double"]
    assert state["hands"]["verdict"]["headline"] == "Stand, not hit."
    assert practice_record.read_answers(bank, bj51.Rules())["soft 18", hands["prompt"][16]].right
    assert opened().presenter.state["chart"]["scores"] == state["chart"]["scores"]
    assert (
        sum(score.asked for score in practice_record.read_answers(bank, bj51.Rules()).values())
        == state["chart"]["answers"] - 1
    )
    assert pressing.send(widget, "forget")["chart"]["answers"] == 0
