"""Files that a release stored: each opens whole, and plays on as it would have."""

import json
import shutil

import pytest

import bj51
from bj51.classroom import rooms
from compat import inner, observe
from compat.promised import FILES, LATEST, RELEASES, assert_kept, each_release, recorded
from pressing import never
from widgets.tables import seated

BANKS = [{**saved, "in": release / "files"} for release in RELEASES for saved in recorded("banks", release)]
CLASSES, HOME = recorded("classes"), recorded("home", LATEST)
NEW_TEACHER = "3" * 32


@pytest.fixture
def visitor(tmp_path, monkeypatch):
    """The folder of a visitor to the release's server, in a copy of its saved play."""
    home = shutil.copytree(FILES / "home", tmp_path / "home")
    monkeypatch.setenv("BJ51_HOME", str(home))
    return home / "visitors" / CLASSES["visitor"]


@pytest.fixture
def home(tmp_path, monkeypatch):
    """A copy of all that the latest release's server had saved."""
    home = shutil.copytree(LATEST / "files/home", tmp_path / "latest")
    monkeypatch.setenv("BJ51_HOME", str(home))
    monkeypatch.setenv(rooms.FOLDER_VARIABLE, str(home / "rooms"))


def assert_holds_and_plays_on(bank, saved):
    assert_kept(saved["holds"], observe.whole_bank(bank, saved["names"], saved["unseeded"]), "the bank")


@pytest.mark.parametrize("saved", BANKS, ids=lambda saved: saved["bank"].partition("/")[0])
def test_a_bank_opens_whole_and_plays_on(saved, tmp_path):
    path = shutil.copy(saved["in"] / saved["bank"], tmp_path)
    with bj51.Bank(path) as bank:
        assert_holds_and_plays_on(bank, saved)
    with bj51.Bank(path) as bank:  # old rounds and new ones, in one file
        assert bank.balance_cents == saved["holds"]["books afterwards"]["cents"][0]
        for name in saved["names"]:
            table = observe.open_table(bank, name)
            table.export(tmp_path / "history.json")
            found = observe.replayed(tmp_path / "history.json")
            assert (found["rounds"], found["difference"]) == (len(table.log), None), name


@pytest.mark.parametrize("saved", BANKS, ids=lambda saved: saved["backup"])
def test_a_backup_restores_whole_and_plays_on(saved):
    with bj51.Bank() as bank:
        inner.restore(bank, (saved["in"] / saved["backup"]).read_bytes())
        assert_holds_and_plays_on(bank, saved)


@pytest.mark.parametrize("name", ["main", "classic"])
def test_the_exhibit_finds_a_visitors_table_with_its_rules(visitor, name):
    widget = seated(name, CLASSES["visitor"], jobs_run=never)
    old, new = BANKS[0]["holds"]["tables"][name]["open round"][0], observe.shown(widget.table.view)
    assert_kept({key: old[key] for key in ("dealer", "hands", "actions", "rules")}, new)
    assert not any(new["rules"].get(extra) for extra in ("marker_peek", "market"))
    widget.close()


@each_release
def test_an_export_replays(release):
    for name, found in recorded("exports", release).items():
        assert observe.replayed(release / "files" / name) == found, name


@pytest.mark.parametrize("key", ["net_cents", "dealer_total"])
def test_an_export_that_was_edited_still_differs(key, tmp_path):
    export = json.loads((FILES / "main-history.json").read_bytes())
    export["rounds"][3][key] += 1
    (tmp_path / "edited.json").write_text(json.dumps(export))
    found = observe.replayed(tmp_path / "edited.json")
    assert found["rounds"] == 3 and found["difference"]


def test_a_spreadsheet_export_keeps_its_columns(visitor, tmp_path):
    with bj51.Bank(visitor / "bank.db") as bank:
        bj51.Table(bank=bank).export(tmp_path / "history.csv")
    old, new = (path.read_bytes() for path in (FILES / "main-history.csv", tmp_path / "history.csv"))
    assert_kept(observe.rows(old), observe.rows(new))


def hand_in(name):
    return (FILES / "hand-ins" / f"{name}.csv").read_bytes()


@pytest.mark.parametrize("name", CLASSES["links"])
def test_a_class_link_deals_the_cards_in_its_hand_in(name):
    assert inner.is_hand_in_of(CLASSES["links"][name], hand_in(name))


def test_hand_ins_get_the_same_marks():
    assert_kept(CLASSES["scores"], observe.rows(inner.scores(map(hand_in, CLASSES["marked"]))))


@pytest.mark.parametrize("query", CLASSES["finished"])
def test_class_progress_resumes_and_is_handed_in(visitor, query):
    old, new = CLASSES["finished"][query], observe.rows(inner.stand_to_the_end(visitor, query))
    assert_kept([{**row, "format": new[0]["format"]} for row in old], new)


def test_preferences_marks_and_practice_are_as_they_were_left(home):
    assert_kept(HOME["table"], inner.at_the_table(HOME["visitor"]))
    assert_kept(HOME["practice"], inner.at_practice(HOME["visitor"]))


def test_a_teacher_finds_the_room_and_the_pool(home):
    assert_kept(HOME["room"], inner.on_the_board(HOME["teacher"], HOME["room code"]))
    assert_kept(HOME["pool"], inner.on_the_board(HOME["teacher"], ""))


def test_a_saved_key_opens_its_room_on_another_device(home):
    key_file = (LATEST / "files/key.txt").read_text(encoding="utf-8")
    assert_kept(HOME["room"], inner.on_the_board(NEW_TEACHER, key=key_file))


def test_a_code_gets_the_same_score(home):
    assert_kept(HOME["pool"], inner.on_the_board(NEW_TEACHER, codes=HOME["code"]))


def test_students_who_shared_a_device_play_on(home):
    assert inner.resumed(HOME["link"], HOME["pupils"], "Zoë").state["hand_in"]["code"] == HOME["code"]
    inner.resumed(f"?room={HOME['room code']}", HOME["pupils"], "Ada").play(2)
    assert inner.on_the_board(HOME["teacher"], HOME["room code"])["roster"] == [["Ada", 4], ["Ben", 1]]
