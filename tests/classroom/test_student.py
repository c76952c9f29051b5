"""The class page under a link, on one student's device and on a shared one."""

import json
import os
import sys
import time

import pytest

from bj51.classroom import progress as saved
from bj51.classroom.activity import Activity
from bj51.classroom.places import LINK_SECONDS
from bj51_widgets.classroom.door import IDLE_SECONDS, READING_SECONDS
from bj51_widgets.classroom.student import ClassTable
from classroom.boards import TeacherTab
from classroom.tabs import PIN, VISITOR, Tab
from compat.promised import FILES
from pressing import elsewhere, send

SAMPLE = FILES / "progress.json"
SAMPLE_PLACE = "class/shuffled-e5579172a5697828.json"
WHO = "Who is playing?"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("BJ51_HOME", str(tmp_path))
    (tmp_path / "visitors" / VISITOR / "class").mkdir(parents=True)
    return tmp_path / "visitors" / VISITOR


@pytest.fixture
def wait(monkeypatch):
    now = time.time
    return lambda seconds: monkeypatch.setattr("time.time", lambda: now() + seconds)


def first_choices(hand_in):
    return [actions[0] for actions in hand_in.deals]


def test_no_query_is_the_challenge_with_no_coach_and_no_stakes():
    state = Tab("").state
    assert (state["door"], state["heading"]["title"]) == (None, "The ten-deal challenge")
    assert not {"coach", "stakes", "log"} & state.keys()


def test_a_bad_link_says_why_and_deals_nothing():
    tab = Tab("?scene=poker")
    assert "no scene called 'poker'" in tab.state["error"]
    assert tab.send("deal")["waiting"]


@pytest.mark.parametrize("query", ["?stack=TS+6D&casino=yes", "?scene=twelve&Decks=6", "?seed=9b&stakes=2"])
def test_a_link_that_sets_cards_or_rules_is_refused_and_not_ignored(query):
    state = Tab(query).state
    assert "sets a scene and a seed, but not" in state["error"] and state["waiting"]


def test_choosing_a_name_opens_nothing_without_its_pin():
    Tab().join("Ada", "２４ ６８").play(2)
    tab = Tab()
    (listed,) = tab.state["door"]["players"]
    tab.choose("Ada")
    for request in ("deal", "hand_in", "review", "erase", "pin", "name"):
        assert tab.send(request, name="Ben", pin=PIN)["error"]
    assert "not the PIN" in tab.send("unlock", pin=PIN)["error"]
    tab.bookmark["player"] = listed["key"]
    assert tab.reload().question == WHO
    assert "BJ51H" not in "".join(tab.heard)
    assert len(tab.resume("Ada", "2468").reload().hand_in().deals) == 2


def test_guessing_a_pin_is_slow_even_with_reloads_and_never_shuts_its_owner_out(wait):
    ada, tab = Tab().join("Ada"), Tab()
    for guess in range(5):
        assert "not the PIN" in tab.reload().choose("Ada").send("unlock", pin=f"000{guess}")["error"]
    assert "Wait a minute" in tab.send("unlock", pin=PIN)["error"]
    ada.reload().play(1)
    wait(61)
    assert tab.do("unlock", pin=PIN).name == "Ada"


def test_the_teachers_spare_opens_a_play_whose_pin_is_forgotten():
    teacher = TeacherTab()
    codes = [Tab().join(name).play(1).state["hand_in"]["code"] for name in ("Ada", "Ben")]
    board = teacher.do("paste", text=" ".join(codes))
    assert board["spare"] is None
    hers, his = (teacher.do("spare_pin", play=each["play"])["spare"]["pin"] for each in board["students"])
    assert teacher.do("hide_names", on=True)["spare"] is None
    tab = Tab().choose("Ada")
    assert "not the PIN" in tab.send("unlock", pin=his)["error"]
    assert tab.do("unlock", pin=hers).do("pin", pin="2468").hand_in().name == "Ada"
    assert "not the PIN" in Tab().choose("Ada").send("unlock", pin=PIN)["error"]
    assert Tab().resume("Ada", "2468").name == "Ada"


