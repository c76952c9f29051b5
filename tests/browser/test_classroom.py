"""A class in a room, from its opening to the reveal."""

import csv
import re

from playwright.sync_api import expect

import bj51
from bj51.classroom.activity import STAKES, Activity
from classroom.studying import assert_playing, enter_room, join
from classroom.teaching import assert_roster, assert_split, discuss, reveal
from driving import assert_fits_and_is_accessible, button, press, wait_until_usable

HABITS = {"<b>=1": "stands", "constructor": "perfect"}


def choose(habit, view):
    if habit == "stands":
        return "stand"
    return bj51.advise(view).action


def plan(habit):
    """The buttons to press in each deal, and what they give up in all, from the public API alone."""
    deals, given_up = [], 0
    for deal in Activity("twelve", "9b").deals:
        table = bj51.Table(seed=deal.seed, stack=deal.stack)
        view = table.deal(*STAKES)
        deals.append(["Deal"])
        while view.actions:
            action, values = choose(habit, view), bj51.advise(view).values
            given_up += max(values.values()) - values[action]
            deals[-1].append(action.title())
            view = table.act(action)
    return deals, f"{given_up:.3f}"


def saved(page, name):
    with page.expect_download() as download:
        press(page, name)
    return download.value.path().read_text(encoding="utf-8-sig")


def test_a_teacher_and_two_students_go_from_opening_a_room_to_the_reveal(visit, exhibit):
    plans = {name: plan(habit) for name, habit in HABITS.items()}
    teacher = visit(exhibit.page("teacher.ipynb"))
    wait_until_usable(teacher)
    teacher.get_by_label("The room plays").select_option("twelve")
    teacher.get_by_label("Room’s seed").fill("9B")
    teacher.get_by_label("reviews held back").check()
    button(teacher, "Open the room").dblclick()
    key = re.search(r"[A-Z]{5}(-[A-Z]{5}){4}", saved(teacher, "Save the key"))[0]
    link = teacher.locator(".bj-room-url").inner_text()
    press(teacher, "Project the code")
    projector = teacher.get_by_role("dialog", name="For the projector")
    expect(projector.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    code = projector.locator(".bj-room-code").inner_text()
    assert [room.name for room in (exhibit.home / "rooms").iterdir()] == [code]

    students = {}
    for name, (deals, _) in plans.items():
        page = students[name] = visit(link if students else f"{exhibit.url}join", width=360)
        if len(students) == 1:
            enter_room(page, code.lower())
        join(page, name)
        press(page, *deals[0], "Deal")
    expect(projector.get_by_role("listitem")).to_have_text([f"{name}1 of 4" for name in plans])
    next(exhibit.home.rglob("teacher-page.json")).unlink()  # so only the tab knows how it stood

    pages = [teacher, *students.values()]
    for page in pages:
        page.evaluate("window.beforeTheRestart = true")
    exhibit.stop()
    exhibit.start()
    for page in pages:
        page.wait_for_function("!window.beforeTheRestart", timeout=120_000)
        wait_until_usable(page)
        page.errors.clear()  # of the connection, while there was none
    expect(projector.get_by_text("2 students, 0 finished.")).to_be_visible()
    teacher.keyboard.press("Escape")
    for name, (deals, _) in plans.items():
        assert_playing(students[name], name)
        press(students[name], *deals[1][1:], *deals[2], *deals[3])
    assert_roster(teacher, *((name, "4 of 4") for name in plans))
    for name, (_, given_up) in plans.items():
        row = teacher.get_by_role("row").filter(has_text=name)
        expect(row.get_by_role("cell").first).to_have_text(given_up)
    labels = teacher.locator("svg.marks").first.locator(".mark-text.role-mark text")
    expect(labels.first).to_have_text("constructor")
    assert_fits_and_is_accessible(teacher)

    discuss(teacher)
    expect(projector.get_by_role("heading")).to_have_text("Deal 4 · Spot 2: 11 against 3")
    assert_split(projector, hit=0, stand=1, double=1)
    assert not any(name in projector.inner_text() for name in plans)
    reveal(projector, "double")
    expect(projector.get_by_role("row", name="double")).to_contain_text(re.compile(r"\+0\.\d{3}"))
    assert_fits_and_is_accessible(teacher)
    teacher.keyboard.press("PageDown")
    expect(projector.get_by_role("heading")).not_to_contain_text("Deal 4 · Spot 2")
    press(teacher, "Back to the board")
    teacher.get_by_text("A student has forgotten their PIN").click()
    teacher.get_by_label("Whose spare PIN?").select_option(label="constructor")
    expect(teacher.get_by_text(re.compile(r"They type \d{6} as their PIN"))).to_be_visible()
    assert key[6:] not in teacher.content()

    best = students["constructor"]
    expect(best.get_by_text("Your score")).to_have_count(0)
    teacher.get_by_label("Hold back reviews").uncheck()
    press(best, "See your review")
    expect(best.get_by_role("heading", name="Your score: 0.000 jbits given up")).to_be_visible()
    assert "<b>=1" not in str(best.frames_seen)

    # The teacher's other device, which was a student's until now.
    best.goto(exhibit.page("teacher.ipynb"))
    wait_until_usable(best)
    best.get_by_text("Enter a room’s key").click()
    for typed, says in (
        (code + "-BBBBB" * 4, "That key opens no room"),
        (key, "2 students, 2 finished."),
    ):
        assert "<b>=1" not in str(best.frames_seen)
        best.get_by_label("The key").fill(typed)
        press(best, "Open its board")
        expect(best.get_by_text(says).first).to_be_visible()
    button(best, "Remove <b>=1").click()
    press(best.get_by_role("dialog"), "Remove")
    assert_roster(teacher, ("constructor", "4 of 4"))
    removed = students["<b>=1"]
    # Their page finds out by itself.
    press(removed, "This is my play", "Erase my play")
    expect(removed.get_by_text("has been erased")).to_be_visible()
    scores = csv.DictReader(saved(teacher, "Download scores").splitlines())
    assert [row["name"] for row in scores] == ["[constructor]"]
    button(teacher, "Delete").click()
    press(teacher, "Delete the room")
    expect(best.get_by_text("has been deleted").first).to_be_visible()
    assert list((exhibit.home / "rooms").iterdir()) == []
    for page in pages:
        page.goto("about:blank")
