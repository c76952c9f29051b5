"""The teacher's board in a room, and the discussion."""

import re
import secrets

import pytest

import bj51
from bj51.classroom import rooms
from bj51.classroom.activity import Activity
from bj51.classroom.codes import write_code
from bj51.text.money import signed
from bj51_widgets.classroom.teacher import discuss, results
from bj51_widgets.classroom.teacher import rooms as controls
from classroom.boards import TeacherTab
from classroom.pupils import blind, perfect, played
from classroom.tabs import Tab

OTHER_DEVICE = "8" * 32


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("BJ51_HOME", str(tmp_path))
    monkeypatch.setenv(rooms.FOLDER_VARIABLE, str(tmp_path / "rooms"))
    return tmp_path


@pytest.fixture
def tab():
    tab = TeacherTab()
    tab.open_room()
    return tab


def join(tab, name):
    return Tab(f"?room={tab.room['code']}", secrets.token_hex(16)).join(name)


def key_of(tab):
    return re.search(r"[A-Z]{5}(-[A-Z]{5}){4}", tab.download("save_key").decode())[0]


def doubles(view):
    return "double" if "double" in view.actions else "stand"


def hand_in(tab, name, habit):
    tab.do("paste", text=write_code(played(Activity("twelve"), habit).hand_in(name)))


def test_the_board_follows_the_class_and_is_the_same_after_a_restart(tab, real_charts):
    ada, _ = join(tab, "Ada"), join(tab, "Bo")
    tab.do("look")
    assert (tab.roster, tab.charts) == ([("Ada", 0), ("Bo", 0)], [])
    ada.play(4)
    assert tab.do("look")["status"] == "2 students, 1 finished."
    assert [student["name"] for student in tab.tables["students"]] == ["Ada"]
    again = TeacherTab()
    assert (again.room, again.roster, again.charts) == (tab.room, tab.roster, tab.charts)


def test_the_key_is_in_no_state_and_opens_the_board_on_another_device(tab):
    join(tab, "Ada").play(1)
    key, other = key_of(tab), TeacherTab(OTHER_DEVICE)
    other.do("unlock", key=f" {key.lower()} ")
    assert other.roster == TeacherTab(OTHER_DEVICE).roster == [("Ada", 1)]
    assert key[6:] not in "".join(tab.heard + other.heard).upper()
    other.do("forget_room")
    assert TeacherTab(OTHER_DEVICE).state["rooms"]["mine"] == [] and TeacherTab().roster == [("Ada", 1)]


def test_without_the_key_a_room_gives_nothing_and_takes_no_order(tab):
    ada = join(tab, "Ada Lovelace").play(4)
    tab.do("look")
    code, play, before = tab.room["code"], tab.board["students"][0]["play"], (tab.room, tab.roster)
    student = TeacherTab(ada.visitor)
    student.open_room()
    own_key = key_of(student)
    student.do("delete_room")
    for key in ("", code, code + own_key[5:], key_of(tab)[:-1]):
        assert "opens no room" in student.send("unlock", key=key)["error"]
    assert student.send("go", room=code)["error"]
    for request in ("scores", "download_plays", "save_key", "delete_room"):
        assert student.send(request)["error"]
    assert student.send("switch", switch="closed", on=True)["error"]
    student.send("remove", play=play)
    student.send("clear")
    assert len(student.files) == 1 and not any(word in "".join(student.heard) for word in ("Lovelace", play))
    tab.do("look")
    assert (tab.room, tab.roster) == before


@pytest.mark.parametrize("loss", ["new_key", "delete"])
def test_an_open_page_loses_the_board_with_its_key(tab, loss):
    join(tab, "Ada").play(1)
    tab.do("project", screen="door")
    getattr(rooms.served(), loss)(tab.room["code"])
    assert "no longer has its key" in tab.send("look")["error"]
    assert (tab.room, tab.roster, tab.charts, tab.board["projecting"]) == (None, [], [], "")