def test_a_link_asks_for_a_name_before_any_card():
    tab = Tab()
    assert tab.question == WHO
    assert "who is playing" in tab.send("deal")["error"]
    assert "Type your name" in tab.send("join", name=" ")["error"]
    for pin in ("", "123", "12345", "12a4"):
        assert "PIN of 4 digits" in tab.send("join", name="Ada", pin=pin)["error"]
    assert tab.join(" Ada ").name == "Ada"


def test_a_reload_resumes_at_every_step_and_never_opens_the_visitors_bank(folder):
    tab = Tab().join("Ada")
    while tab.state["review"] is None:
        before = tab.do("act" if tab.state["buttons"]["hit"] is None else "deal", action="hit").drawn
        assert tab.reload().drawn == before
    assert tab.state["scores"][0]["value"] == "192 jbits"  # hitting to the end busts all eight hands
    assert not list(folder.glob("*.db"))
    assert Tab(visitor="b" * 32).state["door"]["players"] == []


def test_the_menu_leads_back_to_the_links_deals():
    tab = Tab("?scene=twelve&Seed=9B").join("Ada").play(1)
    Tab("?scene=soft").join("Bo")
    assert tab.go("").hand_in()[:2] == ("Ada", Activity("twelve", "9b"))
    assert tab.reload().name == "Ada"


def test_a_new_tab_finds_the_days_link_but_asks_who_is_playing(wait):
    Tab().join("Ada")
    tab = Tab("")
    assert (tab.question, tab.state["heading"]["title"]) == (WHO, "Twelve and thirteen")
    wait(LINK_SECONDS + 1)
    assert Tab("").state["heading"]["title"] == "The ten-deal challenge"


def test_leaving_a_link_outlasts_a_reload():
    tab = Tab().join("Ada").do("ask_who").do("leave")
    assert (
        tab.reload().state["heading"]["title"]
        == Tab("").state["heading"]["title"]
        == "The ten-deal challenge"
    )


def test_a_notebooks_cell_keeps_the_deals_that_it_names():
    tab = Tab().join("Ada")
    state = send(ClassTable("soft", "9b"), "hello", visitor=VISITOR, query="?reset", bookmark=tab.bookmark)
    assert (state["door"], state["heading"]["title"]) == (None, "Soft hands, seed “9b”")


@pytest.mark.parametrize("bookmark", ["x", {}, {"query": 1}, [], {"query": "", "link": "", "player": None}])
def test_a_spoilt_bookmark_is_as_good_as_none(bookmark):
    tab = Tab().join("Ada")
    tab.bookmark = bookmark
    assert (tab.reload().question, tab.state["error"]) == (WHO, None)


def test_a_second_tab_never_acts_on_a_hand_that_it_has_not_shown():
    one = Tab().join("Ada")
    two = Tab().resume("Ada")
    one.play(1)
    assert "moved on" in two.send("deal")["error"]
    assert two.state["felt"] == one.state["felt"]


def test_two_students_in_two_tabs_each_hand_in_their_own_play():
    carla = Tab().join("Carla").play(3)
    dev = Tab().join("Dev").play(2, "hit")
    carla.play(1)
    for _ in range(2):
        hers, his = carla.hand_in(), dev.hand_in()
        assert (hers.name, hers.player, first_choices(hers)) == ("Carla", 1, ["stand"] * 4)
        assert (his.name, his.player, first_choices(his)) == ("Dev", 2, ["hit"] * 2)
        carla.reload(), dev.reload()


def test_the_next_student_who_presses_reset_gets_a_play_of_their_own():
    tab = Tab().join("Zoë").play(4)
    hers = tab.hand_in()
    assert tab.do("reset").question == "Are you Zoë?"
    his = tab.do("ask_who").join("Ben").play(4, "hit").hand_in()
    assert (his.name, first_choices(his)) == ("Ben", ["hit"] * 4)
    assert his.play != hers.play
    assert tab.do("ask_who").resume("Zoë").hand_in() == hers


def test_a_play_never_changes_its_name():
    tab = Tab().join("Zoë").play(1)
    assert "keeps its name" in tab.send("name", name="Ben")["error"]
    assert tab.do("hand_in", name="Ben").hand_in().name == "Zoë"
    assert "add an initial" in tab.do("ask_who").send("join", name="ZOË")["error"]


def test_a_press_meant_for_one_student_never_lands_on_the_next():
    tab = Tab().join("Zoë")
    late = tab.state["version"]
    assert "moved on" in tab.do("ask_who").join("Ben").send("deal", version=late)["error"]


