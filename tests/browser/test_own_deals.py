"""A teacher's own deals, on any host."""

from playwright.sync_api import expect

import bj51
from classroom.studying import code_of, join
from classroom.teaching import assert_roster, assert_split, discuss, paste_codes, reveal
from driving import assert_fits_and_is_accessible, press, wait_until_usable


def test_a_teachers_european_deals_go_from_the_editor_to_the_reveal(host, visit):
    teacher = visit(host.page("deals.ipynb"), width=360)
    wait_until_usable(teacher)
    teacher.get_by_label("Title").fill("<b>No hole card")
    first, second = (teacher.get_by_role("group", name=f"Deal {number}") for number in (1, 2))
    teacher.get_by_label("Spot 1", exact=True).focus()
    for cards in ("6-5", "10 9", "k 4"):
        teacher.keyboard.type(cards)
        teacher.keyboard.press("Tab")
    expect(first).to_contain_text("11 against 10: double", timeout=90_000)
    teacher.get_by_role("combobox", name="Rules").select_option("european")
    expect(first.get_by_role("status")).to_contain_text("Riemann has no hole card")
    expect(teacher.locator(".bj-class-link")).to_be_hidden()
    first.get_by_label("Riemann").fill("k")
    first.get_by_label("Next cards").fill("9 A")
    expect(first).to_contain_text("11 against 10: hit")
    teacher.get_by_role("button", name="10 2 against 4").click()
    press(teacher, "Add to my deals")
    expect(second).to_contain_text("12 against 4")
    assert_fits_and_is_accessible(teacher)
    press(second, "Remove")
    expect(teacher.get_by_label("Spot 1", exact=True)).to_be_focused()
    teacher.get_by_label("Class seed").fill("9b")
    teacher.reload()
    expect(teacher.locator(".bj-class-link")).to_contain_text("seed=9b", timeout=90_000)
    link = teacher.get_by_role("link", name="Try it yourself").get_attribute("href")

    student = visit(link, width=360)
    join(student, "Ada")
    press(student, "Deal", "Double", "Stand")
    expect(student.locator(".bj-prompt p")).to_have_text("I have blackjack. You lose 3 jbits.")
    code = code_of(student)
    press(student, "See your review")
    values = bj51.action_values("6 5", up="K", seen="10 9", rules=bj51.Rules.preset("european"))
    gave_up = f"That gave up {values['hit'] - values['double']:.3f}: the best play is to hit."
    expect(student.get_by_text(gave_up)).to_be_visible(timeout=90_000)

    board = student  # a device that never saw the editor
    board.goto(host.page("teacher.ipynb"))
    wait_until_usable(board)
    paste_codes(board, f"Ada: {code.lower()}")
    assert_roster(board, ("Ada", "1 of 1"))
    projector = discuss(board)
    expect(projector.get_by_role("heading")).to_have_text("Deal 1 · Spot 1: 11 against 10")
    expect(projector).to_contain_text("no hole card")
    assert_split(projector, hit=0, double=1)
    reveal(projector, "hit")