def test_a_flood_of_joiners_is_shut_out_and_swept_away_while_the_class_plays_on(tab):
    ada, pranks = join(tab, "Ada").play(1), [join(tab, "Ha") for _ in range(3)]
    tab.do("switch", switch="admitting", on=False)
    tab.do("remove_idle")
    assert pranks[0].reload().send("join", name="Ha")["error"]
    ada.play(1)
    assert tab.do("look")["status"] == "1 student, 0 finished." and tab.roster == [("Ada", 2)]


def test_each_room_keeps_its_own_class_and_deleting_one_leaves_no_name(tab, home):
    first = tab.room["code"]
    join(tab, "Ada Lovelace").play(1)
    tab.add({"Lovelace.csv": b""})
    second = tab.open_room()
    hand_in(tab, "Bo", blind)
    assert ([code for code, _ in tab.state["rooms"]["mine"]], tab.roster) == ([second, first], [("Bo", 4)])
    tab.do("go", room=first)
    assert tab.roster == [("Ada Lovelace", 1)]
    tab.do("delete_room")
    assert not any(b"Lovelace" in path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert rooms.served().codes() == [second]


def test_one_browser_holds_only_so_many_rooms(tab, monkeypatch):
    monkeypatch.setattr(controls, "MOST_KEYS", 1)
    refusal = tab.send("open_room", scene="", seed="", title="", reviews_held=False)["error"]
    assert "limit" in refusal and rooms.served().codes() == [tab.room["code"]]
    rooms.served().delete(tab.room["code"])
    tab.send("look")
    assert tab.open_room()


def test_a_damaged_room_stays_in_the_list_and_is_rebuilt_from_its_plays(tab, home):
    ada, code = join(tab, "Ada").play(2), tab.room["code"]
    for name in ("Bo", "Cy"):  # more of them, but of other deals
        hand_in(tab, name, blind)
    tab.do("go", room="")
    (home / "rooms" / code / "room.json").write_text("")
    assert [listed for listed, _ in TeacherTab().state["rooms"]["mine"]] == [code]
    assert "rebuilt" in tab.send("go", room=code)["error"]
    assert (tab.roster, tab.room["closed"], tab.room["reviews_held"]) == ([("Ada", 2)], True, True)
    tab.do("switch", switch="closed", on=False)
    ada.reload().play(1)
    assert TeacherTab().roster == [("Ada", 3)]


def test_a_newer_room_is_left_as_it_is_and_the_page_goes_on(tab, home):
    path = home / "rooms" / tab.room["code"] / "room.json"
    path.write_text('{"format": 3}')
    assert "newer" in tab.send("look")["error"]
    assert tab.open_room() and path.read_text() == '{"format": 3}'


@pytest.mark.parametrize("line_end", ["\r\n", " ", ""])  # a box of one line drops them, or makes them spaces
def test_the_whole_key_file_opens_its_room(tab, line_end):
    other = TeacherTab(OTHER_DEVICE)
    other.do("unlock", key=tab.download("save_key").decode().replace("\n", line_end))
    assert other.room == tab.room


def test_the_qr_code_names_an_address_that_students_can_reach(tab, monkeypatch):
    assert "--host 0.0.0.0" in tab.room["warning"]
    monkeypatch.setenv(rooms.ADDRESSES_VARIABLE, "http://10.0.0.5:8866/ http://192.168.1.20:8866/")
    tab.do("look")
    assert (tab.room["url"], tab.room["warning"]) == (f"http://10.0.0.5:8866/?room={tab.room['code']}", None)
    tab.do("address", address=tab.room["addresses"][1])
    assert TeacherTab().room["join_at"] == "192.168.1.20:8866/join"
    assert TeacherTab(origin="http://laptop").room["addresses"][0] == "http://laptop"


def test_the_discussion_shows_both_spots_and_the_split_and_only_then_the_values(tab):
    for name, habit in (("Ada", blind), ("Bo", blind), ("Cy", perfect)):
        hand_in(tab, name, habit)
    slide = tab.do("project", screen="discuss")["discussion"]
    assert (slide["deal"], slide["question"]) == ("Deal 2", "Spot 1: 12 against 6")
    assert [(seat["label"], len(seat["cards"])) for seat in slide["seats"]] == [
        ("Riemann", 1),
        ("Spot 1", 2),
        ("Spot 2", 2),
    ]
    assert [(row["count"], row["names"]) for row in slide["split"]] == [(1, []), (2, []), (0, [])]
    values = [signed(value, 3) for value in bj51.action_values("T 2", up="6", seen="T T").values()]
    assert not any(told in "".join(tab.heard) for told in (*values, "Best is", '"best": true', '"best": "'))

    slide = tab.do("reveal", number=1)["discussion"]
    assert [row["value"] for row in slide["split"]] == values
    assert slide["answer"]["headline"] == "Best is to hit."
    assert slide["answer"]["reasons"][-1] == "Without spot 2’s cards, you would stand."
    assert tab.do("name_choosers", on=True)["discussion"]["split"][1]["names"] == ["Ada", "Bo"]
    assert tab.do("turn", number=2)["discussion"]["answer"] is None
    assert "from 1 to" in tab.send("turn", number=99)["error"]
    assert TeacherTab().board["discussion"]["names"] is False


def test_the_answer_prices_the_mistake_that_most_made(tab):
    for name in ("Ada", "Bo"):
        hand_in(tab, name, lambda view: perfect(view) if view.active else doubles(view))
    tab.do("project", screen="discuss")
    assert tab.do("reveal", number=1)["discussion"]["answer"]["reasons"][0].startswith("To double gives up")


def test_a_late_student_changes_the_counts_but_not_the_deal_on_the_wall(tab, monkeypatch):
    for module in (results, discuss):  # so that the latecomers' mistake takes the only place
        monkeypatch.setattr(module, "MISSES_SHOWN", 1)
    hand_in(tab, "Ada", blind)
    before = tab.do("project", screen="discuss")["discussion"]
    for name in ("Bo", "Cy"):
        hand_in(tab, name, lambda view: doubles(view) if view.active else perfect(view))
    after = tab.board["discussion"]
    assert (after["seats"], after["of"], after["faced"]) == (before["seats"], 1, 3)


def test_students_who_drew_other_cards_are_counted_with_the_cards_that_most_saw(tab):
    def opens_with(first):
        return lambda view: doubles(view) if view.hands[0].decisions else first

    for name, first in (("Ada", "stand"), ("Bo", "stand"), ("Cy", "hit")):
        hand_in(tab, name, opens_with(first))
    slide = tab.do("project", screen="discuss")["discussion"]
    assert slide["question"].startswith("Spot 2") and len(slide["seats"][1]["cards"]) == 2
    assert slide["aside"] == "1 of the 3 had drawn other cards by this point."


def test_a_tab_reloads_as_it_stood_whatever_another_has_done(tab):
    other = TeacherTab()
    tab.do("hide_names", on=True)
    other.do("project", screen="door")
    assert TeacherTab().board["hide_names"]
    other.do("hide_names", on=False)
    other.open_room()
    again = TeacherTab(setting=tab.state["setting"])
    assert (again.room, again.board["hide_names"], again.board["projecting"]) == (tab.room, True, "")


def test_a_room_with_no_seed_deals_what_no_link_gives(tab):
    seeds = {rooms.served().find(code).activity.seed for code in (tab.room["code"], tab.open_room())}
    assert len(seeds) == 2 and "" not in seeds


def test_a_damaged_key_costs_only_its_own_room(tab, home):
    first, key, second = tab.room["code"], key_of(tab), tab.open_room()
    next(home.rglob(f"room-keys/{first}.json")).write_text("{")
    again = TeacherTab()
    assert [code for code, _ in again.state["rooms"]["mine"]] == [second]
    again.do("unlock", key=key)
    assert again.room["code"] == first
