"""A round, a reload and a lesson, in Firefox and WebKit."""

import pytest

import bj51
import other_browsers
from driving import SPLIT_AND_DOUBLE


@pytest.fixture(scope="module", params=other_browsers.NAMES)
def other(request):
    with other_browsers.launch(request.param) as browser:
        yield browser


def test_a_round_is_played_across_a_reload(other, exhibit):
    visitor, bank = exhibit.new_visitor()
    with bank:
        table = bj51.Table(seed=51, stack=SPLIT_AND_DOUBLE, bank=bank)
        other.become(visitor, exhibit.url + "no-such-page")
        other.open(exhibit.url)
        other.press("Deal", "Split")
        other.wait_for_text(".bj-prompt", "11 against my 6")
        other.reload()
        other.wait_for_text(".bj-prompt", "11 against my 6")
        other.press("Double", "Stand", "Stand")
        other.wait_for_text(".bj-prompt", "I bust with 26. You win 4 jbits.")
        table.refresh()
        assert bank.balance_cents == 10_400


def test_a_lesson_draws_its_charts_marks_an_answer_and_simulates(other, exhibit):
    other.open(exhibit.page("05-luck-and-edge.ipynb"))
    shown = "document.querySelector('#content').innerText.includes('Luck has a shape')"
    other.wait_for(f"!{shown}")
    other.click(".bj-quiz-option")
    other.press("Commit")
    other.wait_for_text(".bj-quiz-verdict", "Right.")
    other.wait_for(shown)
    other.open(exhibit.page("05-luck-and-edge.ipynb") + "?uncover")
    other.wait_for("document.querySelector('.bj-chart svg')")
    widths = other.wait_for("[...document.querySelectorAll('.bj-chart svg')].map((svg) => svg.clientWidth)")
    assert min(widths) > 300
    other.press("10 million")
    other.wait_for_text("[aria-live] tbody", "10 million")
    assert other.text(".site-notice:not(noscript *), .site-status") == ""
