"""“Edit this notebook”, in JupyterLite."""

import shutil

import pytest
from playwright.sync_api import expect

import bj51
import own_course
import sites
from bj51.launch import own_pages
from bj51.launch.files import DAILY_PAGE, NOTEBOOKS
from bj51.site import lite
from bj51.site.build import build
from course import RISING_BETS
from driving import button, press

LESSON, NEXT = "05-luck-and-edge.ipynb", "06-the-evidence.ipynb"
SOLUTION = 'blunder = bj51.basic_strategy(); blunder["hard 20", "T"] = "hit"'
HELPER = """import altair as alt
outcomes = alt.Chart("hands.csv").mark_point().encode(alt.X("outcome:N", sort=None))
"""
SLOW = {"timeout": 200_000}


@pytest.fixture
def host(tmp_path, monkeypatch):
    """Built with --no-daily. It has a teacher's page, two lessons, and each with something to leave out."""
    (tmp_path / "notebooks").mkdir()
    for path in NOTEBOOKS.glob("*.ipynb"):
        if path.name in (LESSON, NEXT, DAILY_PAGE) or RISING_BETS.search(path.read_text(encoding="utf-8")):
            shutil.copy(path, tmp_path / "notebooks")
    monkeypatch.setattr("bj51.site.build.NOTEBOOKS", tmp_path / "notebooks")
    folder = own_course.worked(tmp_path / "week1")
    (folder / "plots.py").write_text(HELPER)
    (folder / "hands.csv").write_text("outcome\nwin\nbust\n")
    own_course.notebook(folder / "Bust.ipynb", "from plots import outcomes\noutcomes", *own_course.CODE)
    own = own_pages.read(str(folder))
    build(tmp_path / "built", with_lite=True, hide_daily=True, own=own)
    with sites.Site(tmp_path / "built", tmp_path / "www") as site:
        (site.root / "favicon.ico").touch()  # Chromium asks for it before JupyterLite has named its own
        yield site


def test_a_student_solves_an_exercise_and_finds_it_again_after_a_new_build(visit, host):
    page = visit(host.page(LESSON), service_workers="allow")
    expect(page.locator("#site-offline")).to_have_text("Works offline.", **SLOW)
    host.refuses = lambda path: True
    page.get_by_role("link", name="Edit this notebook").click()
    expect(page.get_by_text("Editing needs a connection")).to_be_visible()
    page.errors.clear()
    host.refuses = lambda path: False
    page.get_by_role("link", name="Edit this notebook").click()
    expect(page.get_by_text("Python (Pyodide) | Idle")).to_be_visible(**SLOW)
    exercise = page.locator(".jp-CodeCell", has_text="luck.blunder")
    prose = page.locator(".jp-MarkdownOutput h2", has_text="Luck has a shape")
    expect(prose).to_be_attached()
    expect(prose).to_be_hidden()
    for item in ("Run", "Run All Cells"):
        page.get_by_role("menuitem", name=item, exact=True).click()
    button(page, "Uncover the whole lesson").click(**SLOW)
    exercise.locator(".cm-line", has_text="blunder = ...").click()
    page.keyboard.press("End")
    page.keyboard.press("Shift+Home")
    page.keyboard.insert_text(SOLUTION)
    page.keyboard.press("Control+Enter")
    expect(exercise).to_contain_text("✓ Right.", **SLOW)

    press(page.locator(".bj-explorer"), "10,000")  # which runs the simulator
    expect(page.locator('[aria-label*="After 10,000 rounds"] > svg.marks')).to_be_visible(**SLOW)
    expect(button(page.locator(".bj-explorer"), "Stop")).to_be_hidden()
    expect(page.locator(".lm-TabBar-tab.jp-mod-dirty")).to_have_count(0)

    for name in (LESSON, NEXT):
        shipped = host.folder / "lite" / "files" / name
        shipped.write_bytes(shipped.read_bytes().replace(b"your own copy", b"a newer copy"))
    page.reload()
    expect(exercise).to_contain_text(SOLUTION, **SLOW)
    page.get_by_role("link", name="The evidence").last.click()
    expect(page.get_by_role("strong").filter(has_text="a newer copy")).to_be_visible()

    scopes = "ServiceWorkerContainer.prototype.getRegistrations.call(navigator.serviceWorker)"
    scopes = page.evaluate(f"{scopes}.then((all) => all.map(({{ scope }}) => scope))")
    assert sorted(scopes) == [host.url, f"{host.url}lite/"]

    page.goto(host.page("class-bust.ipynb"))
    page.get_by_role("link", name="Open it to edit").click()
    expect(page.get_by_text("Python (Pyodide) | Idle")).to_be_visible(**SLOW)
    page.locator(".cm-line", has_text="return ...").click()
    page.keyboard.press("End")
    page.keyboard.press("Shift+Home")
    page.keyboard.insert_text("return (total - 8) / 13")
    for item in ("Run", "Run All Cells"):
        page.get_by_role("menuitem", name=item, exact=True).click()
    expect(page.locator(".jp-CodeCell", has_text="def risk")).to_contain_text("✓ Right.", **SLOW)
    expect(page.locator(".role-axis-label text")).to_have_text(["win", "bust"])  # so its None arrived

    # The same build shows what --no-daily leaves out.
    assert not (host.folder / "daily-table.html").exists()
    for file in (*host.folder.glob("*.html"), *host.folder.glob("lite/files/*.ipynb")):
        assert not RISING_BETS.search(file.read_text(encoding="utf-8")), file.name


def test_missing_build_tools_are_named_before_anything_is_written(monkeypatch, tmp_path):
    monkeypatch.setattr(lite, "find_spec", lambda name: None)
    with pytest.raises(bj51.Error, match=r"pip install \"\.\[lite\]\""):
        build(tmp_path / "site", with_lite=True)
    assert list(tmp_path.iterdir()) == []
