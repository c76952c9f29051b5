"""The charts and widgets of the lessons on values, luck and house rules, without a browser."""

import base64

import pytest

import bj51
from bj51.chart import Chart
from bj51.figures import census
from bj51_widgets.lessons.card_remover import CardRemover
from bj51_widgets.lessons.census_map import CensusMap
from bj51_widgets.lessons.chart_editor import ChartEditor
from bj51_widgets.lessons.explorer import Choice, Explorer
from bj51_widgets.lessons.two_hands import Case, TwoHands
from bj51_widgets.plots import general as plots
from bj51_widgets.plots import theme as charts
from bj51_widgets.plots import vega_lite
from bj51_widgets.plots.units import percent
from pressing import elsewhere, send


def drawn(state):
    return {key: value for key, value in state.items() if key not in ("error", "answered", "publication")}


def one_bar(size, seed=0):
    return plots.bar_chart({"Size": size, "Seed": seed}, "A title", "A subtitle.", text=str)


def test_a_chart_is_vega_lite_5_with_its_words_and_a_real_picture_only_when_stored(monkeypatch):
    monkeypatch.delenv("BJ51_STATIC_CHARTS", raising=False)
    data, _ = one_bar(3)._repr_mimebundle_()
    assert data[vega_lite.MIME_TYPE]["$schema"].endswith("/v5.json")
    assert data["text/plain"] == "A title. A subtitle. Size: 3; Seed: 0."
    assert len(data["image/png"]) < 200

    monkeypatch.setenv("BJ51_STATIC_CHARTS", "1")
    stored, _ = one_bar(3)._repr_mimebundle_()
    picture = base64.b64decode(stored["image/png"])
    assert picture.startswith(b"\x89PNG") and 1000 < len(picture) < 15_000
    assert stored[vega_lite.MIME_TYPE] == data[vega_lite.MIME_TYPE]


def test_a_students_own_width_is_kept():
    chart = charts.chart_of([{"a": 1}]).mark_bar().encode(x="a:Q").properties(width=200)
    spec = chart._repr_mimebundle_()[0][vega_lite.MIME_TYPE]
    assert spec["width"] == 200 and "params" not in spec


def test_an_explorer_redraws_for_each_choice_and_each_new_seed():
    explorer = Explorer(one_bar, size=Choice("Size", [1, 2000], start=2000), again="Again")
    assert "Size: 2000; Seed: 1" in repr(explorer)
    assert send(explorer.panel, "choose", name="size", option=0)["choices"][0]["chosen"] == 0
    assert send(explorer.panel, "again")["spoken"].endswith("Size: 1; Seed: 2.")
    assert [output["data"]["text/plain"] for output in explorer.children[1].outputs] == [repr(explorer)]


def test_an_explorer_tells_the_small_client_of_its_controls_and_a_static_viewer_of_its_chart():
    explorer = Explorer(one_bar, size=Choice("Size", [1]))
    data, metadata = explorer._repr_mimebundle_()
    assert metadata["bj51"]["id"] == explorer.panel.model_id
    assert [data[vega_lite.MIME_TYPE]] == explorer.panel.state["charts"]


def test_slow_work_shows_progress_and_a_failure_or_a_stop_keeps_the_old_choice():
    def draw(size):
        if size == 2:
            raise bj51.Error("Too large.")
        return one_bar(size)

    explorer, held = Explorer(draw, size=Choice("Size", [1, 2, 3])), []
    state = send(explorer, "choose", name="size", option=1, jobs_run=held.append)
    assert state["progress"] and state["choices"][0]["chosen"] == 1
    held.pop().run()
    state = explorer.panel.state
    assert (state["error"], state["progress"], state["choices"][0]["chosen"]) == ("Too large.", None, 0)

    send(explorer, "choose", name="size", option=2, jobs_run=held.append)
    state = send(explorer, "stop")
    held.pop().run()
    assert (state["progress"], state["choices"][0]["chosen"]) == (None, 0) and "Size: 1;" in repr(explorer)


def test_quick_taps_add_up():
    remover, held = CardRemover(""), []
    for value in (5, 6):
        send(remover, "take", value=value, jobs_run=held.append)
    for job in reversed(held):
        job.run()
    assert repr(remover) == repr(CardRemover("5 6"))


def test_a_run_is_of_the_chart_as_it_stood_and_a_returning_page_hears_that_it_ended():
    editor, held = ChartEditor(), []
    assert send(editor, "simulate", option=0, jobs_run=held.append)["progress"]
    send(editor, "start_from", option=1)
    held.pop().run()
    state = send(editor, "look")
    assert state["progress"] is None and state["runs"][0]["cells"][2] == percent(bj51.chart_edge())


