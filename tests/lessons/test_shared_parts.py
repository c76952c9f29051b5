import pytest

import bj51
from bj51_widgets.lessons import prose
from bj51_widgets.lessons.exercise import check
from bj51_widgets.lessons.quiz import Question
from bj51_widgets.old_panel import Message


@pytest.fixture
def shown(monkeypatch):
    bundles = []
    monkeypatch.setattr(prose.display, "show", lambda bundle: bundles.append(bundle))
    return bundles


def test_say_sets_markdown_and_keeps_html_as_text(shown):
    prose.say("""A **bold** <b>claim</b>,
        indented.""")
    assert "<strong>bold</strong> &lt;b&gt;claim&lt;/b&gt;" in shown[0]["text/html"]
    assert shown[0]["text/plain"] == "A bold <b>claim</b>,\nindented."


def test_a_table_keeps_html_as_text_and_sets_figures_right(shown):
    prose.show_table(["Who", "Net"], [("<i>", "−1.5%")])
    assert 'left">&lt;i&gt;<' in shown[0]["text/html"] and 'right">−1.5%<' in shown[0]["text/html"]
    assert shown[0]["text/plain"] == "Who  Net\n<i>  −1.5%"


def test_a_question_reveals_only_after_a_commit_which_then_stands():
    question = Question("Total?", [16, 17], 16, "Think.", "The ace drops.")
    assert question.state["revealed"] is None and "drops" not in str(question.state)
    question._receive(Message({"do": "commit", "option": 2}))
    assert question.state["error"] and question.state["revealed"] is None
    for option in (1, 0):
        question._receive(Message({"do": "commit", "option": option}))
        assert question.state["revealed"] == {"chosen": 1, "answer": 0, "reason": "The ace drops."}
    question._receive(Message({"do": "again"}))
    assert question.state["revealed"] is None


@pytest.mark.parametrize(("options", "answer"), [(["a", "b"], "c"), (["a", "a"], "a"), (["a"], "a")])
def test_a_question_that_cannot_be_answered_is_refused(options, answer):
    with pytest.raises(bj51.Error, match="options"):
        Question("?", options, answer, "", "")


@pytest.mark.parametrize(("name", "offered"), [("rule.total", "rules"), ("rules.totl", "rules.total")])
def test_a_mistyped_exercise_is_told_the_names(name, offered):
    with pytest.raises(bj51.Error, match=offered):
        check(name, 1)


def test_feedback_keeps_a_students_text_as_text():
    assert "<img" not in check("rules.total", lambda values: "<img>")._repr_html_()
