"""A reader's way through the course. The static site's tests import this one."""

from playwright.sync_api import expect

from browser.test_pages import assert_something_to_touch_on_the_first_screen, assert_whole
from course import LESSONS
from driving import (
    assert_fits_and_is_accessible,
    assert_labels_fit,
    button,
    commit,
    open_question,
    press,
    wait_until_drawn,
)

# The question as a later edition might word it.
REWORD = """() => {
  for (const key of Object.keys(localStorage).filter((key) => key.includes("/question/"))) {
    localStorage.setItem(key.replace('["', '["Once, '), localStorage.getItem(key));
    localStorage.removeItem(key);
  }
}"""


def test_answers_a_chart_and_progress_are_kept_until_the_next_reader_starts_afresh(host, visit):
    page = visit(host.page("contents.ipynb"), width=360)
    page.get_by_role("main").get_by_role("link", name="Luck and edge").click()
    wait_until_drawn(page)
    assert_something_to_touch_on_the_first_screen(page)
    verdict = commit(page)
    button(open_question(page), "Skip").click()
    assert_whole(host, page, "05-luck-and-edge.ipynb")
    assert_fits_and_is_accessible(page)
    assert_labels_fit(page)
    editor = page.locator(".bj-widget", has_text="Tap a cell to change its play")
    press(editor, "hard 16 against 2: stand", "1,000")
    run = editor.get_by_role("row", name="Chart A").inner_text()
    page.locator("footer").scroll_into_view_if_needed()
    page.wait_for_function("localStorage['bj51-course/1/finished/05-luck-and-edge']")

    page.go_back()
    card = page.locator(".site-lesson-card", has_text="Luck and edge")
    expect(card.get_by_text("Finished")).to_be_visible()
    expect(page.locator(".site-tally")).to_have_text(f"You have finished 1 of {len(LESSONS)}.")
    page.go_forward()
    expect(page.get_by_text(verdict)).to_be_visible()
    expect(editor.get_by_role("row", name="Chart A")).to_have_text(run, use_inner_text=True)
    expect(open_question(page)).to_have_count(0)
    expect(page.locator(".site-prose").last).to_be_in_viewport()

    page.evaluate(REWORD)
    page.reload()
    wait_until_drawn(page)
    expect(open_question(page)).to_be_visible()
    expect(page.get_by_text(verdict)).to_have_count(0)

    page.goto(host.page("contents.ipynb"))
    expect(card.get_by_text("Finished")).to_be_visible()
    page.get_by_text("Sharing this device?").click()
    button(page, "Start the course afresh").click()
    expect(card.get_by_text("Finished")).to_be_hidden()
    page.goto(host.page("05-luck-and-edge.ipynb"))
    button(open_question(page), "Uncover the whole lesson").click()
    page.reload()
    expect(editor).to_be_visible()
    wait_until_drawn(page)
    expect(editor.get_by_role("status")).to_have_text("This is the best chart.")
