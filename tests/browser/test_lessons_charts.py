"""The charts and controls of the lessons on luck, the evidence and house rules. Each page is loaded once."""

from playwright.sync_api import expect

import servers
from browser.test_pages import open_whole
from compat.promised import FILES
from driving import assert_fits_and_is_accessible, assert_labels_fit, button, press, prompt, uncover


def chart(page, words):
    """The drawn chart whose description for screen readers has these words."""
    return page.locator(f'[aria-label*="{words}"] > svg.marks')


def assert_width(drawn, least, most):
    expect(drawn).to_be_visible()
    servers.wait_for(lambda: least <= drawn.bounding_box()["width"] <= most)


def bar(drawn, place=0):
    return drawn.locator(".mark-rect path").nth(place)


def tooltip(page):
    return page.locator("#vg-tooltip-element.visible")


def tap_for_tooltip(mark, words):
    """With a mouse at rest elsewhere on the page."""
    mark.page.mouse.move(5, 5)
    mark.tap()
    mark.page.evaluate("async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame) }")
    expect(tooltip(mark.page)).to_contain_text(words)


def test_the_evidence_checks_the_engine_and_a_downloaded_history(visit, host):
    page = open_whole(host, visit, "06-the-evidence.ipynb")
    expect(prompt(page.get_by_role("group", name="Table B"))).to_contain_text("You win 5 jbits")

    verifier = page.locator(".bj-verifier")
    press(verifier, "Run the quick check")
    expect(verifier.get_by_role("progressbar")).to_be_visible()
    # The rest of the page answers while the check runs.
    page.get_by_label("Passage").select_option("What is paid")
    expect(page.get_by_role("group", name="Source code")).to_contain_text("def _payout")
    press(verifier, "Stop")  # the static site’s test sees it through

    bench = page.locator(".bj-fault-bench")
    bench.get_by_role("combobox").select_option("six-to-five")
    expect(bench).to_contain_text("A natural pays 6:5")
    press(bench, "Plant it and check")
    expect(bench.get_by_role("status")).to_contain_text("Caught after 4 rounds. The bank should be")
    expect(prompt(bench)).to_contain_text(["You win 3 jbits", "You win 2.40 jbits"])

    replay = page.locator(".bj-history-replay")
    replay.locator("[type=file]").set_input_files(FILES / "main-history.csv")
    expect(replay.get_by_role("alert")).to_contain_text("is not a JSON export")
    replay.locator("[type=file]").set_input_files(FILES / "main-history.json")
    expect(replay.get_by_role("status")).to_contain_text("Partly checked")
    press(replay, "Next", "Next", "Forge this round")
    expect(replay).to_contain_text("Caught: the replay stops at round 3.")
    expect(replay.locator(".bj-spot .bj-card").first).to_be_visible()
    assert_fits_and_is_accessible(page)
    assert_labels_fit(page)


def test_luck_and_edge_simulates_new_players_and_an_edited_chart(visit, host):
    page = visit(host.page("05-luck-and-edge.ipynb"))
    uncover(page)
    bell = page.locator(".bj-widget", has_text="Seat players")
    press(bell, "Seat players +100")
    expect(bell.get_by_role("status")).to_contain_text("of 100 players")
    press(page.get_by_role("group", name="Rounds each"), "10,000")
    fan = chart(page, "After 10,000 rounds")
    assert_width(fan, 650, 720)
    fan.hover()
    expect(tooltip(page)).to_contain_text("Middle player")
    first = fan.locator("..").get_attribute("aria-label")
    press(page, "New players")
    expect(fan.locator("..")).not_to_have_attribute("aria-label", first)

    editor = page.locator(".bj-widget", has_text="Tap a cell to change its play")
    button(editor, "hard 16 against 10: hit").click()
    expect(button(editor, "hard 16 against 10: stand")).to_be_focused()
    button(editor, "Pairs").click()
    press(editor, "pair 8 against 6: split", "100,000")
    expect(editor.get_by_role("status")).to_contain_text("2 cells")
    expect(editor.get_by_role("row", name="100,000")).to_contain_text("±")


def test_which_day_redraws_each_chart_on_a_phone(visit, host):
    page = open_whole(host, visit, "07-which-day.ipynb")
    casino, ruin = page.locator(".bj-explorer").all()
    button(casino, "1").tap()
    button(casino, "Stands").tap()
    assert_width(chart(page, "Your game favours the player"), 300, 340)
    title = chart(page, "Your game favours").locator(".role-title-text text")
    expect(title).to_have_css("fill", "rgb(29, 39, 33)")
    page.emulate_media(color_scheme="dark")
    expect(title).to_have_css("fill", "rgb(243, 239, 226)")
    assert_fits_and_is_accessible(page)
    button(ruin, "400").tap()
    broke = chart(page, "bring 400 jbits")
    assert_width(broke, 300, 340)
    tap_for_tooltip(broke, "Rising minimum")
    assert_labels_fit(page)
