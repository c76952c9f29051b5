"""One file moves all of a person's play."""

import gzip
import json
import sqlite3
from contextlib import closing

import pytest

import bj51
from bj51.replay import backup
from bj51_widgets import Trainer
from widgets.tables import ADA, BOB, download, play, seated, send

COURSE = {"1/finished/01-the-rules": "true", '1/question/["Zoë?"]': '{"option":2}'}


def coached(home, visitor, rounds):
    (folder := home / "visitors" / visitor).mkdir(parents=True)
    with bj51.Bank(folder / "bank.db") as bank:
        bj51.Table(seed=51, stack="T 5 T 6 4 9", bank=bank)
    widget = seated(visitor=visitor)
    send(widget, "coach", on=True)
    play(widget, *["deal", "stand", "stand"] * rounds)
    return widget


def practising(visitor):
    widget = Trainer()
    send(widget, "hello", visitor=visitor)
    return widget


def restore(widget, data):
    """What the page is offered, and its state once that is restored."""
    offer = send(widget, "check_backup", [data])["backup"]
    return offer, send(widget, "restore", confirmed=True)


def test_the_tally_marks_preferences_choices_and_lessons_arrive_with_the_bank(home):
    ada, bob = coached(home, ADA, 1), coached(home, BOB, 2)
    send(ada, "coach", waits=True)
    send(ada, "stake", spot=2, jbits="8")
    send(practising(ADA), "choose", name="focus", value="soft")
    data = download(ada, "backup", course=COURSE)[1]
    send(bob, "log", open=True)
    offer, state = restore(bob, data)
    assert "In 1 round," in state["tally"]["exact"]
    for shown in ("tally", "coach_manner", "stakes", "log"):
        assert state[shown] == send(ada, "log", open=True)[shown]
    assert offer["course"] == COURSE and "lessons" in offer["note"] and state["backup"]["restored"]
    assert restore(practising("c" * 32), data)[1]["chosen"]["focus"] == "soft"


def test_an_older_backup_takes_the_replaced_banks_tally_from_every_tab_and_leaves_the_choices(home):
    here, other_tab = coached(home, ADA, 2), seated()
    offer, state = restore(here, backup.pack(bj51.Bank()))
    assert state["tally"] is send(other_tab, "look")["tally"] is None
    assert state["coach"] and not offer["course"]


def test_a_new_features_record_travels_and_other_peoples_files_do_not(home):
    ada, folder = seated(), home / "visitors" / ADA
    (folder / "class").mkdir()
    for name in ("puzzle-record.json", "class/bo-record.json", "pool.json"):
        (folder / name).write_text('{"format": 7}')
    data = download(ada, "backup")[1]
    assert json.loads(gzip.decompress(data))["version"] == 4
    restore(seated(visitor=BOB), data)
    assert {path.name for path in (home / "visitors" / BOB).iterdir()} == {"bank.db", "puzzle-record.json"}


@pytest.mark.parametrize(
    ("step", "failure"),
    [("personal.replace_text", OSError(28, "No space")), ("store.replace_rows", bj51.Error("No space"))],
)
def test_a_restore_that_fails_changes_nothing(home, monkeypatch, step, failure):
    def fail(*_):
        raise failure

    data, bob = download(coached(home, ADA, 1), "backup")[1], coached(home, BOB, 2)
    before = {path: path.read_bytes() for path in (home / "visitors" / BOB).iterdir()}
    send(bob, "check_backup", [data])
    monkeypatch.setattr(f"bj51.saving.{step}", fail)
    state = send(bob, "restore", confirmed=True)
    assert "No space" in state["error"] and not state["backup"]["restored"]
    assert {path: path.read_bytes() for path in (home / "visitors" / BOB).iterdir()} == before


def damage(home, statement):
    with closing(sqlite3.connect(home / "visitors" / ADA / "bank.db")) as connection, connection:
        connection.execute(statement)


def test_a_download_that_could_not_be_restored_says_so_at_once(home):
    ada = coached(home, ADA, 2)
    download(ada, "backup")
    assert "sound. It holds" in ada.presenter.state["backup"]["note"]
    damage(home, "UPDATE calls SET events = replace(events, 'stand', 'stbnd') WHERE round = 1")
    download(ada, "backup")
    assert "A round at the 'main' table is damaged" in ada.presenter.state["backup"]["note"]
    damage(home, "UPDATE ledger SET cents = 7 WHERE id = 2")
    download(ada, "backup")
    assert "could not be restored" in ada.presenter.state["backup"]["note"]


def test_practice_opens_with_a_damaged_answer_says_so_and_can_start_afresh(home):
    widget = practising(ADA)
    send(widget, "act", action="hit", version=widget.presenter.state["hands"]["version"])
    damage(home, "UPDATE answers SET action = 'hat'")
    widget = practising(ADA)
    assert widget.presenter.state["error"] is None and "1 damaged line" in widget.presenter.state["notice"]
    state = send(widget, "forget")
    assert state["error"] is state["notice"] is None
