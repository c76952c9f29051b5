"""Planning an evening on a phone. The static site runs this too."""

from playwright.sync_api import expect

from browser.test_pages import assert_whole
from driving import assert_fits_and_is_accessible, assert_labels_fit, press


def test_a_plan_follows_what_is_typed_and_the_classic_tables_rules(host, visit):
    page = visit(host.page("classic-table.ipynb") + "?preset=strip&blackjack_pays=1:1", width=360)
    expect(page).to_have_url(host.page("classic-table.ipynb"), timeout=120_000)  # the rules are taken
    page.goto(host.page("plan.ipynb"))
    assert_whole(host, page, "plan.ipynb")
    assert_fits_and_is_accessible(page)
    assert_labels_fit(page)
    flat, counter = page.locator(".bj-plan-outcome").all()
    expect(flat.locator("rect")).to_have_count(100)

    page.get_by_label("Bankroll").fill("5")
    expect(page.locator(".bj-alert")).to_contain_text("does not cover", timeout=120_000)
    expect(flat).to_be_hidden()
    page.get_by_label("Bankroll").fill("5000")
    press(page, "2")
    expect(flat).to_contain_text("Broke within 2 hoursunder 1%")

    page.get_by_label("Rules").select_option("My classic table")
    expect(counter).to_contain_text("Even a counter loses", timeout=120_000)
