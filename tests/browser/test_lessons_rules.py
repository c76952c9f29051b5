"""The controls and figures of the first four lessons. Each page is loaded once."""

from itertools import pairwise

from playwright.sync_api import expect

import bj51
from browser.test_lessons_charts import assert_width, bar, chart, tap_for_tooltip, tooltip
from browser.test_pages import open_whole
from driving import assert_fits_and_is_accessible, assert_labels_fit, button, press, prompt


def test_the_rules(visit, host):
    page = open_whole(host, visit, "01-the-rules.ipynb")
    table = page.locator(".bj-table").first
    press(table, "Deal", "Hit", "Stand")
    expect(prompt(table)).to_contain_text("You win 2 jbits")
    press(table, "Reset", "Deal")
    expect(prompt(table)).to_contain_text("13 against my 9")

    question = page.locator(".bj-question").first
    press(question, "Ask again")
    expect(button(question, "Commit")).to_be_disabled()
    press(question, "Hint")
    expect(question.get_by_text("at the same time")).to_be_visible()
    # Widget styles are global, and the tables on this page must not restyle a question.
    expect(question.get_by_role("radio").first).to_have_css("opacity", "1")
    question.get_by_label("break even").check()
    button(question, "Commit").dblclick(delay=150)
    expect(question.get_by_role("status")).to_contain_text("Not this time. You lose 5.57")
    press(question, "Ask again")
    question.get_by_label("about 6").check()
    press(question, "Commit")
    expect(question.get_by_role("status")).to_contain_text("Right.")

    bar(chart(page, "How often Riemann busts")).hover()
    expect(tooltip(page)).to_contain_text("Busts")
    assert_fits_and_is_accessible(page)
    assert_labels_fit(page)


def test_the_deal_order(visit, host):
    page = open_whole(host, visit, "02-the-deal-order.ipynb")
    page.emulate_media(reduced_motion="no-preference")
    stepper = page.locator(".bj-stepper")
    sentence, latest = stepper.get_by_role("status"), stepper.locator(".bj-slot.bj-latest")
    button(stepper, "Next").click(click_count=4)
    expect(sentence).to_contain_text("Card 4, the 5♦, goes to spot 1")
    expect(latest).to_have_attribute("data-number", "4")
    expect(latest.get_by_role("img")).to_have_accessible_name("5 of diamonds")
    press(stepper, "Back")
    expect(stepper.locator(".bj-open-place.bj-latest")).to_contain_text("Up")

    stepper.get_by_label("Spots").select_option("5")
    stepper.get_by_label("Seed").fill("")
    stepper.get_by_label("Seed").press_sequentially("Ada <b>")
    expect(stepper.locator(".bj-spot")).to_have_count(5)
    expect(stepper.locator("xpath=..")).to_have_attribute("aria-busy", "false")
    stepper.get_by_role("slider").fill("11")
    expect(sentence).to_contain_text(f"Card 11, the {bj51.shuffled_shoe('Ada <b>')[10]!r}, goes to spot 5")
    stepper.locator(".bj-open-shoe").scroll_into_view_if_needed()
    expect(stepper.locator(".bj-open-place.bj-latest")).to_be_in_viewport(ratio=0.9)

    stepper.get_by_role("slider").press("End")
    expect(sentence).to_contain_text("The round took")
    for hand in stepper.locator(".bj-cards").all():
        lefts = [slot.bounding_box()["x"] for slot in hand.locator(".bj-slot").all()]
        assert all(right - left >= 20 for left, right in pairwise(lefts)), "the cards’ numbers overlap"

    orders = chart(page, "Riemann busts in 12 of 24").locator("..")
    standing = orders.get_attribute("aria-label")
    press(page, "Hits to 21")
    expect(orders).not_to_have_attribute("aria-label", standing)
    assert_fits_and_is_accessible(page)
    assert_labels_fit(page)


def test_the_missing_two_takes_cards_out_and_its_charts_follow_the_window(visit, host):
    page = open_whole(host, visit, "03-the-missing-two.ipynb")
    page.set_viewport_size({"width": 1280, "height": 800})
    prices = chart(page, "What taking out one card does")
    assert_width(prices, 650, 720)
    bar(prices, 3).hover()
    expect(tooltip(page)).to_contain_text("+0.76%")

    remover = page.locator(".bj-widget", has_text="Tap a card to take it out")
    whole, short = (table.bounding_box() for table in remover.locator("table").all())
    assert whole["y"] == short["y"] and whole["x"] < short["x"]
    button(remover, "Put back the 2 of clubs").click()
    expect(remover).to_contain_text("Plays that change: none")
    press(remover, "5")
    expect(remover.get_by_role("status")).to_contain_text("Your edge: +0.87%")
    remover.get_by_label("Show every row").check()
    expect(remover.get_by_role("rowheader", name="pair 9")).to_have_count(2)

    page.set_viewport_size({"width": 360, "height": 800})
    assert_width(prices, 300, 340)
    bar(prices, 3).hover()
    expect(tooltip(page)).to_be_in_viewport(ratio=1)
    assert_fits_and_is_accessible(page)
    assert_labels_fit(page)


def test_the_second_hand_works_by_touch_and_by_keyboard(visit, host):
    page = open_whole(host, visit, "04-the-second-hand.ipynb")
    tap_for_tooltip(bar(chart(page, "What a 16 could draw")), "Unseen")

    hands = page.locator(".bj-widget:has(.bj-value-picker)")
    button(hands, "Show spot 2").tap()
    expect(hands.get_by_role("status")).to_contain_text("from hit to stand")
    hands.get_by_role("button", name="Change the up card").tap()
    button(hands, "7").tap()
    expect(hands.get_by_role("status")).to_contain_text("hit either way")

    heat_map = page.locator(".bj-census")
    square = heat_map.get_by_role("button", name="10 2 against 4")
    assert square.bounding_box()["width"] >= 44
    square.tap()
    expect(heat_map.get_by_role("status")).to_contain_text("from hit to stand")
    expect(heat_map.get_by_role("status")).to_be_in_viewport()
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(heat_map.locator(".bj-title")).to_have_text("10 2 against 6")
    heat_map.get_by_label("Spot 2 holds").select_option("10 7: hit")
    expect(heat_map).to_contain_text("Spot 2: 17")
    assert_fits_and_is_accessible(page)
    heat_map.get_by_label("Spot 2 holds").press("Escape")
    expect(heat_map.locator(".bj-title")).to_have_count(0)
    expect(heat_map.get_by_role("button", name="10 2 against 6")).to_be_focused()
    button(heat_map, "Against 7 to A").tap()
    expect(square).to_be_hidden()
    expect(heat_map.get_by_role("button", name="10 6 against 10")).to_be_visible()

    press(page.get_by_role("group", name="Jbits on spot 2"), "8")
    assert_width(chart(page, "At stakes 1 and 8, spot 1 hits"), 300, 340)
    assert_labels_fit(page)
