"""What a visitor does and sees, for the browser tests. `scope` is a page, or one widget in it."""

from contextlib import contextmanager

from playwright.sync_api import expect

import bj51
from accessibility import serious_faults

SPLIT_AND_DOUBLE = "8S TD 6H 8D 9C QC 3S 9H TH KS"
_UNTIL = """(met) => new Promise((resolve, reject) => {
  const look = () => met() && (watcher.disconnect(), clearTimeout(limit), resolve());
  const watcher = new MutationObserver(look);
  const limit = setTimeout(() => reject(new Error(`Still waiting for ${met}`)), 120000);
  watcher.observe(document, { subtree: true, childList: true, attributes: true });
  look();
})"""
_WIDGET_WHEN_READY = f"""async (button) => {{
  const widget = button.closest(".bj-widget");
  const ready = () => widget.ariaBusy === "false" && button.ariaDisabled !== "true";
  await ({_UNTIL})(() => ready() || !button.isConnected);
  return button.isConnected ? widget : null;
}}"""
_UNDRAWN = """bj-panel:empty, bj-chart:not(:has(svg)), .bj-widget[aria-busy="true"],
  .bj-widget:has(.bj-chart:empty)"""
_SPILLING = """() => [...document.querySelectorAll(".bj-widget button")].filter((button) => {
  if (!button.checkVisibility({ visibilityProperty: true })) return false;
  const words = document.createRange();
  words.selectNodeContents(button);
  const { paddingLeft, paddingRight } = getComputedStyle(button);
  const room = button.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
  return words.getBoundingClientRect().width > room + 1;
}).map((button) => button.textContent)"""


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def press(scope, *names):
    """Click each button in turn, and wait for its answer."""
    for name in names:
        target = button(scope, name)
        # Playwright's own wait for the pause after a press would be twice as long as the pause.
        while not (widget := target.evaluate_handle(_WIDGET_WHEN_READY).as_element()):
            pass  # while the widget loaded, its buttons were made anew
        target.click()
        widget.evaluate(f'widget => ({_UNTIL})(() => widget.ariaBusy === "false")')


def prompt(scope):
    return scope.locator(".bj-prompt p")


def score(scope, label):
    return scope.locator(f".bj-scores div:has(dt:has-text('{label}')) b")


def wait_until_usable(page):
    """Every output is on the page, and every widget has been drawn."""
    expect(page.locator("body")).not_to_contain_class("site-loading", timeout=120_000)


def wait_until_drawn(page):
    """As `wait_until_usable`, and so has whatever was uncovered since."""
    wait_until_usable(page)
    expect(page.locator(_UNDRAWN).locator("visible=true")).to_have_count(0, timeout=120_000)


def uncover(page):
    """Uncover a whole lesson, as a teacher does, and wait until it is drawn. Its questions stay open."""
    wait_until_drawn(page)
    for offer in button(page, "Uncover the whole lesson").all():
        offer.click()
    wait_until_drawn(page)
    page.evaluate("scrollTo(0, 0)")


def open_question(page):
    """The question that covers the rest of the lesson, if one does."""
    return page.locator(".bj-question:not([data-passed])").first


def commit(page):
    """Commit to the open question's first option. Returns the reason that is then given."""
    question = page.locator(".bj-question").nth(page.locator(".bj-question[data-passed]").count())
    question.get_by_role("radio").first.check()
    button(question, "Commit").click()
    expect(question.get_by_role("status")).not_to_be_empty()
    wait_until_drawn(page)
    return question.get_by_role("status").inner_text().split(". ", 1)[1]


def assert_labels_fit(page):
    """No button's words spill out of it, on a small phone, a large one or a laptop."""
    size = page.viewport_size
    for width in (320, 500, 1280):
        page.set_viewport_size({**size, "width": width})
        spilling = page.evaluate(_SPILLING)
        assert not spilling, f"{spilling} at {width} px"
    page.set_viewport_size(size)


def assert_fits_and_is_accessible(page):
    assert page.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth") <= 0
    assert serious_faults(page) == []


def sit_down(visit, server, stack, **options):
    """Open the front page as a new visitor whose two-spot table has this set deal."""
    visitor, bank = server.new_visitor()
    with bank:
        bj51.Table(seed=51, stack=stack, bank=bank)
    page = visit(server.url, visitor=visitor, **options)
    wait_until_usable(page)
    return page


def play_a_split_and_a_double(page, table, midway):
    """Plays SPLIT_AND_DOUBLE with double clicks, and sees that the hole card is not sent early."""
    table.get_by_role("radio", name="Stake 2 on spot 1").check()
    button(table, "Deal").dblclick()
    press(table, "Split")
    expect(prompt(table)).to_have_text("Spot 1, first hand, 11 against my 6: hit, stand or double?")
    midway()
    expect(button(table, "Split")).to_be_disabled()
    with clock_stopped(page):
        button(table, "Double").dblclick(delay=60)
    expect(prompt(table)).to_contain_text("Spot 1, second hand, 17")
    expect(button(table, "Stand")).to_be_enabled()
    with clock_stopped(page):
        button(table, "Stand").evaluate("stand => { stand.click(); stand.click() }")
        expect(prompt(table)).to_contain_text("Spot 2")
        button(table, "Stand").dispatch_event("click")  # a second half that comes after the reply
    expect(button(table, "Stand")).to_be_enabled()
    expect(prompt(table)).to_contain_text("Spot 2, 19")
    assert _frames_naming(page, "6 of hearts") and not _frames_naming(
        page, "queen of clubs", '"QC"', "Q♣", '"Q"'
    )
    press(table, "Stand")
    expect(prompt(table)).to_have_text("I bust with 26. You win 7 jbits.")
    expect(score(table, "Bank")).to_have_text("107 jbits")
    assert _frames_naming(page, "queen of clubs")


@contextmanager
def clock_stopped(page):
    """So that presses are as far apart as a test means, however busy the machine is. Yields `wait(ms)`."""
    page.evaluate("() => { window.stoppedAt = performance.now(); performance.now = () => stoppedAt }")
    yield lambda ms: page.evaluate("ms => { stoppedAt += ms }", ms)
    page.evaluate("delete performance.now")


def _frames_naming(page, *names):
    frames = [
        frame if isinstance(frame, str) else frame.decode(errors="replace") for frame in page.frames_seen
    ]
    return [frame for frame in frames if any(name in frame for name in names)]
