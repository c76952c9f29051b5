"""The path "Learning from the cards". The static site's tests import this one."""

from playwright.sync_api import expect

from browser.test_pages import assert_something_to_touch_on_the_first_screen, assert_whole, open_whole
from driving import assert_fits_and_is_accessible, assert_labels_fit, button, press, wait_until_drawn

KEPT = "localStorage['bj51-course/1/chart']"


def test_a_shoe_is_found_short_and_a_learner_races_an_edited_chart_until_it_is_stopped(host, visit):
    page = open_whole(host, visit, "11-short-of-tens.ipynb")
    shoe = page.locator(".bj-suspect-shoe")
    press(shoe, "Turn over cards +10")
    button(shoe, "Count the whole shoe").dblclick()
    wait_until_drawn(page)
    expect(shoe.get_by_role("status")).to_contain_text("It is short: it holds 72 tens")
    expect(shoe.locator(".bj-ten-seen")).to_have_count(4)
    assert_fits_and_is_accessible(page)
    assert_labels_fit(page)

    page.get_by_role("main").get_by_role("link", name="Learning without being told").click()
    wait_until_drawn(page)
    assert_something_to_touch_on_the_first_screen(page)
    assert_whole(host, page, "12-learning-without-being-told.ipynb")
    assert_fits_and_is_accessible(page)
    assert_labels_fit(page)
    race = page.locator(".bj-race")
    finding = race.get_by_role("status")
    button(race, "Let it play more hands +100,000").click()
    expect(finding).to_contain_text("hands its edge is", timeout=60_000)
    page.evaluate(f"{KEPT} = JSON.stringify({{ seed: 1, runs: ['from another tab'] }})")
    button(race, "hard 16 against 2: stand").click()  # while it learns
    expect(button(race, "hard 16 against 2: double, else hit")).to_be_visible()
    kept = page.evaluate(f"JSON.parse({KEPT})")
    assert kept["chart"] and kept["runs"] == ["from another tab"]
    button(race, "Stop").click()
    expect(button(race, "Stop")).to_be_hidden()
    wait_until_drawn(page)
    expect(finding).not_to_contain_text("After 100,000")
    expect(race.locator("span.bj-square", has_text="S").first).to_be_visible()
