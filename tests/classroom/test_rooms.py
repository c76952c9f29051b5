"""The store of rooms."""

import json
import os
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import bj51
from bj51.classroom import rooms as store
from bj51.classroom.activity import Activity
from bj51.classroom.hand_in import new_play_id
from bj51.classroom.rooms import NoRoom, Rooms, Standing
from bj51.cli import main
from classroom.pupils import played

TWELVE = Activity("twelve")
WHOLE = played(TWELVE).hand_in("Ada")


def student(name="Ada"):
    return WHOLE._replace(name=name, play=new_play_id(), deals=())


def after(hand_in, deals):
    return hand_in._replace(deals=WHOLE.deals[:deals])


@pytest.fixture
def rooms(tmp_path):
    return Rooms(tmp_path / "rooms")


@pytest.fixture
def board(rooms):
    return rooms.open(TWELVE, "9B")


@pytest.fixture
def code(board):
    return board.room.code


def test_a_room_is_found_as_its_code_is_typed(rooms, board, code):
    assert rooms.find(f" {code[:2].lower()}-{code[2:]} ") == board.room
    assert (board.room.activity, board.room.title) == (TWELVE, "9B")
    for typed in ("", "..", "../" + code + "/x", code + "B", "BBBBB" if code != "BBBBB" else "CCCCC"):
        with pytest.raises(NoRoom):
            rooms.find(typed)


def test_each_deal_reaches_the_board_and_none_is_taken_back(rooms, board, code):
    ada = student()
    rooms.join(code, ada)
    assert board.plays.read().hand_ins == (ada,)
    for deals in (1, 3, 2):
        assert rooms.report(code, after(ada, deals)) is Standing.IN
    assert rooms.unlock(board.key.lower()).plays.read().hand_ins == (after(ada, 3),)


def test_a_wrong_key_gets_nothing_and_never_bars_the_right_one(rooms, board, code, tmp_path):
    other = rooms.open(TWELVE).key
    digest = json.loads((tmp_path / "rooms" / code / "key.json").read_text())["sha256"]
    refusals = set()
    for key in ("", code, board.key[:-1], code + other[5:], digest, code + digest, "é" * 25):
        with pytest.raises(NoRoom) as refusal:
            rooms.unlock(key)
        refusals.add(str(refusal.value))
    assert len(refusals) == 1
    assert rooms.unlock(board.key).room.code == code
    assert not any(board.key in path.read_text() for path in tmp_path.rglob("*.json"))


def test_a_new_key_ends_the_old_one_even_if_the_lock_is_damaged(rooms, board, code, tmp_path):
    (tmp_path / "rooms" / code / "key.json").write_text("")
    assert rooms.unlock(rooms.new_key(code)).room == board.room
    with pytest.raises(NoRoom):
        rooms.unlock(board.key)


def test_a_closed_room_takes_nothing_until_it_is_reopened(rooms, board, code):
    ada = student()
    rooms.join(code, ada)
    board.change(closed=True)
    assert rooms.report(code, after(ada, 1)) is Standing.CLOSED
    with pytest.raises(bj51.Error, match="closed"):
        rooms.join(code, student("Bo"))
    assert board.plays.read().hand_ins == (ada,)
    board.change(closed=False)
    assert rooms.report(code, after(ada, 2)) is Standing.IN


def test_a_removed_student_stays_out_while_the_others_play_on(rooms, board, code):
    ada, rude = student(), student("Rude")
    for hand_in in (ada, rude):
        rooms.join(code, hand_in)
    board.plays.remove(rude.play)
    board.change(admitting=False)
    assert rooms.report(code, after(rude, 1)) is Standing.REMOVED
    with pytest.raises(bj51.Error, match="no new students"):
        rooms.join(code, rude)
    assert rooms.report(code, after(ada, 1)) is Standing.IN
    assert board.plays.read().hand_ins == (after(ada, 1),)


@pytest.mark.parametrize("whole_room", [False, True])
def test_a_report_that_is_being_written_does_not_undo_a_removal(
    rooms, board, code, monkeypatch, tmp_path, whole_room
):
    ada = student()
    rooms.join(code, ada)
    removals = [board.delete if whole_room else lambda: board.plays.remove(ada.play)]
    monkeypatch.setattr(os, "fsync", lambda file: removals.pop()())
    assert rooms.report(code, after(ada, 1)) is Standing.REMOVED
    assert not any("Ada" in path.read_text() for path in tmp_path.rglob("*") if path.is_file())


