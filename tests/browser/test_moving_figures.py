"""The tree of draws, and formulas, as a visitor meets them."""

from playwright.sync_api import expect

from browser.test_pages import open_whole
from driving import assert_fits_and_is_accessible, assert_labels_fit, press


def test_the_tree_opens_by_touch_and_keys_and_formulas_need_no_script(host, visit):
    page = open_whole(host, visit, "08-build-the-solver.ipynb")
    tree = page.locator(".bj-draw-tree")
    rows, finding = tree.get_by_role("radiogroup"), tree.get_by_role("status")
    tree.get_by_role("radio", name="10 makes 16").tap()
    expect(rows).to_have_count(2)
    page.keyboard.press("ArrowLeft")
    expect(rows.last).to_have_accessible_name("His draw to 15")
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    expect(finding).to_contain_text("6 + 9 + 2 makes 17. He stands. The chance of this path is 4/50 × 3/49")
    expect(rows.last.get_by_role("radio", name="2 makes 17")).to_be_focused()
    assert not page.evaluate("document.getAnimations().length")  # this visitor asks for less motion

    press(tree, "10")
    expect(rows).to_have_count(1)
    expect(tree.get_by_role("radio", name="A: ruled out by his peek")).to_be_disabled()
    press(tree, "Let him play")
    expect(finding).to_contain_text("The chance of this path")

    above, below = (part.bounding_box() for part in page.locator("mfrac").first.locator("mn").all())
    assert above["y"] + above["height"] <= below["y"]
    formulas = page.locator(".site-formula")
    assert formulas.evaluate_all("all => all.every((each) => each.scrollWidth <= each.clientWidth)")
    expect(page.locator("script[src*='static/voila.js']")).to_have_count(0)
    assert_fits_and_is_accessible(page)
    assert_labels_fit(page)
