import csv
import io

import pytest

import bj51
from bj51.classroom import pool as pooling
from bj51.classroom.activity import Activity
from bj51.classroom.hand_in import write_hand_in
from bj51.classroom.pool import Pool, edge_predicts, most_missed, write_scores
from bj51.solver import chart_edge
from classroom.pupils import blind, file_of, gambles, perfect, play_on, played, stands

TWELVE = Activity("twelve")


def pool_of(*files):
    pool = Pool()
    for data in files:
        pool.add(data)
    return pool


def test_namesakes_are_two_and_keep_their_labels_whoever_else_comes():
    sams = [played(TWELVE).hand_in("Sam")._replace(play=f"p{digit * 16}") for digit in "570"]
    copycat = played(TWELVE).hand_in("Sam (5555)")
    assert Pool(sams[:2]).register(TWELVE) == {"Sam (5555)": sams[0], "Sam (7777)": sams[1]}
    register = Pool([copycat, *sams]).register(TWELVE)
    assert (len(register), register["Sam (5555)"], register["Sam (7777)"]) == (4, *sams[:2])


def test_a_file_handed_in_twice_counts_once_even_after_a_spreadsheet():
    data = file_of(played(TWELVE))
    pool = pool_of(data)
    for again in (data, data.decode("utf-8-sig").replace(",", ";").upper().encode("utf-16")):
        assert "counts once" in pool.add(again)
    assert pool.activities() == {TWELVE: 1}


@pytest.mark.parametrize("order", [1, -1])
def test_of_an_earlier_and_a_later_download_the_later_counts(order):
    early = played(TWELVE, stands, deals=2)
    late = play_on(early.reset(), gambles)
    first, second = [file_of(early, "Adda"), file_of(late, "Ada")][::order]
    pool = pool_of(first)
    assert "with 4 deals is used" in pool.add(second)
    (student,) = pool.students(TWELVE)
    assert (student.label, student.hand_in.deals) == ("Ada", late.scored)
    assert late.scored[:2] == early.scored != late.run[:2]


def test_two_different_plays_under_one_id_are_not_merged():
    honest = played(TWELVE).hand_in("Ada")
    pool = pool_of(write_hand_in(honest))
    with pytest.raises(bj51.Error, match="edited"):
        pool.add(write_hand_in(honest._replace(deals=played(TWELVE, perfect).scored)))
    assert [student.hand_in for student in pool.students(TWELVE)] == [honest]


def test_other_deals_are_kept_apart():
    other = Activity("twelve", "9b")
    pool = pool_of(*(file_of(played(activity)) for activity in (other, TWELVE, TWELVE)))
    assert list(pool.activities().items()) == [(TWELVE, 2), (other, 1)]
    assert len(pool.students(other)) == 1


def test_a_full_pool_refuses_only_newcomers(monkeypatch):
    monkeypatch.setattr(pooling, "MOST_STUDENTS", 1)
    data = file_of(played(TWELVE))
    pool = pool_of(data)
    with pytest.raises(bj51.Error, match="full"):
        pool.add(file_of(played(TWELVE)))
    assert "counts once" in pool.add(data)


def test_the_choices_most_missed_are_those_that_needed_a_look_at_spot_2():
    students = pool_of(*(file_of(played(TWELVE, habit)) for habit in (blind, blind, perfect))).students(
        TWELVE
    )
    first, second, *_ = most_missed(students)
    values = bj51.action_values("T 2", up="6", seen="T T")
    assert (first.deal, first.usual.situation, first.missed, first.faced) == (2, "12 against 6", 2, 3)
    assert {action: len(who) for action, who in first.choosers.items()} == {"hit": 1, "stand": 2, "double": 0}
    assert first.cost == pytest.approx(values["hit"] - values["stand"])
    assert (second.deal, second.usual.seat, second.usual.situation) == (3, "Spot 1", "13 against 3")
    assert first.other_spot_matters


def test_results_are_those_of_a_real_table():
    activity = Activity("shuffled", "9b")
    progress = played(activity, gambles, deals=6)
    bank = bj51.Bank()
    for number, (deal, actions) in enumerate(zip(activity.deals, progress.scored, strict=False)):
        table = bj51.Table(seed=deal.seed, bank=bank, name=str(number))
        table.deal(1, 1)
        for action in actions:
            table.act(action)
    (student,) = pool_of(file_of(progress)).students(activity)
    assert (student.result, student.finished) == (bank.balance_cents / 100 - 100, False)
    assert edge_predicts([student]) == pytest.approx(12 * chart_edge())


def test_the_mark_book_keeps_names_as_text():
    students = pool_of(file_of(played(TWELVE, perfect), "=1+1")).students(TWELVE)
    (row,) = csv.DictReader(io.StringIO(write_scores(students).decode("utf-8-sig")))
    assert (row["name"], row["deals"], row["missed"], row["given_up_cents"]) == ("[=1+1]", "4", "0", "0")
    assert int(row["result_cents"]) == 100 * students[0].result
