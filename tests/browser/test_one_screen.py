"""The game fits one screen, and its buttons stay where they are."""

import datetime
from collections import defaultdict
from itertools import combinations, product

from playwright.sync_api import expect

import bj51
from driving import (
    assert_fits_and_is_accessible,
    button,
    clock_stopped,
    press,
    prompt,
    sit_down,
    wait_until_usable,
)

MONDAY = datetime.datetime(2026, 12, 21, 12, tzinfo=datetime.UTC)
LONGEST = bj51.Rules.preset(
    "european",
    decks=8,
    surrender=True,
    double_after_split=False,
    split_hands=4,
    resplit_aces=True,
    hit_split_aces=True,
    double_on="10-11",
    market=True,
)
PHONE = {"width": 360, "height": 640}
# How far the lowest hand or word reaches out of its part of the felt, or the highest does.
SPILL = """part => {
  const { top, bottom } = part.getBoundingClientRect();
  const held = [...part.querySelectorAll(".bj-hand, .bj-spot-foot, .bj-words")];
  const boxes = held.map((node) => node.getBoundingClientRect());
  return Math.max(...boxes.flatMap((box) => [top - box.top, box.bottom - bottom]));
}"""
BOXES = """nodes => nodes.map((node) => {
  const { left, top, right, bottom } = node.getBoundingClientRect();
  const group = node.closest("[role=group]")?.ariaLabel;
  return [`${group}: ${node.ariaLabel ?? node.textContent}`, [left, top + scrollY, right, bottom + scrollY]];
})"""

SIDEWAYS = {"width": 740, "height": 360}
TINY_WORDS = """nodes => nodes
  .filter((node) => node.checkVisibility() && !node.closest(".bj-card, .bj-unseen"))
  .filter((node) => [...node.childNodes].some((child) => child.data?.trim()))
  .filter((node) => parseFloat(getComputedStyle(node).fontSize) < 12).map((node) => node.textContent)"""
# The least room between the end of a line and the arc under it, which is a quarter of an ellipse there.
ROOM_OVER_THE_ARC = """lettering => {
  const { x, width, bottom } = lettering.getBoundingClientRect();
  const style = getComputedStyle(lettering);
  const depth = parseFloat(style.borderBottomLeftRadius.split(" ")[1]);
  const words = document.createRange();
  words.selectNodeContents(lettering.lastChild);
  return Math.min(...[...words.getClientRects()].map((line) => {
    const rise = depth * (1 - Math.sqrt(1 - (1 - (2 * (line.x - x)) / width) ** 2));
    return bottom - parseFloat(style.borderBottomWidth) - rise - line.bottom;
  }));
}"""
LOOK = f"""() => {{
  const all = (selector) => [...document.querySelectorAll(selector)];
  const boxes = (selector) => ({BOXES})(all(selector).filter((node) =>
    node.checkVisibility({{ visibilityProperty: true }}) && node.offsetWidth && node.offsetHeight));
  return [
    boxes(".bj-table :is(.bj-action, .bj-peek, .bj-stake input, .bj-stake button)"),
    boxes(".bj-hand .bj-card, .bj-total, .bj-result, .bj-side-bets, .bj-left li, .bj-seat"),
    boxes(".bj-words, .bj-alert, .bj-why, .bj-hint"),
    boxes(".bj-tags > *"),
    boxes(".bj-felt .bj-card"),
    all(".bj-spots, .bj-prompt").map({SPILL}),
    ({TINY_WORDS})(all(".bj-table *")),
    ({ROOM_OVER_THE_ARC})(all(".bj-lettering")[0]),
  ];
}}"""


