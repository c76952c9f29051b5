"""The Practice page. Other modules import these tests, and give them another `host`."""

from playwright.sync_api import expect

import bj51
from bj51.chart.cells import row_of
from bj51.text.money import in_100
from bj51.training.own_chart import own_chart
from browser.printing import assert_prints_on_one_page
from browser.test_pages import assert_whole
from driving import assert_fits_and_is_accessible, assert_labels_fit, button, press, score, wait_until_usable

_PLACES = """buttons => buttons.map((button) => {
  const { x, y, width, height } = button.getBoundingClientRect();
  return [button.ariaLabel ?? "", x, y + scrollY, width, height];
})"""


def open_on_a_phone(host, visit):
    page = visit(host.page("practice.ipynb"), width=360)
    page.set_viewport_size({"width": 360, "height": 640})
    wait_until_usable(page)
    return page


def places(page):
    """Of the drill's buttons, which must all be on the first screen."""
    found = page.locator(".bj-drill button:visible").evaluate_all(_PLACES)
    assert all(y + height <= page.viewport_size["height"] and height >= 44 for _, _, y, _, height in found)
    return found


def values(cards):
    names = [name.split()[0] for name in cards.evaluate_all("cards => cards.map((card) => card.ariaLabel)")]
    return [1 if name == "ace" else int(name) if name.isdigit() else 10 for name in names]


def choose(page, name, key):
    expect(button(page, name)).to_be_enabled()
    if key:
        page.keyboard.press(key)
    else:
        button(page, name).tap()


def cell_on_show(page):
    up, *hand = values(page.locator(".bj-drill-seat .bj-card:not(.bj-back)"))
    return row_of(hand), up


def test_a_player_who_always_stands_is_graded_meets_their_misses_and_finds_the_record(host, visit):
    page = open_on_a_phone(host, visit)
    assert_whole(host, page, "practice.ipynb")
    assert_labels_fit(page)
    page.get_by_label("Rules").select_option("casino")
    press(page, "Hard")
    rules, slip = bj51.Rules.casino(), page.locator(".bj-slip:visible")
    best = bj51.basic_strategy(rules)
    # A miss on a total is not charged to the pair that makes it, so each unsplit pair keeps its own play.
    theirs, missed, misses, at_first = own_chart({}, best), set(), 0, places(page)
    for hands in range(1, 11):
        expect(slip).to_contain_text("What is your play?")
        cell = cell_on_show(page)
        if cell in missed:
            expect(slip).to_contain_text("You missed this one last time")
        choose(page, "Stand", "s" if hands % 2 else None)
        theirs[cell] = "stand"
        missed |= {cell} if best[cell] != "stand" else set()
        expect(slip).to_contain_text("not stand" if cell in missed else "Right: stand")
        assert [place[1:] for place in places(page)] == [place[1:] for place in at_first]
        assert slip.evaluate("slip => slip.scrollHeight <= slip.clientHeight")
        misses += cell in missed
        choose(page, "Deal" if hands < 10 else "Finish", "Enter" if hands % 2 else None)
    expect(page.locator(".bj-finish:visible")).to_contain_text(f"{10 - misses} of 10 right")

    cost = bj51.chart_edge(best, rules) - bj51.chart_edge(theirs, rules)
    sentence = f"Your habits cost {in_100(cost, 'rounds')}"
    expect(page.locator(".bj-habits-cost:not(.bj-behind)")).to_contain_text(sentence, timeout=60_000)
    expect(page.locator(".bj-own-chart .bj-marked")).to_have_count(len(missed))
    assert_fits_and_is_accessible(page)
    press(page, "Ten more")
    expect(page.get_by_role("img", name="This set: 0 of 10")).to_be_visible()
    page.evaluate("() => { window.print = () => {} }")
    button(page, "Print the card").tap()
    expect(page.locator(".bj-paper li")).to_have_text(
        page.locator(".bj-shortest-card li").all_text_contents()
    )
    assert_prints_on_one_page(page, button(page, "Print the card").tap)
    record = page.locator(".bj-own-chart").inner_text()
    page.set_viewport_size({"width": 740, "height": 360})
    page.evaluate("scrollTo(0, 0)")
    assert places(page)
    expect(page.locator(".bj-drill-seat").last).to_be_in_viewport(ratio=1)

    page.reload()
    expect(score(page.locator(".bj-drill-body").first, "Right")).to_contain_text(
        f"of {hands}", timeout=60_000
    )
    expect(page.locator(".bj-own-chart")).to_have_text(record, use_inner_text=True, timeout=60_000)


def test_cards_pass_at_the_chosen_speed_and_both_counts_are_judged(host, visit):
    page = open_on_a_phone(host, visit)
    press(page, "Count", "2 s")
    at_first, seen = places(page), []
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    button(page, "Deal").tap()
    page.clock.run_for(1000)
    for _ in range(12):
        seen += values(page.locator(".bj-count-cards .bj-card:not(.bj-back)"))
        page.clock.run_for(2000)
    page.clock.resume()
    expect(page.locator(".bj-slip:visible")).to_contain_text("with 0.75 decks left")
    assert len(seen) == 12 and places(page) == at_first

    running = 1 + sum(2 <= value <= 6 for value in seen) - sum(value in (1, 10) for value in seen)
    page.get_by_role("spinbutton", name="Running count").fill("")
    button(page, "Check").tap()
    expect(page.locator(".bj-why")).to_contain_text("Running count: give a whole number")
    page.get_by_role("spinbutton", name="Running count").fill(str(running + 1))
    button(page, "Running count: one less").tap()
    page.get_by_role("spinbutton", name="True count").fill(str(running * 4 // 3))
    page.keyboard.press("Enter")
    expect(page.locator(".bj-slip:visible")).to_contain_text("Both right")
    assert values(page.locator(".bj-counted .bj-card")) == seen and places(page) == at_first
    assert_fits_and_is_accessible(page)
    page.reload()
    expect(score(page, "True right")).to_have_text("1 of 1", timeout=60_000)
