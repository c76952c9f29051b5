"""An exercise that is saved for students, worked by hand on a page, or left as a grader's starter."""

import base64
import pickle

import numpy as np
import pytest

from bj51 import Error
from bj51_widgets.lessons import Exercise

CHANCE = Exercise(lambda n: n / 13, [4, 13], mistakes={"Count the ace.": lambda n: (n - 1) / 13})
FORMAT_1 = (
    "gAWVcgAAAAAAAABLAX2UKIwIc29sdXRpb26UXZRLCWGMBWNhc2VzlF2USwOFlGGMCG1pc3Rha2VzlH2UjApTcXVhcmUgaXQu"
    "lF2USwNhc4wGcHJhaXNllIwAlIwGd2l0aGlulEc+ES4L6CbWlYwIZGVzY3JpYmWUTnWGlC4="
)


def test_a_saved_exercise_gives_the_same_feedback_and_holds_no_code(tmp_path):
    def secret(results):
        return results.sum()

    made = Exercise(
        secret,
        lambda random: [np.array([1, random.randint(2, 9)])],
        mistakes={"That is the last.": lambda results: results[-1]},
        describe=lambda results: f"With {len(results)} results",
        praise=lambda: "Well added.",
    )
    made.save(tmp_path / "a")
    for answer in (sum, max, min, secret, lambda results: ...):
        assert Exercise.load(tmp_path / "a").check(answer) == made.check(answer)
    assert b"secret" not in (tmp_path / "a").read_bytes()


def test_the_first_format_loads_and_a_later_or_damaged_one_is_refused(tmp_path):
    file = tmp_path / "a"
    file.write_bytes(base64.b64decode(FORMAT_1))
    assert Exercise.load(file).check(abs).message == "abs(3) gave 3 in place of 9. Square it."
    for data, words in ((file.read_bytes()[:-9], "not a whole exercise"), (pickle.dumps((2, {})), "later")):
        file.write_bytes(data)
        with pytest.raises(Error, match=words):
            Exercise.load(file)


def test_a_graders_untouched_starter_is_not_attempted():
    def of_nbgrader(n):
        raise NotImplementedError()

    def of_otter(n):
        """The chance."""
        ...

    def forgetful(n):
        n / 13

    statuses = [CHANCE.check(each).status for each in (of_nbgrader, of_otter, forgetful)]
    assert statuses == ["not attempted", "not attempted", "wrong"]


@pytest.mark.parametrize(
    ("right", "typed", "words"),
    [
        *((4 / 13, typed, "Right") for typed in ("4/13", " 8 / 26", "0.31", ",308", "31 %", "30.77%")),
        (4 / 13, "0.3", "give more digits"),
        (4 / 13, "0.30", "It is not 0.30."),
        (4 / 13, "0", "It is not 0."),
        (4 / 13, "1/0", "Type a number"),
        (4 / 13, "1e999999999", "Type a number"),
        (0.5, ".5", "Right"),
        (-1326, "−1,326", "Right"),
        (21, "21.4", "Not yet"),
        (True, "Yes", "Right"),
        (False, "0", "Type yes or no"),
        ("hit", "'Hit'", "Right"),
        ([1, 2], "1, 2", "Right"),
        ([1, 2], "print(1)", "Type a list"),
    ],
)
def test_an_answer_by_hand_is_read_as_people_type_it(right, typed, words):
    state = Exercise(lambda n: right, [1]).ask("?").presenter.receive({"do": "answer", "typed": typed})
    assert words in (state["error"] or state["verdict"])
    assert state["settled"] == (words == "Right")


def test_by_hand_names_a_mistake_shows_the_answer_only_if_asked_and_goes_round():
    presenter = CHANCE.ask("{} ranks?").presenter
    state = presenter.receive({"do": "answer", "typed": "23%"})
    assert state["verdict"] == "✗ Not yet. Count the ace." and "0.30" not in str(state)
    assert presenter.receive({"do": "show"})["verdict"] == "The answer is 0.307692."
    assert [presenter.receive({"do": "next"})["question"] for _ in range(2)] == ["13 ranks?", "4 ranks?"]
