"""The lessons whose widgets solve, simulate or verify, in the site's Python. test_pages.py has the rest."""

from playwright.sync_api import expect

from bj51.figures import hole_card_worth
from bj51_widgets.lessons import percent
from browser.test_lessons_charts import (  # noqa: F401
    test_luck_and_edge_simulates_new_players_and_an_edited_chart,
    test_the_evidence_checks_the_engine_and_a_downloaded_history,
)
from browser.test_lessons_learning import (  # noqa: F401
    test_a_shoe_is_found_short_and_a_learner_races_an_edited_chart_until_it_is_stopped,
)
from browser.test_lessons_rules import (  # noqa: F401
    test_the_missing_two_takes_cards_out_and_its_charts_follow_the_window,
)
from driving import assert_fits_and_is_accessible, button, press, uncover


def test_stop_ends_the_worker_that_does_the_job_and_the_next_job_runs(host, visit):
    page = visit(host.page("06-the-evidence.ipynb"))
    uncover(page)
    verifier, bench = page.locator(".bj-verifier"), page.locator(".bj-fault-bench")
    with page.expect_worker() as started:
        press(verifier, "Run the quick check")
    with started.value.expect_event("close"):
        press(verifier, "Stop")
    expect(button(verifier, "Run the quick check")).to_be_visible()
    press(bench, "Plant it and check")
    expect(bench.get_by_role("status")).to_contain_text("Caught after", timeout=60_000)

    press(verifier, "Run the quick check")
    expect(verifier.get_by_role("status")).to_contain_text("Quick check, at a reduced", timeout=200_000)
    expect(verifier.get_by_text("Quick: ✓ holds")).to_have_count(verifier.locator("summary").count())
    verifier.locator("summary").first.click()
    expect(verifier.get_by_text("Your quick check").first).to_be_visible()


def test_the_fee_slides_from_the_peek_to_the_open_table(host, visit):
    page = visit(host.page("09-the-price-of-a-card.ipynb"), width=360)
    uncover(page)
    readings, worth = page.locator(".bj-readings b"), hole_card_worth()
    expect(readings.first).to_have_text(f"Edge {percent(worth.with_peek)}")
    page.get_by_role("slider").press("Home")
    expect(readings).to_have_text([f"Edge {percent(worth.open_table)}"] * 2)
    page.get_by_role("button", name="10 6", exact=True).click()
    expect(page.get_by_text("The look is worth 0.233", exact=True)).to_be_visible()


def test_bets_and_counts_deals_new_evenings_and_moves_the_cut_card(host, visit):
    page = visit(host.page("10-bets-and-counts.ipynb"), 360)
    uncover(page)
    main = page.get_by_role("main")
    expect(main).to_contain_text("This evening ends on +76 jbits")
    press(page, "Another evening")
    expect(main).not_to_contain_text("This evening ends on +76 jbits", timeout=30_000)
    expect(main).to_contain_text("27% of rounds favour you")
    page.get_by_text("50%", exact=True).first.click()
    expect(main).to_contain_text("21% of rounds favour you", timeout=30_000)
    assert_fits_and_is_accessible(page)
