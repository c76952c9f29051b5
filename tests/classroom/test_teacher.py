import json

import pytest

from bj51.classroom.activity import Activity
from bj51.classroom.hand_in import MOST_BYTES
from bj51.classroom.links import class_link
from bj51.classroom.pool import MOST_FILES
from bj51_widgets.classroom.links import LinkMaker
from bj51_widgets.classroom.teacher import ClassPool
from bj51_widgets.vega_lite import MIME_TYPE
from classroom.pupils import blind, file_of, perfect, played
from pressing import elsewhere, send

TWELVE = Activity("twelve")


def add(pool, files, **fields):
    listed = [{"name": name, "size": len(data), "read": True} for name, data in files.items()]
    buffers = [memoryview(data) for data in files.values() if data]
    return send(pool, "add", buffers, files=listed, **{"jobs_run": elsewhere, **fields})


def charts(pool):
    return [output["data"][MIME_TYPE] for output in pool.charts.children[1].outputs]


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
    spec = charts(pool)[0]
    rows = spec["datasets"][spec["layer"][0]["data"]["name"]]
    assert [(row["student"], row["given_up"] > 0) for row in rows] == [("Bo", False), ("Ada", True)]


def test_size_and_count_are_checked_whatever_the_page_did(pool):
    assert "at most 100,000" in add(pool, {"big": bytes(MOST_BYTES + 1)})["remarks"][0]["text"]
    data = file_of(played(TWELVE))
    assert "limit is 120" in add(pool, {str(number): data for number in range(MOST_FILES + 1)})["error"]
    assert pool.state["status"] == "2 students."


def test_files_in_batches_are_added_together_with_every_remark():
    pool = ClassPool()
    state = add(pool, {"essay.txt": b"Once", "ada.csv": file_of(played(TWELVE), "Ada")}, more=True)
    assert state["status"] == "Adding 2 files…" and MOST_BYTES <= state["limits"]["batch"] < 2**21
    state = add(pool, {"empty.csv": b"", "bo.csv": file_of(played(TWELVE), "Bo")}, more=False)
    assert state["status"] == "2 students."
    assert [remark["name"] for remark in state["remarks"]] == ["essay.txt", "empty.csv"]


def test_the_wait_for_a_batch_that_never_comes_can_be_stopped(pool):
    assert add(pool, {"cy.csv": file_of(played(TWELVE), "Cy")}, more=True)["progress"]
    state = send(pool, "stop")
    assert (state["status"], state["progress"]) == ("2 students.", None)


def test_files_added_while_others_are_read_join_them():
    pool, held = ClassPool(), []
    for name in ("Ada", "Bo"):
        add(pool, {name: file_of(played(TWELVE), name)}, jobs_run=held.append)
    assert "still being worked out" in send(pool, "scores")["error"]
    for job in reversed(held):
        job.run()
    assert pool.state["status"] == "2 students."


def test_stopping_keeps_the_pool_and_names_the_files_left_out(pool):
    before, held = results(pool), []
    add(pool, {"cy.csv": file_of(played(TWELVE), "Cy")}, jobs_run=held.append)
    state = send(pool, "stop")
    held.pop().run()
    assert (state["status"], state["progress"], results(pool)) == ("2 students.", None, before)
    assert [(remark["name"], remark["refused"]) for remark in state["remarks"]] == [("cy.csv", True)]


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
    sent = json.dumps([pool.state, pool.tables.state, pool.charts.panel.state, charts(pool)]).lower()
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
    assert (results(pool), charts(pool)) == (None, [])
    assert "no scores yet" in send(pool, "scores")["error"]


def test_slow_work_shows_its_progress():
    pool, held, said = ClassPool(), [], []
    assert add(pool, {"a.csv": file_of(played(TWELVE))}, jobs_run=held.append)["progress"]
    held.pop().work(lambda fraction, text: said.append(text))
    assert list(dict.fromkeys(said)) == [
        "Reading file 1 of 1…",
        "Valuing student 1 of 1…",
        "Drawing the charts…",
    ]


@pytest.mark.parametrize(
    ("address", "on_site", "url"),
    [
        ("https://a.test/maths/9b/teacher.html?x=1", True, "https://a.test/maths/9b/class.html"),
        ("https://a.test/maths/index.html", False, "https://a.test/maths/class.html"),
        ("https://a.test/maths/teacher", True, "https://a.test/maths/class.html"),
        ("https://a.test/maths", True, "https://a.test/maths/class.html"),
        ("https://a.test/user/ann/lab/", True, "https://a.test/user/ann/lab/class.html"),
        ("192.168.1.20:8866", True, "http://192.168.1.20:8866/"),
        ("http://a.test/voila/render/teacher.ipynb", True, "http://a.test/voila/render/class.ipynb"),
    ],
)
def test_a_link_to_the_static_site_stays_in_its_folder(address, on_site, url):
    assert class_link(address, TWELVE, on_site=on_site) == (f"{url}?scene=twelve", None)


def test_a_site_on_this_computer_is_not_told_to_start_a_server():
    warning = class_link("http://localhost:8000/teacher.html", TWELVE).warning
    assert "web host" in warning and "bj51 serve" not in warning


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