def test_following_the_link_again_asks_who_is_playing():
    tab = Tab().join("Zoë").play(1)
    assert tab.go(tab.query).question == tab.reload().question == WHO


@pytest.mark.parametrize("reloads", [False, True])
def test_a_play_left_unfinished_asks_before_it_takes_another_choice(wait, reloads):
    tab, finished = Tab().join("Zoë").do("deal"), Tab().join("Ben").play(4)
    wait(IDLE_SECONDS + 1)
    felt = tab.state["felt"]
    (tab.reload() if reloads else tab).send("act", action="hit")
    assert tab.question == WHO
    assert tab.resume("Zoë").state["felt"] == felt
    assert finished.reload().name == "Ben"
    wait(READING_SECONDS + 1)
    assert finished.reload().question == WHO


def test_a_guest_is_named_once_and_a_new_tab_does_not_take_their_play():
    tab = Tab("").play(1)
    assert tab.state["hand_in"]["code"] is None
    assert "Type your name" in tab.send("hand_in")["error"]
    assert Tab("").question == WHO
    assert tab.do("name", name="Ada", pin=PIN).hand_in().name == "Ada"
    assert "keeps its name" in tab.send("name", name="Bo")["error"]


def test_the_next_students_messages_hold_nothing_of_the_last_ones():
    tab = Tab().join("Zoë").play(4).do("review")
    hers, code = tab.hand_in(), tab.state["hand_in"]["code"]
    tab.heard.clear()
    tab.do("ask_who")
    asked = tab.heard.pop()
    tab.join("Ben").play(1)
    for secret in (code, hers.play[1:], "given up"):
        assert secret not in asked + "".join(tab.heard)
    assert "Zoë" not in "".join(tab.heard)


def test_erasing_a_play_leaves_no_trace_of_it_and_spares_the_others(folder, monkeypatch):
    tab, ben = Tab().join("Ada").play(1), Tab().join("Ben").play(1)
    other_tab = Tab().resume("Ada")
    hers = next(path for path in folder.glob("class/*") if "Ada" in path.read_text())
    with monkeypatch.context() as killed, pytest.raises(SystemExit):
        killed.setattr("os.fsync", sys.exit)
        killed.setattr("pathlib.Path.unlink", lambda path, missing_ok: None)
        tab.send("deal")
    hers.with_name(".0123456789abcdef.part").write_bytes(hers.read_bytes())  # as an earlier release left them
    assert tab.do("erase").state["door"]["players"][0]["label"] == "Continue as Ben"
    assert other_tab.send("deal")["door"]
    assert not any("Ada" in path.read_text() for path in folder.glob("class/*"))
    assert len(ben.hand_in().deals) == 1


@pytest.mark.parametrize(
    ("request_", "fields"),
    [
        ("coach", {"on": True}),
        ("export", {"suffix": ".json"}),
        ("stake", {"spot": 1, "jbits": "8"}),
        ("fresh_batch", {}),
        ("review", {}),
        ("deal", {}),
        ("act", {"action": "split"}),
        ("act", {"action": ["hit"]}),
        ("hand_in", {}),
        ("practise", {}),
        ("join", {"name": "Bo"}),
        ("resume", {"player": "../x"}),
        ("unlock", {"pin": PIN}),
        ("pin", {"pin": "0000"}),
        ("room", {"code": "BCDFG"}),
        ("hello", {"visitor": "b" * 32, "query": ""}),
    ],
)
def test_a_request_out_of_place_changes_nothing(request_, fields):
    tab = Tab().join("Ada").do("deal")
    before = tab.drawn
    error = tab.send(request_, **fields)["error"]
    assert error
    assert "went wrong" not in error
    assert tab.drawn == {**before, "error": error}


def test_the_review_covers_every_choice():
    tab = Tab().join("Ada").play(4)
    assert "last deal" in tab.send("deal")["error"]
    review = tab.send("review", jobs_run=elsewhere)["review"]
    assert [len(deal["choices"]) for deal in review["deals"]] == [2] * 4
    assert [deal["tag"] for deal in review["deals"]] == [None, "spot 2 matters", "spot 2 matters", None]
    missed = review["deals"][1]["choices"][0]
    assert missed["verdict"] == "You chose to stand. That gave up 0.048: the best play is to hit."
    assert "in 2 of 4 deals, and you found 0 of those" in " ".join(review["lines"])