def test_a_deleted_room_leaves_nothing(rooms, board, code, tmp_path):
    ada = student()
    rooms.join(code, ada)
    board.delete()
    assert rooms.report(code, after(ada, 1)) is Standing.GONE
    assert list((tmp_path / "rooms").iterdir()) == []


def test_thirty_write_at_once_while_the_teacher_reads(rooms, board, code):
    def attend(hand_in):
        rooms.join(code, hand_in)
        for deals in range(1, 5):
            assert rooms.report(code, after(hand_in, deals)) is Standing.IN
            assert not board.plays.read().unreadable

    students = [student(str(number)) for number in range(30)]
    with ThreadPoolExecutor(30) as threads:
        list(threads.map(attend, students))
    assert set(board.plays.read().hand_ins) == {after(each, 4) for each in students}


def test_a_full_room_refuses_only_newcomers(rooms, board, code, monkeypatch):
    monkeypatch.setattr(store, "MOST_STUDENTS", 1)
    ada = student()
    rooms.join(code, ada)
    with pytest.raises(bj51.Error, match="full"):
        rooms.join(code, student("Bo"))
    rooms.join(code, ada._replace(name="Ada L"))
    assert [hand_in.name for hand_in in board.plays.read().hand_ins] == ["Ada L"]


def test_a_full_server_removes_no_room_and_its_own_computer_can_still_open_one(rooms, code, monkeypatch):
    monkeypatch.setattr(store, "MOST_ROOMS", 1)
    monday = time.time() + 3 * 86_400
    monkeypatch.setattr(time, "time", lambda: monday)
    with pytest.raises(bj51.Error, match="own computer"):
        rooms.open(TWELVE)
    monkeypatch.setenv("BJ51_OWN_COMPUTER", "1")
    assert {code, rooms.open(TWELVE).room.code} == set(rooms.codes())


@pytest.mark.parametrize(
    ("change", "why"),
    [({"format": 3}, "newer"), ({"deals": [["fly"]]}, "damaged"), ({"deals": [[]]}, "damaged")],
)
def test_an_unreadable_entry_is_reported_and_kept_and_spoils_no_other(
    rooms, board, code, tmp_path, change, why
):
    ada, bo = student(), student("Bo")
    for hand_in in (ada, bo):
        rooms.join(code, hand_in)
    path = tmp_path / "rooms" / code / "plays" / bo.play / "play.json"
    path.write_text(spoilt := json.dumps({**json.loads(path.read_text()), **change}))
    kept = board.plays.read()
    assert kept.hand_ins == (ada,) and why in kept.unreadable[bo.play]
    if why == "newer":
        with pytest.raises(bj51.Error, match=why):
            rooms.report(code, after(bo, 1))
    else:
        assert rooms.report(code, after(bo, 1)) is Standing.IN
    assert spoilt in [each.read_text() for each in path.parent.iterdir()]


def test_a_room_takes_only_its_own_deals(rooms, code):
    with pytest.raises(bj51.Error, match="other deals"):
        rooms.join(code, played(Activity("soft")).hand_in("Ada"))


def test_the_host_can_list_rooms_replace_a_lost_key_and_clear_out_pranks(
    rooms, board, code, tmp_path, monkeypatch, capsys
):
    def said(*words, status=0):
        assert main(["rooms", *words]) == status
        return "".join(capsys.readouterr())

    monkeypatch.setenv("BJ51_HOME", str(tmp_path))
    rooms.join(code, after(student(), 1))
    rooms.open(TWELVE)
    assert "1 joined  9B: Twelve and thirteen" in said() and "Ada" not in said()
    assert rooms.unlock(said("--new-key", code)).room == board.room
    assert "none was deleted" in said("--delete", code, "BBBBB", status=2)
    assert "deleted: 1" in said("--delete-unused") and rooms.codes() == [code]
    said("--delete", code.lower())
    assert "no rooms" in said()
