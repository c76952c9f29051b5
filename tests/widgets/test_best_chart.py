"""The chart under the classic table."""

import bj51
from bj51.chart import LOOKS, UP_CARDS
from bj51_widgets.table.best_chart import describe
from pressing import elsewhere, never
from widgets.tables import seated, send


def plays_shown(shown):
    """The letters of each cell, read back from the rows that the page draws."""
    cells = {}
    for kind, part in zip(("hard", "soft", "pair"), shown["parts"], strict=True):
        for label, letters in part["rows"]:
            first, _, last = label.split(",")[0].partition("–")
            for number in range(int(first), int(last) + 1) if last else [first]:
                cells |= {
                    (f"{kind} {number}", up): each for up, each in zip(UP_CARDS, letters.split(), strict=True)
                }
    return cells


def test_the_chart_follows_and_names_the_classic_tables_rules():
    widget = seated("classic")
    assert widget.state["chart"]["rules"].startswith("One deck of 51 cards")
    send(widget, "preset", name="Casino")
    shown = send(widget, "setting", name="surrender", value="yes", jobs_run=never)["chart"]
    assert (
        "6 decks of 52 cards · Riemann hits soft 17" in shown["rules"]
        and "surrender allowed" in shown["rules"]
    )

    best, cells = bj51.basic_strategy(bj51.Rules.casino(surrender=True)), plays_shown(shown)
    assert len(cells) == len(best) - len(UP_CARDS)  # soft 12 is two aces, which are split
    assert cells == {cell: LOOKS[best[cell]][0] for cell in cells}
    assert {look["letters"] for look in shown["looks"]} == set(cells.values())
    assert seated("main").state["chart"] is None


def test_a_chart_that_is_not_stored_comes_from_a_job_and_only_the_last_is_wanted():
    widget, jobs = seated("classic"), []
    for name, value in (("decks", "3"), ("surrender", "yes"), ("hits_soft_17", "yes")):
        shown = send(widget, "setting", name=name, value=value, jobs_run=jobs.append)["chart"]
    assert (shown["parts"], "Working out" in shown["note"]) == ([], True)
    assert any(job.stopped for job in jobs)
    for job in jobs:
        if not job.stopped:
            elsewhere(job)
    best = bj51.basic_strategy(bj51.Rules(decks=3, surrender=True, hits_soft_17=True))
    assert all(
        letters == LOOKS[best[cell]][0] for cell, letters in plays_shown(widget.state["chart"]).items()
    )
    assert "Riemann peeks for blackjack" in widget.state["chart"]["rules"]


def test_aces_that_are_not_split_have_a_row_to_be_played_by():
    cells = plays_shown(describe(bj51.Rules.preset("european")))
    assert (cells["pair A", "A"], cells["soft 12", "A"]) == ("-", "H")


def test_index_plays_join_the_chart_on_request_and_follow_the_rules():
    widget, jobs = seated("classic"), []
    assert send(widget, "preset", name="Casino")["chart"]["indices"]["listed"] is None
    stored = send(widget, "list_indices", count="hi-lo", jobs_run=jobs.append)["chart"]["indices"]
    assert tuple(stored["listed"]["plays"][0]) == ("0 or more", "Stand on 16 against a 10") and not jobs
    shown = send(widget, "setting", name="surrender", value="yes", jobs_run=jobs.append)["chart"]["indices"]
    assert shown["listed"] is None and "index plays" in shown["progress"]["text"]
    for job in jobs:
        elsewhere(job)
    shown = widget.state["chart"]["indices"]
    assert "Surrender 14 against a 10" in dict(map(reversed, shown["listed"]["plays"]))
    assert shown["progress"] is None
    assert "no count" in send(widget, "list_indices", count="ko")["error"]
    assert send(widget, "list_indices", count="")["chart"]["indices"]["listed"] is None