def test_a_reset_asks_first_and_keeps_the_score_and_the_review():
    tab = Tab().join("Ada").play(4)
    first, review = tab.hand_in(), tab.send("review")["review"]
    before = tab.drawn
    assert tab.do("reset").do("cancel").drawn == before
    state = tab.do("reset").do("practise").state
    assert (state["review"], state["scores"][0]["value"]) == (review, "200 jbits")
    assert tab.play(1, "hit").reload().send("review")["review"] == review
    assert tab.play(3, "hit").state["scores"][1]["label"] == "Repeat, not scored"
    repeat = tab.send("review")["review"]
    assert repeat["headline"] == review["headline"]
    assert "first play of each deal" in repeat["lines"][1]
    assert tab.hand_in() == first


def test_a_review_that_the_next_student_overtakes_is_dropped():
    tab, held = Tab().join("Ada").play(4), []
    assert tab.send("review", jobs_run=held.append)["progress"]
    tab.do("ask_who").join("Bo").play(4, "hit")
    held[0].run()
    assert tab.send("look")["review"] == {}


def test_a_reset_cannot_take_back_a_choice():
    tab = Tab().join("Ada").do("deal").do("reset")
    Tab().resume("Ada").do("act", action="stand")
    assert "moved on" in tab.send("practise")["error"]
    assert "Finish this deal first" in tab.send("reset")["error"]


def test_format_1_progress_resumes_in_its_own_file_beside_a_new_player(folder):
    (folder / SAMPLE_PLACE).write_bytes(SAMPLE.read_bytes())
    Tab("?seed=9b").join("Ben").play(1)
    assert (folder / SAMPLE_PLACE).read_bytes() == SAMPLE.read_bytes()
    tab = Tab("?seed=9B").resume("Zoë")
    assert tab.state["scores"][1] == {"label": "Repeat, not scored", "value": "1 of 20"}
    hand_in = tab.do("act", action="stand").hand_in()
    assert (hand_in.name, hand_in.play) == ("Zoë", "p0123456789abcdef")
    assert hand_in.deals == (("stand", "stand"), (), ("hit", "split", "stand", "hit"))
    assert len(list((folder / "class").iterdir())) == 2
    assert Tab("?seed=9b").choose("Zoë").question == "Are you Zoë?"


def test_a_play_that_is_damaged_in_mid_deal_leads_back_to_the_door(folder):
    tab = Tab().join("Ada").do("deal")
    next(folder.glob("class/*")).write_text("")
    assert "damaged" in tab.send("act", action="hit")["door"]["notice"]
    tab.join("Ada").play(1)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 3}, "newer"),
        ({"run": [["fold"]]}, "damaged"),
        ({"scored": [["stand"]], "practice": 0}, "damaged"),
        ({"scored": 3}, "damaged"),
        ({"play": None}, "damaged"),
        (None, "damaged"),
    ],
)
def test_progress_that_cannot_be_read_is_left_alone_and_stops_nobody(folder, change, cause):
    text = json.dumps(json.loads(SAMPLE.read_text()) | change) if change else "{"
    (folder / SAMPLE_PLACE).write_text(text)
    tab = Tab("?seed=9b")
    assert cause in tab.state["door"]["notice"]
    tab.join("Ben").play(1)
    assert (folder / SAMPLE_PLACE).read_text() == text


def test_a_choice_that_cannot_be_saved_is_not_made(monkeypatch):
    tab = Tab().join("Ada")
    before = tab.state["felt"]

    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    assert "No space left" in tab.send("deal")["error"]
    assert tab.state["felt"] == before


def test_a_visitor_keeps_only_so_many_plays_but_no_recent_one_is_pushed_out(folder, monkeypatch):
    def begin(seed):
        plays = saved.SavedPlays(folder, Activity("soft", seed))
        plays.save(saved.Progress(plays.activity))
        return plays

    monkeypatch.setattr(saved, "MOST_KEPT", 3)
    for seed in "abcde":
        begin(seed)
    assert len(list(folder.glob("class/*"))) == 5
    for path in folder.glob("class/*"):
        os.utime(path, (0, 0))
    latest = begin("f")
    assert len(list(folder.glob("class/*"))) == 3
    assert latest.plays().readable
