"""The server's tests of the lessons, with their simulations and the verifier, on the static site."""

import pytest

from browser.test_lessons_charts import (  # noqa: F401
    test_luck_and_edge_simulates_new_players_and_an_edited_chart,
    test_the_missing_two_takes_cards_out_and_its_charts_follow_the_window,
)
from browser.test_lessons_rules import test_the_evidence  # noqa: F401


@pytest.fixture
def exhibit(host):
    return host
