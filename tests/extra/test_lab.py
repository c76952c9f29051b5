"""The table and a lesson in JupyterLab, started by `bj51 lab`."""

import json
import re

import nbformat
import pytest
from playwright.sync_api import expect

import servers
from browser.test_lessons_charts import assert_width, bar, chart, tooltip
from driving import SPLIT_AND_DOUBLE, button, clock_stopped, play_a_split_and_a_double, press, prompt

CELLS = [
    "import os, bj51\nfrom bj51_widgets import TableWidget\n"
    'table = bj51.Table(seed=51, stack=os.environ["DEAL"])\nTableWidget(table)',
    "table.deal(1, 1)",
]
OWN_CELL = """
import altair as alt
import pandas as pd
import bj51

history = pd.DataFrame(bj51.simulate(50, seed=51, bet=lambda view: 1, stakes=(1,), history=True).history)
history.plot(x="round", y="net_cents")
alt.Chart(history, description="My own").mark_line().encode(x="round", y="net_cents")
"""
LAB_CELL = """
from IPython.display import display
from bj51_widgets.lessons import Choice, Explorer, bar_chart

def draw(size):
    return bar_chart({"Size": size}, f"Size {size}", "", text=str)

display(draw(7), Explorer(draw, size=Choice("Size", [1, 2])))
"""
LESSON = "05-luck-and-edge.ipynb"


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    (folder / "lessons").mkdir()
    for name, cells in {"mine": CELLS, "plots": (OWN_CELL, LAB_CELL)}.items():
        notebook = nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, cells)])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(notebook, folder / "lessons" / f"{name}.ipynb")
    theme = (
        folder
        / "JUPYTER_CONFIG_DIR/lab/user-settings/@jupyterlab/apputils-extension/themes.jupyterlab-settings"
    )
    theme.parent.mkdir(parents=True)
    theme.write_text(json.dumps({"theme": "JupyterLab Dark"}))

    with servers.lab(folder, env={"DEAL": SPLIT_AND_DOUBLE + " 7S 7D 7H 5C 5D 5S"}) as server:
        yield server


def test_the_table_plays_in_lab_in_its_dark_theme(lab, visit):
    assert (lab.folder / "lessons" / "00-play.ipynb").exists()
    page = visit(f"{lab.url}lab/tree/mine.ipynb?token=test")
    expect(page.locator("#jp-main-statusbar")).to_contain_text("Idle", timeout=120_000)
    page.locator(".jp-Cell .cm-content").first.click()
    page.keyboard.press("Control+Enter")
    table = page.locator(".bj-widget")

    def reload():
        page.keyboard.press("Control+s")
        servers.wait_for(lambda: "model_id" in (lab.folder / "lessons" / "mine.ipynb").read_text())
        page.reload()

    play_a_split_and_a_double(page, table, midway=reload)

    page.locator(".jp-Cell .cm-content").last.click()
    page.keyboard.press("Control+Enter")
    expect(prompt(table)).to_contain_text("Spot 1, 12 against my 7")

    expect(button(table, "Stand")).to_be_enabled()
    button(table, "Stand").focus()
    with clock_stopped(page):
        page.keyboard.type("dd")  # a double, and the second half of a double press
    expect(prompt(table)).to_contain_text("Spot 2, 12")
    expect(page.locator(".jp-Cell")).to_have_count(2)
    page.keyboard.press("Shift+Tab")
    expect(button(table, "Hit")).to_be_focused()
    press(table, "Stand")
    label, value = (table.locator(f".bj-scores {part}").first.bounding_box() for part in ("dt", "dd"))
    assert label["x"] == value["x"] and label["y"] + label["height"] <= value["y"]
    expect(page.get_by_text("Jupyter news")).to_have_count(0)
    assert page.locator("body").get_attribute("data-jp-theme-light") == "false"


def test_a_students_plots_need_no_network_and_ours_fit_the_cell_and_theme(lab, visit):
    page = visit(f"{lab.url}lab/workspaces/plots/tree/plots.ipynb?token=test")
    expect(page.locator("#jp-main-statusbar")).to_contain_text("Idle", timeout=120_000)
    page.locator(".jp-Cell .cm-content").first.click()
    page.keyboard.press("Shift+Enter")
    expect(chart(page, "My own")).to_be_visible(timeout=120_000)
    expect(page.locator(".jp-RenderedImage img")).to_be_visible()
    page.keyboard.press("Control+Enter")
    press(page.locator(".bj-explorer"), "2")
    for drawn in (chart(page, "Size 7"), chart(page, "Size 2")):
        assert_width(drawn, 600, 720)
        expect(drawn.locator(".role-title-text text")).to_have_css("fill", re.compile("255, 255, 255"))
    bar(chart(page, "Size 2")).hover()
    expect(tooltip(page)).to_contain_text("Size")


def test_a_question_covers_the_lessons_prose_and_never_a_students_own_cells(lab, visit):
    page = visit(f"{lab.url}lab/workspaces/lesson/tree/{LESSON}?token=test")
    expect(page.locator("#jp-main-statusbar")).to_contain_text("Idle", timeout=120_000)
    prose = page.locator(".jp-MarkdownOutput h2", has_text="Luck has a shape")
    asking = page.locator(".jp-Cell:has(.bj-stored-question, .bj-question)").first

    def write_a_note(words):
        """In a cell of the student's own, under the open question."""
        asking.locator(".jp-OutputPrompt").click(position={"x": 2, "y": 2}, force=True)
        for key in ("Escape", "b", "m", "Enter"):
            page.keyboard.press(key)
        page.keyboard.type(words)
        page.keyboard.press("Control+Enter")
        page.locator(".jp-MarkdownOutput h1").click()
        note = page.locator(".jp-MarkdownOutput p", has_text=words)
        expect(note).to_be_visible()
        return note

    expect(asking.locator(".jp-InputPlaceholder")).to_be_visible()
    note = write_a_note("odd dodo")
    expect(prose).to_be_attached()
    expect(prose).to_be_hidden()

    for item in ("Run", "Run All Cells"):
        page.get_by_text(item, exact=True).click()
    exercise = page.locator(".jp-Cell", has_text="blunder = ...")
    expect(exercise.locator(".jp-OutputArea-output")).to_be_visible(timeout=120_000)
    expect(exercise.locator(".cm-content")).to_be_visible()
    asking.scroll_into_view_if_needed()
    expect(note).to_be_visible()
    expect(prose).to_be_hidden()
    write_a_note("added")
    expect(prose).to_be_visible()
    second = page.locator(".bj-question").nth(1)
    button(second, "Uncover the whole lesson").click()
    expect(page.locator(".jp-MarkdownOutput h2", has_text="A very slow race")).to_be_visible()

    page.keyboard.press("Control+s")
    saved = lab.folder / "lessons" / LESSON
    servers.wait_for(lambda: "model_id" in saved.read_text())
    saved.with_name("reopened.ipynb").write_bytes(saved.read_bytes())
    page.goto(f"{lab.url}lab/workspaces/later/tree/reopened.ipynb")
    dead = page.get_by_text("model not found").first
    assert "Run All Cells" in dead.evaluate("output => getComputedStyle(output, '::after').content")
    page.errors.clear()  # Lab logs each missing model
