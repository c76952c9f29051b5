"""What every page does on every host. Other modules import these tests, and give them another `host`."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from bj51.launch.files import LESSON_PAGE
from driving import (
    assert_fits_and_is_accessible,
    assert_labels_fit,
    commit,
    open_question,
    press,
    wait_until_drawn,
)

ROOT = Path(__file__).parents[2]
PAGES = sorted({path.name for path in (ROOT / "notebooks").glob("*.ipynb")} - {"embed.ipynb"})  # in the menu
# The other tests in this folder open these anyway, and check them.
ON_JOURNEYS = re.compile(r"0[0-8]-|1[12]-|(classic|daily)-table|practice|five|plan")


def answer_every_question(page, notebook):
    """Until each is committed, its reason is nowhere in the page, and nothing after it is rendered."""
    cells = json.loads((ROOT / "notebooks" / notebook).read_bytes())["cells"]
    on_page = [cell for cell in cells if "lab-only" not in cell["metadata"].get("tags", [])]
    questions = sum("Question(" in "".join(cell["source"]) for cell in on_page)
    for _ in range(questions - page.locator("[data-passed]").count()):
        following = open_question(page).locator("xpath=ancestor::bj-panel/following-sibling::*")
        assert set(following.evaluate_all("all => all.map((each) => getComputedStyle(each).display)")) == {
            "none"
        }
        before = page.text_content("main")
        assert commit(page) not in before
    expect(open_question(page)).to_have_count(0)


def assert_something_to_touch_on_the_first_screen(page):
    size = page.viewport_size
    page.set_viewport_size({"width": 360, "height": 640})
    controls = page.locator("main :is(button, input):visible:enabled:not([aria-disabled=true])")
    expect(controls.filter(has_not_text="Reset").first).to_be_in_viewport(ratio=1, timeout=3000)
    page.set_viewport_size(size)


def assert_whole(host, page, notebook):
    """The page draws everything, and links to every other."""
    wait_until_drawn(page)
    answer_every_question(page, notebook)
    assert page.title().endswith("Blackjack 51")
    expect(page.locator("h1")).to_have_count(1)
    expect(page.locator(".bj-widget, .site-course").first).to_be_visible()
    expect(page.locator(".site-notice, .site-status, .bj-alert:not(:empty), .jp-InputArea")).to_have_count(0)
    assert "Traceback" not in page.inner_text("body")
    for chart in page.locator("bj-chart, .bj-chart").all():
        expect(chart.locator("canvas, svg").first).to_be_visible()
    links = page.locator(
        "header a:not([href^='#']), .site-prose a[href]:not([href*='#'], [href^=http])"
    ).evaluate_all("links => links.map(link => link.href.split(/[?#]/)[0])")
    assert set(links) == set(map(host.page, PAGES))
    if notebook == "06-the-evidence.ipynb":  # its results would not outlast leaving for the table
        expect(page.get_by_role("link", name="the table", exact=True).first).to_have_attribute(
            "target", "_blank"
        )


def open_whole(host, visit, notebook):
    page = visit(host.page(notebook), width=360)
    if LESSON_PAGE.fullmatch(notebook):
        wait_until_drawn(page)
        assert_something_to_touch_on_the_first_screen(page)
    assert_whole(host, page, notebook)
    if notebook.endswith(("play.ipynb", "table.ipynb")):
        press(page, "Deal")
        expect(page.locator(".bj-spot .bj-card").first).to_be_visible()
    elif notebook == "opening.ipynb":
        press(page, "Hit")
        expect(page.locator(".bj-spot .bj-card")).to_have_count(3)
    return page


@pytest.mark.parametrize("notebook", [notebook for notebook in PAGES if not ON_JOURNEYS.match(notebook)])
def test_a_page_renders_whole_on_a_phone(host, visit, notebook):
    page = open_whole(host, visit, notebook)
    assert_fits_and_is_accessible(page)
    assert_labels_fit(page)
