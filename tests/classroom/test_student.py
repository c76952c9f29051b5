import json

import pytest

from bj51.classroom import progress as saved
from bj51.classroom.activity import Activity
from bj51.classroom.hand_in import read_hand_in
from bj51_widgets.classroom.student import ClassTable
from compat.promised import FILES
from pressing import elsewhere
from widgets.tables import send

VISITOR = "a" * 32
SAMPLE = FILES / "progress.json"
SAMPLE_PLACE = "class/shuffled-e5579172a5697828.json"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("BJ51_HOME", str(tmp_path))
    (tmp_path / "visitors" / VISITOR / "class").mkdir(parents=True)
    return tmp_path / "visitors" / VISITOR


def visit(query="?scene=twelve", visitor=VISITOR):
    widget = ClassTable()
    send(widget, "hello", visitor=visitor, query=query)
    return widget


def play(widget, deals, first="stand"):
    for _ in range(deals):
        assert send(widget, "deal")["error"] is None
        action = first
        while widget.state["buttons"]["stand"] is None:
            assert send(widget, "act", action=action)["error"] is None
            action = "stand"


def download(widget, name="Ada"):
    sent = []
    widget.send = lambda content, buffers: sent.extend(buffers)
    send(widget, "hand_in", name=name)
    return read_hand_in(sent[0]).hand_in if sent else None


def drawn(widget):
    return {part: value for part, value in widget.state.items() if part not in ("publication", "answered")}


def test_no_query_is_the_challenge_with_no_coach_and_no_stakes():
    state = visit("").state
    assert state["caption"] == "The ten-deal challenge"
    assert not {"coach", "stakes", "log"} & state.keys()


def test_a_bad_link_says_why_and_deals_nothing():
    widget = visit("?scene=poker")
    assert "no scene called 'poker'" in widget.state["error"]
    assert send(widget, "deal", version=0)["waiting"]


def test_a_reload_resumes_at_every_step_and_never_opens_the_visitors_bank(folder):
    widget = visit()
    while widget.state["review"] is None:
        in_play = widget.state["buttons"]["hit"] is None
        send(widget, "act" if in_play else "deal", action="hit")
        assert drawn(visit()) == drawn(widget)
    assert widget.state["scores"][0]["value"] == "192 jbits"  # hitting to the end busts all eight hands
    assert [path.name for path in folder.iterdir()] == ["class"]
    assert visit(visitor="b" * 32).state["scores"][1]["value"] == "4 to play"


def test_a_second_tab_never_acts_on_a_hand_that_it_has_not_shown():
    one, two = visit(), visit()
    play(one, 1)
    assert "moved on" in send(two, "deal")["error"]
    assert two.state["felt"] == one.state["felt"]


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
        ("hand_in", {"name": "Ada"}),
        ("hello", {"visitor": "b" * 32, "query": ""}),
    ],
)
def test_a_request_out_of_place_changes_nothing(request_, fields):
    widget = visit()
    send(widget, "deal")
    before = drawn(widget)
    error = send(widget, request_, **fields)["error"]
    assert error
    assert "went wrong" not in error
    assert drawn(widget) == {**before, "error": error}


def test_the_review_covers_every_choice():
    widget = visit()
    play(widget, 4)
    assert "last deal" in send(widget, "deal")["error"]
    review = send(widget, "review", jobs_run=elsewhere)["review"]
    assert [len(deal["choices"]) for deal in review["deals"]] == [2] * 4
    assert [deal["tag"] for deal in review["deals"]] == [None, "spot 2 matters", "spot 2 matters", None]
    missed = review["deals"][1]["choices"][0]
    assert missed["verdict"] == "You chose to stand. That gave up 0.048: the best play is to hit."
    assert "in 2 of the 4 deals, and you found 0 of those" in " ".join(review["lines"])


def test_a_reset_brings_the_cards_back_but_not_the_score():
    widget = visit()
    play(widget, 4)
    score, first = send(widget, "review")["review"]["headline"], download(widget)
    state = send(widget, "reset")
    assert (state["review"], state["scores"][0]["value"]) == (None, "200 jbits")
    play(widget, 4, first="hit")
    assert widget.state["scores"][1]["label"] == "Repeat, not scored"
    review = send(widget, "review")["review"]
    assert review["headline"] == score
    assert "first play of each deal" in review["lines"][1]
    assert download(widget) == first


def test_a_review_that_a_reset_overtakes_is_dropped():
    widget, held = visit(), []
    play(widget, 4)
    assert send(widget, "review", jobs_run=held.append)["progress"]
    send(widget, "reset")
    play(widget, 4, first="hit")
    held[0].run()
    assert send(widget, "look")["review"] == {}


def test_a_reset_cannot_take_back_a_choice():
    widget = visit()
    send(widget, "deal")
    send(widget, "act", action="stand")
    assert "Finish this deal first" in send(widget, "reset")["error"]


def test_the_next_player_on_a_device_is_another_student_and_is_marked():
    widget = visit()
    play(widget, 1)
    first = download(widget)
    assert visit().state["hand_in"]["name"] == "Ada"
    assert send(widget, "next_player")["hand_in"]["name"] == ""
    play(widget, 1)
    second = download(widget, "Bo")
    assert (first.player, second.player) == (1, 2)
    assert first.play != second.play


def test_format_1_progress_resumes(folder):
    (folder / SAMPLE_PLACE).write_bytes(SAMPLE.read_bytes())
    widget = visit("?seed=9B")
    assert widget.state["scores"][1] == {"label": "Repeat, not scored", "value": "1 of 20"}
    assert widget.state["buttons"]["hit"] is None
    hand_in = download(widget, widget.state["hand_in"]["name"])
    assert (hand_in.name, hand_in.play) == ("Zoë", "p0123456789abcdef")
    assert hand_in.deals == (("stand", "stand"), (), ("hit", "split", "stand", "hit"))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "newer"),
        ({"run": [["fold"]]}, "damaged"),
        ({"scored": [["stand"]], "practice": 0}, "damaged"),
        ({"scored": 3}, "damaged"),
        ({"play": None}, "damaged"),
        (None, "damaged"),
    ],
)
def test_progress_that_cannot_be_read_is_left_alone(folder, change, cause):
    text = json.dumps(json.loads(SAMPLE.read_text()) | change) if change else "{"
    (folder / SAMPLE_PLACE).write_text(text)
    widget = visit("?seed=9b")
    assert cause in widget.state["error"]
    send(widget, "deal", version=0)
    assert (folder / SAMPLE_PLACE).read_text() == text


def test_a_choice_that_cannot_be_saved_is_not_made(monkeypatch):
    widget = visit()
    before = widget.state["felt"]

    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    assert "No space left" in send(widget, "deal")["error"]
    assert widget.state["felt"] == before


def test_a_visitor_keeps_only_so_many_activities(folder, monkeypatch):
    monkeypatch.setattr(saved, "MOST_KEPT", 3)
    for seed in "abcde":
        saved.save(folder, saved.Progress(Activity("soft", seed)))
    assert len(list((folder / "class").iterdir())) == 3
    assert saved.load(folder, Activity("soft", "e"))
