"""“Edit this notebook”, in JupyterLite."""

import pytest
from playwright.sync_api import expect

import bj51
import sites
from bj51.site import lite
from bj51.site.build import build
from driving import button, press

LESSON = "05-luck-and-edge.ipynb"
SOLUTION = "return (spread / edge) ** 2"
SLOW = {"timeout": 200_000}


@pytest.fixture
def host(tmp_path):
    build(tmp_path / "built", lambda news: None, with_lite=True)
    with sites.Site(tmp_path / "built", tmp_path / "www") as site:
        (site.root / "favicon.ico").touch()  # Chromium asks for it before JupyterLite has named its own
        yield site


def test_a_student_solves_an_exercise_and_finds_it_again_after_a_new_build(visit, host):
    page = visit(host.page(LESSON), service_workers="allow")
    page.get_by_role("link", name="Edit this notebook").click()
    expect(page.get_by_text("Python (Pyodide) | Idle")).to_be_visible(**SLOW)
    exercise = page.locator(".jp-CodeCell", has_text="def rounds_needed")
    exercise.locator(".cm-line", has_text="return ...").click()
    page.keyboard.press("End")
    page.keyboard.press("Shift+Home")
    page.keyboard.insert_text(SOLUTION)
    for item in ("Run", "Run All Cells"):
        page.get_by_role("menuitem", name=item, exact=True).click()
    expect(exercise).to_contain_text("✓ Right.", **SLOW)

    press(page.locator(".bj-explorer"), "10,000")  # which runs the simulator
    expect(page.locator('[aria-label*="After 10,000 rounds"] > svg.marks')).to_be_visible(**SLOW)
    expect(button(page.locator(".bj-explorer"), "Stop")).to_be_hidden()
    expect(page.locator(".lm-TabBar-tab.jp-mod-dirty")).to_have_count(0)

    for name in (LESSON, "06-the-evidence.ipynb"):
        shipped = host.folder / "lite" / "files" / name
        shipped.write_bytes(shipped.read_bytes().replace(b"your own copy", b"a newer copy"))
    page.reload()
    expect(exercise).to_contain_text(SOLUTION, **SLOW)
    page.get_by_role("link", name="The evidence").click()
    expect(page.get_by_role("strong").filter(has_text="a newer copy")).to_be_visible()


def test_missing_build_tools_are_named_before_anything_is_written(monkeypatch, tmp_path):
    monkeypatch.setattr(lite, "find_spec", lambda name: None)
    with pytest.raises(bj51.Error, match=r"pip install \"\.\[lite\]\""):
        build(tmp_path / "site", with_lite=True)
    assert list(tmp_path.iterdir()) == []