def test_cards_are_taken_out_and_put_back():
    remover = CardRemover("2C")
    assert "Soft 19 against 6: double becomes stand." in remover.state["reversals"]
    marked = [cell["marked"] for row in remover.state["grids"][1]["rows"] for cell in row["cells"]]
    assert sum(marked) == len(remover.state["reversals"])
    assert send(remover, "put_back", place=0)["reversals"] == []
    edge = bj51.chart_edge(rules=bj51.Rules(marker=False), without="5")
    assert percent(edge) in send(remover, "take", value=5, jobs_run=elsewhere)["verdict"]


def test_spot_2_is_hidden_shown_and_picked():
    hands = TwoHands("T 6", "5 4", up="T")
    assert hands.state["verdict"].endswith("to hit.") and hands.state["rows"][0]["cells"][1] == {"text": "?"}
    shown = send(hands, "show", shown=True)
    assert shown["changed"] and shown["rows"][1]["cells"][1] == {"text": "−0.5637", "best": True}
    send(hands, "show", shown=False)
    picked = send(hands, "pick", place=2, value=10)
    assert picked["shown"] and not picked["changed"] and picked["totals"] == ["16", "14"]
    natural = send(hands, "pick", place=1, value=1)
    assert natural["rows"] == [] and "natural" in natural["verdict"] and natural["error"] is None


def test_the_map_holds_every_change_in_the_census_and_opens_it_with_live_values():
    found, heat_map = census.load(), CensusMap()
    cells = {(row["hand"], cell["up"]): cell for row in heat_map.state["rows"] for cell in row["cells"]}
    assert {square for square, cell in cells.items() if cell["text"]} == {
        (row.spot1, row.up) for row in found.changes
    }
    deals = [row for row in found.rows if (row.spot1, row.up) == ("T 6", "T")]
    share = sum(row.probability for row in deals if row.changed) / sum(row.probability for row in deals)
    assert cells["T 6", "T"]["share"] == pytest.approx(share)

    for row in found.changes[::40]:
        alike = [other for other in found.changes if (other.spot1, other.up) == (row.spot1, row.up)]
        opened = send(heat_map, "open", hand=row.spot1, up=row.up, case=alike.index(row))["opened"]
        assert f"from {row.best_alone} to {row.best_seeing}" in opened["case"]["verdict"]
    assert send(heat_map, "close")["opened"] is None


def test_an_edited_chart_is_the_one_simulated():
    editor, best = ChartEditor(), bj51.basic_strategy()
    assert "1 cell." in send(editor, "change", row="hard 16", column=8)["status"]
    assert editor.chart.differences(best) == [("hard 16", "T", "stand", "hit")]
    for _ in range(3):
        send(editor, "change", row="hard 16", column=8)
    assert editor.chart == best

    send(editor, "start_from", option=1)
    rounds, simulated, exact = send(editor, "simulate", option=1, jobs_run=elsewhere)["runs"][0]["cells"]
    run = bj51.simulate(10**5, seed=1, stakes=(1,), shuffle_every_round=True, strategy=Chart.copy_riemann())
    assert (rounds, exact) == ("100,000", percent(bj51.chart_edge(Chart.copy_riemann())))
    assert simulated.startswith(percent(run.mean))


@pytest.mark.parametrize(
    ("make", "do", "fields", "words"),
    [
        (CardRemover, "take", {"value": 11}, "from 1 to 10"),
        (CardRemover, "put_back", {"place": -1}, "from 0 to 4"),
        (lambda: CardRemover("5 5 5 5"), "take", {"value": 5}, "holds only 4"),
        (lambda: CardRemover("5 5 5 5 4"), "take", {"value": 9}, "Put one back"),
        (lambda: TwoHands("2 9", "2 2", "T"), "pick", {"place": 4, "value": 2}, "Too many"),
        (lambda: TwoHands("T 6", "5 4", "T"), "pick", {"place": 5, "value": 2}, "from 0 to 4"),
        (CensusMap, "open", {"hand": "T T", "up": "6", "case": 0}, "shaded square"),
        (CensusMap, "open", {"hand": "T 6", "up": "T", "case": 99}, "The case"),
        (ChartEditor, "change", {"row": "hard 99", "column": 0}, "not a row"),
        (ChartEditor, "simulate", {"option": 10**9}, "from 0 to 2"),
        (
            lambda: Explorer(one_bar, size=Choice("", [1])).panel,
            "choose",
            {"name": "size", "option": 1},
            "0 to 0",
        ),
        (
            lambda: Explorer(one_bar, size=Choice("", [1])).panel,
            "choose",
            {"name": "x", "option": 0},
            "no choice",
        ),
    ],
)
def test_a_bad_request_is_refused_and_changes_nothing(make, do, fields, words):
    widget = make()
    before = drawn(widget.state)
    after = send(widget, do, **fields)
    assert words in after["error"]
    assert drawn(after) == before


def test_a_case_needs_five_cards():
    with pytest.raises(bj51.Error, match="two cards for each spot"):
        Case("T 6 2", "5 4", "T")
