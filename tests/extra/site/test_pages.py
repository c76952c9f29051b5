"""The server's page tests on the static site, and what only the site has to do."""

import json
import re

import pytest
from playwright.sync_api import expect

import sites
from bj51.launch.files import FRONT_PAGE
from bj51.site import parts
from browser.test_loading import test_an_early_deal_is_kept_unless_a_saved_round_is_open  # noqa: F401
from browser.test_pages import PAGES, open_whole
from classroom.studying import join
from driving import (
    assert_fits_and_is_accessible,
    button,
    press,
    prompt,
    score,
)
from extra.site.playing import skip_every_question

# By test_lessons, _class, _five and _tables.
PLAYED_ELSEWHERE = ("03", "05", "06", "09", "10", "11", "12", "class.", "five", "practice")


def packs_sent(host):
    return {path.stem for path in host.sent if path.suffix == ".bin"}


def hold_python_back(page):
    """Its requests are left unanswered."""
    page.route("**/wasm.bin", lambda route: None)


@pytest.mark.parametrize("notebook", [name for name in PAGES if not name.startswith(PLAYED_ELSEWHERE)])
def test_a_page_renders_whole_on_a_phone(host, visit, notebook):
    page = open_whole(host, visit, notebook)
    if notebook.endswith(("play.ipynb", "table.ipynb")):
        assert packs_sent(host) == {"wasm", "core", "exhibit"}
        assert sites.gzipped_size(host.sent) <= 6.5e6
    if notebook == FRONT_PAGE:  # the server's tests audit every page, and only the frame differs here
        assert_fits_and_is_accessible(page)


def test_every_link_leads_to_a_file_of_the_site(built):
    for page in built.glob("*.html"):
        links = re.findall(r' (?:href|src)="(?!https?:|data:)([^"?#]+)', page.read_text(encoding="utf-8"))
        assert links and [link for link in links if not (built / link).exists()] == [], page.name


def test_the_felt_is_there_before_python_with_no_false_bank(host, visit):
    page = visit(None, width=360)
    hold_python_back(page)
    page.goto(host.url)
    expect(page.locator(".bj-felt")).to_be_visible()
    expect(score(page, "Bank")).not_to_contain_text(re.compile(r"\d"))
    expect(button(page, "Hit")).to_be_disabled()
    expect(page.locator("#site-progress")).to_contain_text(
        re.compile(r"Fetching Python… \d\.\d of \d\.\d MB")
    )


def test_a_lesson_reads_before_python_and_gives_no_answer_away(host, visit):
    page = visit(None)
    hold_python_back(page)
    page.goto(host.page("01-the-rules.ipynb"))
    skip_every_question(page)
    expect(page.locator("bj-chart svg").first).to_be_visible()
    expect(page.locator("body")).to_contain_class("site-loading")
    mounts = [json.loads(each.get_attribute("data-mount")) for each in page.locator(".site-question").all()]
    assert {mount["state"]["revealed"] for mount in mounts} == {None}


def test_a_class_link_at_the_front_door_resumes_after_a_reload(host, visit):
    page = visit(f"{host.url}?seed=homework")
    expect(page).to_have_url(f"{host.page('class.ipynb')}?seed=homework")
    join(page, "Ada")
    press(page, "Deal")
    asked = prompt(page).inner_text()
    assert "against my" in asked
    page.reload()
    expect(prompt(page)).to_have_text(asked)


def test_the_teacher_makes_the_sites_link_and_fetches_altair_only_for_a_hand_in(host, visit):
    page = visit(host.page("teacher.ipynb"))
    page.get_by_label("Class seed").fill("9b")
    expect(page.locator(".bj-class-link")).to_have_text(f"{host.page('class.ipynb')}?scene=challenge&seed=9b")
    assert "charts" not in packs_sent(host)
    page.get_by_label("Add hand-in files").set_input_files(
        sites.ROOT / "tests/compat/e67c22d/files/hand-in.csv"
    )
    expect(page.locator("svg.marks").first).to_be_visible(timeout=60_000)


def test_every_bundled_project_has_its_licence(built):
    text = (built / "licences.txt").read_text("utf-8-sig")
    assert [str(wheel) for wheel in parts.WHEELS if f"\n{wheel}: " not in text] == []
    texts = ["Mozilla Public License", "Apache License", "2001 Python Software Foundation; All"]
    holders = [
        "University of Washington",
        "Leijen",
        "Curto",
        "Wendelin",
        "Brewer",
        "Halliday",
        "Karney",
        "Reusser",
    ]
    assert [words for words in texts + holders if words not in text] == []