class Screen:
    """Remembers where each control has been, through every phase that it is shown."""

    def __init__(self, page):
        self.page, self.places = page, defaultdict(dict)  # by the screen's width

    def boxes(self, selector):
        return self.page.locator(selector).evaluate_all(BOXES)

    def check(self):
        width, height = self.page.viewport_size.values()
        places = self.places[width]
        controls, seen, words, tags, cards, spills, tiny_words, room_over_the_arc = self.page.evaluate(LOOK)
        for name, (left, top, right, bottom) in controls + seen + words:
            assert left >= 0 and top >= 0 and right <= width and bottom <= height, name
        for name, box in controls:
            assert places.setdefault(name, box) == box, f"{name} moved"
            assert min(box[2] - box[0], box[3] - box[1]) >= 43.5, f"{name} is small"
        for (one, here), (other, there) in combinations(places.items(), 2):
            assert not overlap(here, there), f"{one} and {other} share a place"
        for name, box in seen:
            assert not any(overlap(box, there) for _, there in controls + words), f"{name} is covered"
        for (tag, here), (card, there) in product(tags, cards):
            assert not overlap(here, there), f"{tag} covers {card}"
        assert controls and seen and words
        assert max(spills) <= 1 and not tiny_words and room_over_the_arc > -1

    def turn(self):
        """Check it sideways, and turn it back."""
        self.page.set_viewport_size(SIDEWAYS)
        self.check()
        self.page.set_viewport_size(PHONE)

    def press(self, *names):
        for name in names:
            press(self.page, name)
            self.check()


def overlap(one, other):
    return all(min(one[i + 2], other[i + 2]) - max(one[i], other[i]) > 1 for i in (0, 1))


def on_a_phone(host, visit, visitor, notebook):
    page = visit(None, visitor=visitor, width=360, timezone_id="UTC")
    page.set_viewport_size(PHONE)
    page.clock.install(time=MONDAY)
    page.goto(host.page(notebook))
    wait_until_usable(page)
    return page


def test_insurance_four_hands_an_error_and_a_fresh_batch_fit_a_small_phone(exhibit, visit):
    visitor, bank = exhibit.new_visitor()
    daily = bj51.Table.daily(MONDAY.date(), stack="8 2 A 8 2 9 2 3 3 A 4 A 3  A A T 7 K T", bank=bank)
    page = on_a_phone(exhibit, visit, visitor, "daily-table.ipynb")
    screen = Screen(page)
    for spot in (1, 2):
        page.get_by_role("textbox", name=f"Stake on spot {spot}").fill("20")
    screen.check()
    screen.press("Deal", "Insure", "Insure", "Split", "Hit", "Hit", "Hit", "Stand", "Stand", "Split")
    expect(page.locator(".bj-spot .bj-hand")).to_have_count(4)
    screen.turn()
    assert all(right - left >= 43.5 for _, (left, _, right, _) in screen.boxes(".bj-hand .bj-card"))
    expect(button(page, "Hit")).to_be_enabled()
    button(page, "Split").tap(force=True)
    expect(page.locator(".bj-why")).to_have_text("A spot may split only once.")

    with bank:
        daily.refresh()
        daily.act("stand")
    screen.press("Hit")
    expect(page.locator(".bj-alert")).to_contain_text("already moved on")
    screen.press("Stand", "Take a fresh batch", "Deal", "Stand")
    expect(page.locator(".bj-result")).to_have_text(["lose −20", "blackjack +30"])


def test_the_peek_the_market_and_the_open_table_fit_a_small_phone(exhibit, visit):
    visitor, bank = exhibit.new_visitor()
    rules = bj51.Rules(marker_peek=True, market=True, insurance=True, surrender=True)
    with bank:
        bj51.Table(stack="T A 2 6 2 3 A", seed=51, rules=rules, bank=bank, name="classic")
    page = on_a_phone(exhibit, visit, visitor, "classic-table.ipynb")
    screen = Screen(page)
    screen.check()
    safe, bust = "Hit, and bet it’s safe", "Hit, and bet it busts"
    screen.press("Deal", "Insure", "Peek", safe, bust, safe, "Stand")
    screen.turn()
    assert_fits_and_is_accessible(page)

    switches = screen.boxes(".bj-extra input")
    page.get_by_role("switch", name="The open table").check()
    screen.press("Deal")
    expect(page.locator(".bj-left li")).to_have_count(10)
    screen.turn()
    while button(page, "Deal").get_attribute("title"):
        screen.press("Stand")
    page.get_by_role("switch", name="The next-hit market").uncheck()
    expect(button(page, safe)).to_have_count(0)
    assert screen.boxes(".bj-extra input") == switches


