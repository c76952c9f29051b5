import json
import secrets

import pytest

from bj51.classroom.activity import Activity
from bj51.classroom.hand_in import MOST_BYTES
from bj51.classroom.pool import MOST_FILES
from bj51_widgets.classroom import teacher
from bj51_widgets.classroom.links import LinkMaker
from bj51_widgets.classroom.teacher import ClassPool
from bj51_widgets.lessons.charts import VEGA_LITE
from bj51_widgets.old_panel import Message
from classroom.pupils import blind, file_of, perfect, played

TWELVE = Activity("twelve")


def send(widget, request, buffers=(), **fields):
    widget._receive(Message({"do": request, "request": secrets.token_hex(4), **fields}, buffers))
    return widget.state


def add(pool, files):
    listed = [{"name": name, "size": len(data), "read": True} for name, data in files.items()]
    return send(pool, "add", [memoryview(data) for data in files.values() if data], files=listed)


def results(pool):
    return pool.tables.state["results"]


@pytest.fixture
def pool():
    pool = ClassPool()
    ada, bo = file_of(played(TWELVE, blind), "Ada"), file_of(played(TWELVE, perfect), "Bo")
    add(pool, {"ada.csv": ada, "empty.csv": b"", "ada2.csv": ada, "essay.txt": b"Once", "bo.csv": bo})
    return pool


def test_a_bad_file_is_named_and_the_rest_load(pool):
    assert pool.state["status"] == "2 students."
    remarks = [(remark["name"], remark["refused"]) for remark in pool.state["remarks"]]
    assert remarks == [("empty.csv", True), ("essay.txt", True), ("ada2.csv", False)]
    assert [student["name"] for student in results(pool)["students"]] == ["Ada", "Bo"]
    spec = pool.charts.outputs[0]["data"][VEGA_LITE]
    rows = spec["datasets"][spec["layer"][0]["data"]["name"]]
    assert [(row["student"], row["given_up"] > 0) for row in rows] == [("Bo", False), ("Ada", True)]


def test_size_and_count_are_checked_whatever_the_page_did(pool):
    assert "at most 100,000" in add(pool, {"big": bytes(MOST_BYTES + 1)})["remarks"][0]["text"]
    data = file_of(played(TWELVE))
    assert "limit is 120" in add(pool, {str(number): data for number in range(MOST_FILES + 1)})["error"]
    assert pool.state["status"] == "2 students."
    assert MOST_FILES * MOST_BYTES < 15 * 2**20


@pytest.mark.parametrize(
    ("request_", "fields"),
    [
        ("add", {"files": [{"name": "a", "size": 9, "read": True}]}),
        ("add", {"files": [3]}),
        ("add", {"files": "a"}),
        ("show", {"activity": "scene=soft"}),
        ("hide_names", {"on": "yes"}),
    ],
)
def test_a_malformed_request_loses_nothing(pool, request_, fields):
    before = results(pool)
    assert "went wrong" not in send(pool, request_, **fields)["error"]
    assert results(pool) == before


def test_hidden_names_are_sent_nowhere(pool):
    send(pool, "hide_names", on=True)
    sent = json.dumps([pool.state, pool.tables.state, pool.charts.outputs[0]["data"][VEGA_LITE]]).lower()
    assert "student 2" in sent
    assert "ada" not in sent


def test_each_activity_is_shown_by_itself_and_its_steps_add_up(pool):
    assert "chosen, not shuffled" in results(pool)["averages"]["notes"][0]
    state = add(pool, {"cy.csv": file_of(played(Activity("shuffled", "9b"), deals=5), "Cy")})
    assert state["status"].startswith("2 students. 1 more")
    send(pool, "show", activity=state["activities"][1][0])
    assert results(pool)["students"][0]["note"] == "only 5 of 20 deals"
    steps = [float(value.replace("−", "-")) for _, value in results(pool)["averages"]["rows"]]
    assert steps[0] == 0.05
    for at in (0, 2, 4):
        assert steps[at] + steps[at + 1] == pytest.approx(steps[at + 2], abs=0.011)


def test_clear_empties_the_pool(pool):
    assert send(pool, "clear")["status"] == "No hand-ins yet."
    assert (results(pool), pool.charts.outputs) == (None, ())
    assert "no scores yet" in send(pool, "scores")["error"]


def test_slow_work_shows_its_progress(monkeypatch):
    monkeypatch.setattr(teacher, "_PROGRESS_SECONDS", -1)
    pool, shown = ClassPool(), []
    pool.observe(lambda change: shown.append(change.new["status"]), "state")
    add(pool, {"a.csv": file_of(played(TWELVE))})
    assert list(dict.fromkeys(shown)) == ["Reading file 1 of 1…", "Valuing student 1 of 1…", "1 student."]


def test_a_link_is_withdrawn_while_its_boxes_are_wrong():
    maker = LinkMaker()
    boxes = {"scene": "shuffled", "seed": "9B", "page": "http://127.0.0.1:1/voila/render/teacher.ipynb"}
    state = send(maker, "link", address="school.test:8866", **boxes)
    assert (state["url"], state["warning"]) == ("http://school.test:8866/?seed=9b", None)
    assert state["own_url"] == "http://127.0.0.1:1/voila/render/class.ipynb?seed=9b"
    assert state["qr"][4][4:11] == "1111111" and len(state["qr"]) == len(state["qr"][0])
    state = send(maker, "link", address="my laptop", **boxes)
    assert state["url"] is state["qr"] is None
    assert "not a web address" in state["error"]