def test_four_hands_a_late_blackjack_and_the_coachs_offer_fit_a_phone_under_the_longest_rules(exhibit, visit):
    visitor, bank = exhibit.new_visitor()
    with bank:
        stack = "8 T 8  8 8  8 A  3 K  2 2 A  A  " + "T 6 T T 5  " * 3
        bj51.Table(stack=stack, rules=LONGEST, bank=bank, name="classic")
    page = on_a_phone(exhibit, visit, visitor, "classic-table.ipynb")
    screen = Screen(page)
    screen.check()
    screen.press("Deal")
    expect(page.get_by_role("img", name="no hole card")).to_be_visible()
    screen.press("Split", "Split", "Split", "Hit", "Hit, and bet it’s safe", "Hit")
    expect(page.locator(".bj-spot .bj-hand")).to_have_count(4)
    assert all(right - left >= 34 for _, (left, _, right, _) in screen.boxes(".bj-hand .bj-card"))
    screen.turn()
    screen.press("Stand", "Stand", "Stand", "Stand")
    expect(page.locator(".bj-words")).to_contain_text("It came late, and takes the split too.")
    expect(page.locator(".bj-dealer .bj-total")).to_have_text("blackjack")
    screen.turn()

    press(page, *["Deal", "Hit"] * 3)
    expect(button(page, "Coach me")).to_be_in_viewport(ratio=1)
    screen.check()
    press(page, "Coach me")
    expect(page.locator(".bj-coach-line")).to_contain_text("hit gave up")
    for width in (620, 1280):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.locator(".bj-lettering").evaluate(ROOM_OVER_THE_ARC) > -1


def test_a_second_tap_surrenders_nothing_and_insured_spots_fit_the_lowest_felt(exhibit, visit):
    visitor, bank = exhibit.new_visitor()
    with bank:
        rules = bj51.Rules(insurance=True, surrender=True)
        bj51.Table(stack="T T A T 9 7  9 7 A 8 4 6", rules=rules, bank=bank)
    page = visit(exhibit.url, visitor=visitor, width=360)
    press(page, "Deal", "Decline")

    def press_twice(name, ms_apart, counts):
        expect(button(page, name)).to_be_enabled()
        box = button(page, name).bounding_box()
        page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        with clock_stopped(page) as wait:
            for count in counts:
                page.mouse.down(click_count=count)
                page.mouse.up(click_count=count)
                expect(page.locator(".bj-widget")).to_have_attribute("aria-busy", "false")
                wait(ms_apart)

    press_twice("Decline", 350, counts=(1, 1))  # as a phone counts taps
    expect(prompt(page)).to_contain_text("Spot 1, 20 against my ace")
    press_twice("Stand", 450, counts=(1, 2))  # as a desktop counts clicks within half a second
    expect(prompt(page)).to_have_text("I stand on 18. You win 2 jbits.")

    page.set_viewport_size({"width": 1280, "height": 600})
    press(page, "Deal", "Insure", "Insure")
    expect(page.locator(".bj-side-bets")).to_have_count(2)
    screen = Screen(page)
    ((_, words),) = screen.boxes(".bj-prompt")
    for name, box in screen.boxes(".bj-spot .bj-seat, .bj-side-bets"):
        assert words[1] - box[3] >= 4, name


def test_on_a_laptop_the_coach_is_beside_the_table_and_both_are_on_screen(exhibit, visit):
    page = sit_down(visit, exhibit, "T 5 T 6 4 9")
    press(page, "Deal")
    expect(page.locator(".bj-sheet")).to_be_hidden()
    page.get_by_role("switch", name="Coach").check()
    expect(page.locator(".bj-sheet .bj-title")).to_have_text("Best play: stand")
    expect(page.locator(".bj-changed")).to_contain_text("Spot 2’s cards change the best play")
    for width, height in ((1100, 700), (1280, 800), (1366, 657)):
        page.set_viewport_size({"width": width, "height": height})
        screen = Screen(page)
        screen.check()
        ((_, felt),), ((_, coach),) = screen.boxes(".bj-felt"), screen.boxes(".bj-sheet")
        assert felt[2] < coach[0] and coach[2] <= width and coach[3] <= height
    page.set_viewport_size(PHONE)
    assert_fits_and_is_accessible(page)
